"""Validates a table file, and makes its entries."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from hipify_dnn._core.version import MAJOR_VERSIONS
from hipify_dnn._tables.document import Value
from hipify_dnn._tables.model import CUDNN, Category, Condition, Entry, Overload, Refusal, parameter_names
from hipify_dnn._tables.plain_schema import read_plain

_Keys = Mapping[str, Value]

FORMAT_VERSION = "1"
_C_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_SECTIONS: dict[str, Category] = {
    "headers": "header",
    "functions": "function",
    "types": "type",
    "constants": "constant",
}
_REASON_KEYS = ("unsupported", "instead")
_COMMON_KEYS = (
    *_REASON_KEYS,
    "miopen",
    "hip",
    "exact_when",
    "differs",
    "warning",
    "error",
    "needs",
    "plain",
    "versions",
)
_NUMBER_KEYS = ("renumbered", "keeps_zero", "members_match", "result_of", "argument_of")
_KEYS = {
    "header": (*_COMMON_KEYS, "before"),
    "function": (*_COMMON_KEYS, "params", "returns", "refuses", "overloads", "converts", "also_in_hip"),
    "type": (
        *_COMMON_KEYS,
        "members",
        "tag",
        "miopen_tag",
        "fields",
        "alias",
        "lacks",
        "reordered",
        *_NUMBER_KEYS,
    ),
    "constant": (*_COMMON_KEYS, "params", "value", "refused", "slow", "defined", "also_in_hip"),
}


def read_table(document: Value, library: str) -> dict[str, Entry]:
    top = document.mapping(
        ("version", "title", "unsupported_groups", "supplied_groups", *_REASON_KEYS, *_SECTIONS)
    )
    if "version" not in top:
        raise document.error(f"`version: {FORMAT_VERSION}` is missing")
    if top["version"].text() != FORMAT_VERSION:
        raise top["version"].error(f"this release reads only version {FORMAT_VERSION}")
    shared = _with_reasons(Entry("", "header", library, _text(top, "title", document.path.stem)), top)
    entries: dict[str, Entry] = {}
    for entry, place in _entries(top, shared):
        if entry.category != "header" and not _C_NAME.fullmatch(entry.name):
            raise place.error(f"{entry.name!r} is not a C name")
        if entry.name in entries:
            raise place.error(f"{entry.name} has two entries")
        entries[entry.name] = _completed(entry, place)
    return entries


def _entries(top: _Keys, shared: Entry) -> Iterator[tuple[Entry, Value]]:
    for section, category in _SECTIONS.items():
        for name, value in _mapping(top, section).items():
            if value.is_scalar:
                yield _named(shared, name, category, value.text()), value
            else:
                yield from _with_parts(_named(shared, name, category), value)
    for group in _items(top, "unsupported_groups"):
        keys = group.mapping((*_REASON_KEYS, *_SECTIONS))
        if "unsupported" not in keys:
            raise group.error("`unsupported` is missing")
        refused = _with_reasons(shared, keys)
        for section, category in _SECTIONS.items():
            for item in _items(keys, section):
                yield _named(refused, item.text(), category), item
    for group in _items(top, "supplied_groups"):
        keys = group.mapping(("needs", "differs", "also_in_hip", "functions"))
        supplied = _with_keys(shared._replace(category="function"), keys)
        for item in _items(keys, "functions"):
            yield supplied._replace(name=item.text(), target=item.text()), item


def _named(shared: Entry, name: str, category: Category, target: str | None = None) -> Entry:
    exact_when: Condition | None = {} if target else None
    return Entry(
        name, category, shared.library, shared.family, target, exact_when, shared.unsupported, shared.instead
    )


def _with_parts(bare: Entry, value: Value) -> Iterator[tuple[Entry, Value]]:
    """An entry, then its enumerators and its struct tag."""
    keys = value.mapping(_KEYS[bare.category])
    members = _mapping(keys, "members")
    entry = _with_keys(bare, keys)
    entry = _completed(entry._replace(members=tuple(members)) if members else entry, value)
    yield entry, value
    if not members and "tag" not in keys:
        return
    inherited = _with_reasons(bare, keys)._replace(versions=entry.versions)
    for name, place in members.items():
        member = inherited._replace(name=name, category="constant", enum=entry.name)
        if place.is_scalar:
            member = member._replace(value=place.text())
        else:
            member = _with_keys(member, place.mapping(_KEYS["constant"]))
        if entry.library == CUDNN and member.value is None:
            raise place.error("`value` is missing")
        # The members of one of MIOpen's own enums are MIOpen's too.
        yield member._replace(exact_when={}) if entry.exact_when == {} and member.target else member, place
    if "tag" in keys:
        target = _text(keys, "miopen_tag") or None
        exact_when: Condition | None = {} if target else None
        tag = inherited._replace(name=entry.tag, tag_of=entry.name, target=target, exact_when=exact_when)
        yield tag, keys["tag"]


def _with_reasons(entry: Entry, keys: _Keys) -> Entry:
    return entry._replace(**{key: _READERS[key](keys[key]) for key in _REASON_KEYS if key in keys})


def _with_keys(bare: Entry, keys: _Keys) -> Entry:
    target = _target(keys)
    fields = {key: _READERS[key](value) for key, value in keys.items() if key in _READERS}
    names = parameter_names(fields.get("params", ()))
    if len(set(names)) != len(names):
        raise keys["params"].error("two parameters have one name")
    if "plain" in keys:
        fields["plain"], fields["plain_details"] = read_plain(keys["plain"], names)
    if "converts" in keys:
        conversions = keys["converts"].mapping(names).items()
        fields["converts"] = {name: _all_texts(targets.mapping()) for name, targets in conversions}
    if "exact_when" in keys:
        fields["exact_when"] = _exact_when(keys["exact_when"], target, names)
    if "refuses" in keys:
        fields["refuses"] = tuple(_refusal(item, names) for item in keys["refuses"].items())
    return bare._replace(target=target, **fields)


def _completed(entry: Entry, place: Value) -> Entry:
    """Every cuDNN name has a version in the bridge. Any other is exact unless its entry says otherwise."""
    if entry.has_bridge:
        return entry
    if entry.unsupported:
        # What can be declared is in the bridge too, so that code which only wraps or lists it still links.
        is_function = entry.category == "function" and entry.params is not None
        is_declared = is_function or entry.tag or entry.tag_of or entry.members or entry.enum
        return entry._replace(has_bridge=True) if is_declared and entry.library == CUDNN else entry
    if entry.library == CUDNN:
        if entry.category == "function" and entry.params is None:
            raise place.error("`params` is missing")
        return entry._replace(has_bridge=entry.category != "header")
    if entry.target is None:
        raise place.error("needs `miopen`, `hip` or `unsupported`")
    if entry.category == "function" and "(" in entry.target and entry.params is None:
        raise place.error("a target that is written as a call needs `params`")
    return entry._replace(exact_when={}) if entry.exact_when is None else entry


def _target(keys: _Keys) -> str | None:
    if "miopen" in keys and "hip" in keys:
        raise keys["hip"].error("give `miopen` or `hip`, not both")
    value = keys.get("miopen") or keys.get("hip")
    if value and value.text().count("(") != value.text().count(")"):
        raise value.error("the brackets do not balance")
    return value.text() if value else None


def _exact_when(value: Value, target: str | None, params: tuple[str, ...]) -> Condition:
    condition = {} if value.is_scalar and value.text() == "always" else _condition(value, params)
    if target is None or (condition and "(" not in target):
        raise value.error("needs a target; with conditions, one that is written as a call")
    return condition


def _overload(value: Value) -> Overload:
    keys = value.mapping(("params", "hip"))
    if len(keys) != 2:
        raise value.error("needs `params` and `hip`")
    return Overload(keys["params"].texts(), keys["hip"].text())


def _versions(value: Value) -> tuple[int, ...]:
    if not set(value.texts()) <= {str(major) for major in MAJOR_VERSIONS}:
        raise value.error(f"expected some of {list(MAJOR_VERSIONS)}")
    return tuple(int(text) for text in value.texts())


def _condition(value: Value, params: tuple[str, ...]) -> Condition:
    return {name: values.texts() for name, values in value.mapping(params).items()}


def _refusal(value: Value, params: tuple[str, ...]) -> Refusal:
    keys = value.mapping(("when", "reason", "instead"))
    if "when" not in keys or "reason" not in keys:
        raise value.error("needs `when` and `reason`")
    return Refusal(_condition(keys["when"], params), keys["reason"].text(), _text(keys, "instead"))


def _text(keys: _Keys, key: str, default: str = "") -> str:
    return keys[key].text() if key in keys else default


def _checked(pattern: str, place: Value) -> str:
    try:
        return re.compile(pattern).pattern
    except re.error as error:
        raise place.error(f"not a regular expression: {error}") from error


def _positions(value: Value) -> tuple[int, ...]:
    if not all(map(str.isdecimal, value.texts())):
        raise value.error("expected whole numbers")
    return tuple(map(int, value.texts()))


def _list(value: Value) -> tuple[str, ...]:
    return tuple(map(Value.text, value.items()))


def _all_texts(keys: _Keys) -> dict[str, str]:
    return {key: value.text() for key, value in keys.items()}


def _items(keys: _Keys, key: str) -> Sequence[Value]:
    return keys[key].items() if key in keys else []


def _mapping(keys: _Keys, key: str) -> _Keys:
    return keys[key].mapping() if key in keys else {}


_READERS: dict[str, Callable[[Value], Any]] = {
    **dict.fromkeys((*_REASON_KEYS, "differs", "warning", "error", "refused", "slow"), Value.text),
    **dict.fromkeys(("needs", "defined", "returns", "tag", "alias"), Value.text),
    **dict.fromkeys(("params", "lacks", "before", "fields"), _list),
    **dict.fromkeys(("reordered", "renumbered", "keeps_zero", "also_in_hip"), Value.flag),
    **dict.fromkeys(("members_match", "result_of"), lambda value: _checked(value.text(), value)),
    "argument_of": lambda value: {_checked(name, it): _positions(it) for name, it in value.mapping().items()},
    "overloads": lambda value: tuple(map(_overload, value.items())),
    "versions": _versions,
    "value": lambda value: value.text(may_be_empty=True),
}
"""For the keys that give the entry's field of the same name, whatever its other keys say."""
