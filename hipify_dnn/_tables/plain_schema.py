"""Validates an entry's `plain` key, and reads it into records."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import fields
from typing import TypeVar

from hipify_dnn._core.errors import with_suggestion
from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._tables.document import Value
from hipify_dnn._tables.plain_codes import BY_NAME
from hipify_dnn._tables.plain_model import NO_DETAILS, Blend, Claims, Form, Hazard, PlainDetails, Search
from hipify_dnn._tables.plain_terms import TERM, TESTS

_T = TypeVar("_T")


def read_plain(value: Value, params: Sequence[str]) -> tuple[str | None, PlainDetails]:
    """The entry's `plain` and its `plain_details`."""
    if value.is_scalar:
        return value.text(), NO_DETAILS
    keys = _Keys(value, ["call", *(field.name for field in fields(PlainDetails))], params)
    return keys.get("call", Value.text, None), PlainDetails(
        before=keys.statements("before"),
        after=keys.statements("after"),
        forms=keys.each("forms", _form),
        instead=keys.get("instead", Value.text, ""),
        hazards=keys.each("hazards", _hazard),
        takes=keys.by_name("takes", Value.texts, ("dataType", "format", "nbDims")),
        unscaled=keys.each("unscaled", lambda item, params: Blend(*_params(item, params, count=4))),
        sets=keys.param("sets"),
        implies=keys.by_name("implies", Value.text),
        dims=keys.params("dims"),
        strides=keys.params("strides"),
        forgets=keys.by_name("forgets", Value.text, params),
        finds=keys.get("finds", lambda item: _search(item, params), None),
        runs=keys.get("runs", lambda item: _search(item, params), None),
        fields=keys.by_name("fields", Value.text),
        is_choice=keys.get("is_choice", Value.flag, False),
        before_in_c=keys.statements("before_in_c"),
    )


class _Keys:
    """A mapping whose values may name the entry's parameters. A key that is absent reads as empty."""

    def __init__(self, value: Value, allowed: Collection[str], params: Sequence[str]) -> None:
        self._value, self._keys, self._params = value, value.mapping(allowed), params

    def required(self, key: str) -> Value:
        if key not in self._keys:
            raise self._value.error(f"`{key}` is missing")
        return self._keys[key]

    def get(self, key: str, read: Callable[[Value], _T], default: _T) -> _T:
        return read(self._keys[key]) if key in self._keys else default

    def each(self, key: str, read: Callable[[Value, Sequence[str]], _T]) -> tuple[_T, ...]:
        return self.get(key, lambda value: tuple(read(item, self._params) for item in value.items()), ())

    def by_name(
        self, key: str, read: Callable[[Value], _T], allowed: Collection[str] | None = None
    ) -> dict[str, _T]:
        items = self._keys[key].mapping(allowed) if key in self._keys else {}
        return {name: read(item) for name, item in items.items()}

    def statements(self, key: str) -> tuple[str, ...]:
        return self.get(key, lambda value: tuple(_statements(value)), ())

    def params(self, key: str) -> tuple[str, ...]:
        return self.get(key, lambda value: _params(value, self._params), ())

    def param(self, key: str) -> str:
        return self.get(key, lambda value: _params(value, self._params, count=1)[0], "")

    def claims(self, key: str) -> Claims:
        return self.get(key, lambda value: _claims(value, self._params), ())


def _statements(value: Value, depth: int = 0) -> Iterator[str]:
    """A list may hold lists, so that entries can share a run of statements through an alias."""
    if value.is_scalar or depth > 1:
        yield value.text()
    else:
        for item in value.items():
            yield from _statements(item, depth + 1)


def _params(value: Value, params: Sequence[str], count: int | None = None) -> tuple[str, ...]:
    names = value.texts()
    if count is not None and len(names) != count:
        raise value.error(f"expected {count} of the parameters")
    for name in names:
        if name not in params:
            raise value.error(with_suggestion(f"{name} is not a parameter", name, params))
    return names


def _claims(value: Value, params: Sequence[str]) -> Claims:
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


def _form(value: Value, params: Sequence[str]) -> Form:
    keys = _Keys(value, ("when", "before", "call", "after"), params)
    return Form(
        keys.required("call").text(), keys.statements("before"), keys.statements("after"), keys.claims("when")
    )


def _hazard(value: Value, params: Sequence[str]) -> Hazard:
    keys = _Keys(value, ("finding", "severity", "if", "unless", "reason", "instead"), params)
    return Hazard(
        kind=_kind(keys.required("finding")),
        reason=keys.required("reason").text(),
        instead=keys.required("instead").text(),
        severity=keys.get("severity", _severity, None),
        only_if=keys.claims("if"),
        unless=keys.claims("unless"),
    )


def _kind(value: Value) -> FindingKind:
    if value.text() not in BY_NAME:
        raise value.error(with_suggestion("unknown finding", value.text(), BY_NAME))
    return BY_NAME[value.text()]


def _severity(value: Value) -> Severity | None:
    if value.text() not in ("error", "warning"):
        raise value.error("expected error or warning")
    return "error" if value.text() == "error" else "warning"


def _search(value: Value, params: Sequence[str]) -> Search:
    keys = _Keys(value, ("field", "problem", "into", "bare"), params)
    field, problem = keys.required("field").text(), _params(keys.required("problem"), params)
    return Search(field, problem, keys.param("into"), keys.claims("bare"))
