"""Validates an entry's `plain` key, and flattens it as `schema` does the rest."""

import re
from collections.abc import Iterator
from typing import Any

from hipify_dnn._core.errors import with_suggestion
from hipify_dnn._tables.document import Value
from hipify_dnn._tables.plain_codes import BY_NAME
from hipify_dnn._tables.plain_terms import TERM, TESTS

Row = dict[str, Any]

_FORM_KEYS = ("before", "call", "after")
_KEYS = (
    *(*_FORM_KEYS, "forms", "instead", "hazards", "takes", "unscaled", "forgets", "finds", "runs"),
    *("sets", "implies", "dims", "strides", "fields", "is_choice", "before_in_c"),
)


def read_plain(value: Value, params: list[str]) -> Row:
    """The target goes into the row's `plain`, and all else into its `plain_details`."""
    if value.is_scalar:
        return {"plain": value.text()}
    keys = value.mapping(_KEYS)
    details: Row = {"instead": keys["instead"].text()} if "instead" in keys else {}
    details |= {
        key: tuple(_statements(keys[key])) for key in ("before", "after", "before_in_c") if key in keys
    }
    details |= {key: _params(keys[key], params) for key in ("dims", "strides") if key in keys}
    details |= {key: _search(keys[key], params) for key in ("finds", "runs") if key in keys}
    for key, allowed in (("implies", None), ("fields", None), ("forgets", params)):
        if key in keys:
            details[key] = {name: item.text() for name, item in keys[key].mapping(allowed).items()}
    if "sets" in keys:
        details["sets"] = _params(keys["sets"], params, count=1)[0]
    if "is_choice" in keys:
        details["is_choice"] = keys["is_choice"].flag()
    if "takes" in keys:
        limits = keys["takes"].mapping(("dataType", "format", "nbDims"))
        details["takes"] = {name: item.texts() for name, item in limits.items()}
    if "unscaled" in keys:
        details["unscaled"] = tuple(_params(item, params, count=4) for item in keys["unscaled"].items())
    if "forms" in keys:
        details["forms"] = tuple(_form(item, params) for item in keys["forms"].items())
    if "hazards" in keys:
        details["hazards"] = tuple(_hazard(item, params) for item in keys["hazards"].items())
    return {"plain_details": details} | ({"plain": keys["call"].text()} if "call" in keys else {})


def _statements(value: Value, depth: int = 0) -> Iterator[str]:
    """A list may hold lists, so that entries can share a run of statements through an alias."""
    if value.is_scalar or depth > 1:
        yield value.text()
    else:
        for item in value.items():
            yield from _statements(item, depth + 1)


def _params(value: Value, params: list[str], count: int | None = None) -> tuple[str, ...]:
    names = value.texts()
    if count is not None and len(names) != count:
        raise value.error(f"expected {count} of the parameters")
    for name in names:
        if name not in params:
            raise value.error(with_suggestion(f"{name} is not a parameter", name, params))
    return names


def _claim(value: Value, params: list[str]) -> tuple[str, ...]:
    for text in value.texts():
        if text.count("(") != text.count(")"):
            raise value.error("the brackets do not balance")
        for term in TERM.finditer(text):
            if term["test"] and term["test"] not in TESTS:
                raise value.error(with_suggestion(f"unknown test {term['test']}", term["test"], TESTS))
            name = re.split(r"\W", term["name"] or term["operands"])[0]
            if name not in params and not name.startswith("CUDNN_"):
                raise value.error(with_suggestion(f"{name} is not a parameter", name, params))
    return value.texts()


def _require(value: Value, keys: dict[str, Value], *wanted: str) -> Row:
    for key in wanted:
        if key not in keys:
            raise value.error(f"`{key}` is missing")
    return {key: keys[key].text() for key in wanted}


def _form(value: Value, params: list[str]) -> Row:
    keys = value.mapping(("when", *_FORM_KEYS))
    form = _require(value, keys, "call")
    form |= {key: tuple(_statements(keys[key])) for key in ("before", "after") if key in keys}
    return form | ({"when": _claim(keys["when"], params)} if "when" in keys else {})


def _hazard(value: Value, params: list[str]) -> Row:
    keys = value.mapping(("finding", "severity", "if", "unless", "reason", "instead"))
    hazard = _require(value, keys, "finding", "reason", "instead")
    if hazard["finding"] not in BY_NAME:
        raise keys["finding"].error(with_suggestion("unknown finding", hazard["finding"], BY_NAME))
    if "severity" in keys:
        if keys["severity"].text() not in ("error", "warning"):
            raise keys["severity"].error("expected error or warning")
        hazard["severity"] = keys["severity"].text()
    return hazard | {key: _claim(keys[key], params) for key in ("if", "unless") if key in keys}


def _search(value: Value, params: list[str]) -> Row:
    keys = value.mapping(("field", "problem", "into", "bare"))
    search = _require(value, keys, "field")
    if "problem" not in keys:
        raise value.error("`problem` is missing")
    search["problem"] = _params(keys["problem"], params)
    if "into" in keys:
        search["into"] = _params(keys["into"], params, count=1)[0]
    return search | ({"bare": _claim(keys["bare"], params)} if "bare" in keys else {})
