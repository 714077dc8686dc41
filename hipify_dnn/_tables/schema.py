"""Validates a table file and flattens it to rows: the arguments of `Entry`, as plain data."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hipify_dnn._core.version import MAJOR_VERSIONS
from hipify_dnn._tables.document import Value, read_document
from hipify_dnn._tables.index import CUDNN
from hipify_dnn._tables.model import parameter_name
from hipify_dnn._tables.plain_schema import read_plain

Row = dict[str, Any]

FORMAT_VERSION = "1"
_SECTIONS = {"headers": "header", "functions": "function", "types": "type", "constants": "constant"}
_REASON_KEYS = ("unsupported", "instead")
_TEXT_KEYS = (
    *_REASON_KEYS,
    "differs",
    "warning",
    "needs",
    "refused",
    "returns",
    "tag",
    "alias",
    "defined",
)
_COMMON_KEYS = (
    *_REASON_KEYS,
    "miopen",
    "hip",
    "exact_when",
    "differs",
    "warning",
    "needs",
    "plain",
    "versions",
)
_KEYS = {
    "header": (*_COMMON_KEYS, "before"),
    "function": (*_COMMON_KEYS, "params", "returns", "refuses", "overloads", "converts", "also_in_hip"),
    "type": (*_COMMON_KEYS, "members", "tag", "miopen_tag", "fields", "alias", "renumbered"),
    "constant": (*_COMMON_KEYS, "params", "value", "refused", "defined", "also_in_hip"),
}


def read_table(path: Path, library: str) -> dict[str, Row]:
    document = read_document(path)
    top = document.mapping(("version", "title", "unsupported_groups", *_REASON_KEYS, *_SECTIONS))
    if "version" not in top:
        raise document.error(f"`version: {FORMAT_VERSION}` is missing")
    if top["version"].text() != FORMAT_VERSION:
        raise top["version"].error(f"this release reads only version {FORMAT_VERSION}")
    shared = {"library": library, "family": top["title"].text() if "title" in top else path.stem}
    rows: dict[str, Row] = {}
    for name, row, place in _rows(top, shared | _texts(top, _REASON_KEYS)):
        if row["category"] != "header" and not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            raise place.error(f"{name!r} is not a C name")
        if name in rows:
            raise place.error(f"{name} has two entries")
        rows[name] = row
    return rows


def _rows(top: dict[str, Value], shared: Row) -> Iterator[tuple[str, Row, Value]]:
    for section, category in _SECTIONS.items():
        for name, value in (top[section].mapping() if section in top else {}).items():
            yield from _entry_rows(name, value, shared | {"category": category})
    for group in top["unsupported_groups"].items() if "unsupported_groups" in top else ():
        keys = group.mapping((*_REASON_KEYS, *_SECTIONS))
        if "unsupported" not in keys:
            raise group.error("`unsupported` is missing")
        for section, category in _SECTIONS.items():
            row = shared | _texts(keys, _REASON_KEYS) | {"category": category}
            for item in keys[section].items() if section in keys else ():
                yield item.text(), row, item


def _entry_rows(name: str, value: Value, shared: Row) -> Iterator[tuple[str, Row, Value]]:
    """An entry's own row, then those of its enumerators and its struct tag."""
    if value.is_scalar:
        yield name, _finish(shared | {"target": value.text(), "exact_when": {}}, value), value
        return
    keys = value.mapping(_KEYS[shared["category"]])
    row = _finish(shared | _fields(keys), value)
    members = keys["members"].mapping() if "members" in keys else {}
    yield name, row | ({"members": tuple(members)} if members else {}), value

    inherited = shared | {key: row[key] for key in (*_REASON_KEYS, "versions") if key in row}
    for member_name, member in members.items():
        own: Row = (
            {"value": member.text()} if member.is_scalar else _fields(member.mapping(_KEYS["constant"]))
        )
        if row["library"] == CUDNN and "value" not in own:
            raise member.error("`value` is missing")
        # The members of one of MIOpen's own enums are MIOpen's too.
        if row.get("exact_when") == {} and "target" in own:
            own["exact_when"] = {}
        yield member_name, _finish(inherited | {"category": "constant", "enum": name} | own, member), member
    if "tag" in keys:
        twin = {"target": keys["miopen_tag"].text(), "exact_when": {}} if "miopen_tag" in keys else {}
        yield row["tag"], _finish(inherited | {"tag_of": name} | twin, keys["tag"]), keys["tag"]


