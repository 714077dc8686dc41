"""Tells whether an operand is a plain number, as opposed to a status or a member of an enum."""

import re
from collections.abc import Iterator

from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._syntax.expressions import ARITHMETIC
from hipify_dnn._tables import Entry
from hipify_dnn._translate.numbers.contexts import INSERTIONS, is_integer
from hipify_dnn._translate.numbers.values import (
    Values,
    enum_of,
    holds_many,
    is_status,
    keeps_zero,
)
from hipify_dnn._translate.unit import Unit

ZERO = re.compile(rb"0[xX]?0*[uUlL]*|false")
_PARSES = re.compile(rb"ato(?:i|ll?)|s(?:tr)?to(?:i|u?ll?)|asInt|toInt")
_MAX_DEPTH = 2
_MAX_MENTIONS = 12


def is_number(unit: Unit, values: Values, code: range, enum: Entry, depth: int = 0) -> bool:
    """Whether the source shows that it is a number other than a harmless zero."""
    tokens, code = unit.tokens, uncast(unit, code)
    if not code or names_member(unit, code, enum):
        return False
    opener = unit.brackets.partner(code[-1]) or 0
    if opener > code[0] and unit.expressions.with_owner(opener - 1).start == code[0]:
        if tokens.text(opener) == b"(" and _PARSES.fullmatch(tokens.text(opener - 1)):
            return True
        if tokens.text(opener) == b"[":
            code = range(code[0], opener)
    if len(code) > 1 and unit.expressions.with_owner(code[-1]) != code:
        return any(tokens.text(it) in ARITHMETIC for it in unit.brackets.outermost(code[1], code.stop)) or (
            tokens.text(code[0]) == b"-"
        )
    text = tokens.text(code[-1])
    if text[:1].isdigit() or text in (b"true", b"false"):
        return not (keeps_zero(enum) and ZERO.fullmatch(text))
    declaration = unit.declarations.shared(code[-1])
    if declaration is None or declaration in values.holders:
        return False
    first = declaration.name + 1 + (declaration.kind != "macro")
    has_value = declaration.kind == "macro" or tokens.text(first - 1) == b"="
    if has_value and tokens.text(first)[:1].isdigit():
        return not (keeps_zero(enum) and ZERO.fullmatch(tokens.text(first)))
    if declaration.kind == "enumerator":
        return not keeps_zero(enum) or tokens.text(declaration.name - 1) != b"{"
    if not is_status(enum):
        words = unit.declarations.type_words(declaration.name) if holds_many(unit, declaration) else []
        return is_integer([*declaration.type, *words[:2]]) or b"bool" in declaration.type
    sources = _sources(unit, declaration) if depth < _MAX_DEPTH else ()
    return any(it is None or is_number(unit, values, it, enum, depth + 1) for it in sources)


def _sources(unit: Unit, variable: Declaration) -> Iterator[range | None]:
    """What this file writes to the variable or its elements. None stands for text that is read."""
    text = unit.tokens.text
    for mention in unit.tokens.by_text[text(variable.name)][:_MAX_MENTIONS]:
        if unit.declarations.of(mention) != variable or variable.kind == "function":
            continue
        after = (unit.brackets.partner(mention + 1) or mention if text(mention + 1) == b"[" else mention) + 1
        is_scanned = text(mention - 1) == b"&" and text(unit.brackets.enclosing(mention) - 1).endswith(
            b"scanf"
        )
        opener = after + (text(after) == b"=")
        if is_scanned or (text(mention - 1) == b">>" and mention != variable.name):
            yield None
        elif text(opener) == b"{" and (elements := unit.calls.split_list(opener)):
            yield from elements.arguments[:_MAX_MENTIONS]
        elif text(after) == b"=" or (text(after) == b":" and mention == variable.name):
            yield unit.expressions.value_after(after)
        elif text(after) == b"." and text(after + 1) in INSERTIONS and (call := unit.calls.split(after + 1)):
            yield from call.arguments[-1:] if text(after + 1) != b"resize" else ()


def names_member(unit: Unit, code: range, enum: Entry) -> bool:
    return any(enum_of(unit, entry) == enum for entry in filter(None, map(unit.entry_at, code)))


def uncast(unit: Unit, code: range) -> range:
    text, code = unit.tokens.text, unit.expressions.bare(code)
    is_named_cast = bool(code) and text(code[0]) == b"static_cast" and is_integer([text(code[0] + 2)])
    if is_named_cast and (type := unit.brackets.template_arguments(code[0] + 1)):
        return unit.expressions.bare(range(type.closer + 1, code.stop))
    if code and text(code[0]) == b"(" and is_integer([text(code[0] + 1)]):
        return unit.expressions.bare(range((unit.brackets.partner(code[0]) or code[0]) + 1, code.stop))
    return code