def _fields(keys: dict[str, Value]) -> Row:
    row = _texts(keys, _TEXT_KEYS)
    if "miopen" in keys and "hip" in keys:
        raise keys["hip"].error("give `miopen` or `hip`, not both")
    if target := keys.get("miopen") or keys.get("hip"):
        row["target"] = target.text()
    if "value" in keys:
        row["value"] = keys["value"].text(may_be_empty=True)
    row |= {
        key: tuple(item.text() for item in keys[key].items())
        for key in ("params", "fields", "before")
        if key in keys
    }
    row |= {key: keys[key].flag() for key in ("renumbered", "also_in_hip") if key in keys}
    if "versions" in keys:
        row["versions"] = _versions(keys["versions"])
    names = [parameter_name(declaration) for declaration in row.get("params", ())]
    if len(set(names)) != len(names):
        raise keys["params"].error("two parameters have one name")
    if "plain" in keys:
        row |= read_plain(keys["plain"], names)
    if "exact_when" in keys:
        exact = keys["exact_when"]
        row["exact_when"] = {} if exact.is_scalar and exact.text() == "always" else _condition(exact, names)
        if "target" not in row or (row["exact_when"] and "(" not in row["target"]):
            raise exact.error("needs a twin; with conditions, one that is written as a call")
    if "refuses" in keys:
        row["refuses"] = tuple(_refusal(item, names) for item in keys["refuses"].items())
    if "overloads" in keys:
        row["overloads"] = tuple(_overload(item) for item in keys["overloads"].items())
    if "converts" in keys:
        conversions = keys["converts"].mapping(names).items()
        row["converts"] = {name: _all_texts(twins.mapping()) for name, twins in conversions}
    if target and row["target"].count("(") != row["target"].count(")"):
        raise target.error("the brackets do not balance")
    return row


def _finish(row: Row, place: Value) -> Row:
    if "unsupported" in row:
        return row
    if row["library"] == CUDNN:
        if row["category"] == "function" and "params" not in row:
            raise place.error("`params` is missing")
        return row | {"has_bridge": row["category"] != "header"}
    if "target" not in row:
        raise place.error("needs `miopen`, `hip` or `unsupported`")
    if row["category"] == "function" and "(" in row["target"] and "params" not in row:
        raise place.error("a twin that is written as a call needs `params`")
    return {"exact_when": {}} | row


def _texts(keys: dict[str, Value], wanted: tuple[str, ...]) -> Row:
    return {key: keys[key].text() for key in wanted if key in keys}


def _all_texts(keys: dict[str, Value]) -> Row:
    return _texts(keys, tuple(keys))


def _overload(value: Value) -> Row:
    keys = value.mapping(("params", "hip"))
    if len(keys) != 2:
        raise value.error("needs `params` and `hip`")
    return {"params": keys["params"].texts(), "hip": keys["hip"].text()}


def _versions(value: Value) -> tuple[int, ...]:
    if not set(value.texts()) <= {str(major) for major in MAJOR_VERSIONS}:
        raise value.error(f"expected some of {list(MAJOR_VERSIONS)}")
    return tuple(int(text) for text in value.texts())


def _condition(value: Value, parameters: list[str]) -> dict[str, tuple[str, ...]]:
    return {name: values.texts() for name, values in value.mapping(parameters).items()}


def _refusal(value: Value, parameters: list[str]) -> Row:
    keys = value.mapping(("when", "reason", "instead"))
    if "when" not in keys or "reason" not in keys:
        raise value.error("needs `when` and `reason`")
    return (
        {"instead": ""} | _texts(keys, ("reason", "instead")) | {"when": _condition(keys["when"], parameters)}
    )
