"""Statuses and renumbered enums that one file passes to a function or macro of another."""

import re
from collections.abc import Collection, Container, Iterator

from hipify_dnn._core.translation import Handover
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.numbers.contexts import NUMBER_TYPE, Context, Role, is_integer
from hipify_dnn._translate.unit import Unit

# A slash may start a comment, which could hide anything.
_PARAMETERS = (
    rb"[\s\\]*(?:/|\((?:[^;{}(/]|\([^;()]*\)){0,500}?(?:[{/]|\b(?:bool|%s)\b))" % NUMBER_TYPE.pattern
)
_AFTER_NAME = re.compile(_PARAMETERS)
_BEFORE_MACRO = re.compile(rb"(?:define|\*/)[\s\\]+\Z")
_GENERIC = ((b"typename",), (b"class",))


def handover_of(unit: Unit, code: range, context: Context, enum: str) -> Handover | None:
    """None unless the value is the argument of something whose body may be in another file."""
    callee, text = context.callee, unit.tokens.text
    if callee is None or context.role is Role.ADDRESSED or unit.entry_at(callee):
        return None
    call, declaration = unit.calls.split(callee), unit.declarations.shared(callee)
    if call is None or text(callee - 2) == b"std" or not unit.tokens.is_identifier(callee):
        return None
    name, is_constructed = text(callee), declaration is not None and declaration.name == callee
    if declaration and is_constructed:
        name = declaration.type[-1] if declaration.type else name
    elif declaration and (declaration.kind == "macro" or unit.declarations.has_body(declaration.name)):
        return None
    position = next((number for number, it in enumerate(call.arguments) if code[0] in it), None)
    is_number = is_integer(context.receiver.type) if context.receiver else context.role is Role.PRINTED
    has_prototype = is_number and declaration is not None and not is_constructed
    scope = text(callee - 2) if text(callee - 1) == b"::" and unit.tokens.is_identifier(callee - 2) else b""
    return (
        None
        if position is None
        else Handover(scope, name, position, len(call.arguments), enum, has_prototype)
    )


def may_receive(data: bytes, name: bytes) -> bool:
    """Whether the file may define the name, or declare it with a number as a parameter. Most only call it."""
    start = -1
    while (start := data.find(name, start + 1)) >= 0:
        is_word = not data[start - 1 : start].replace(b"_", b"a").isalnum()
        is_macro = is_word and _BEFORE_MACRO.search(data, max(0, start - 40), start)
        if is_macro or (is_word and _AFTER_NAME.match(data, start + len(name))):
            return True
    return False


def receivers(
    unit: Unit, handover: Handover, own_types: Container[bytes]
) -> Iterator[tuple[Declaration, bool]]:
    """The parameters that take it as a number or as any type, each with whether its function has a body."""
    is_in_scope = not handover.scope or handover.scope in unit.tokens.by_text
    found = list(_parameters(unit, handover)) if is_in_scope else []
    if not any(word in own_types for _, parameter in found for word in unit.tokens.words(parameter)):
        for name, parameter in found:
            declaration = _declared_in(unit, parameter)
            if declaration and _takes_number(unit, declaration):
                yield declaration, not declaration.type or unit.declarations.has_body(name)


def _parameters(unit: Unit, handover: Handover) -> Iterator[tuple[int, range]]:
    """Of each overload that fits the number of arguments."""
    for name in unit.occurrences([handover.callee]):
        head = unit.calls.split(name)
        parameters = head.arguments if head else []
        is_variadic = bool(parameters) and b"..." in unit.tokens.words(parameters[-1])
        rest = parameters[handover.argument_count : len(parameters) - is_variadic]
        fits = is_variadic or len(parameters) >= handover.argument_count
        if fits and handover.position < len(parameters) and _have_defaults(unit, name, rest):
            yield name, parameters[handover.position]


def _have_defaults(unit: Unit, function: int, parameters: Collection[range]) -> bool:
    """A definition does not repeat the defaults of its prototype."""
    return unit.declarations.has_body(function) or all(b"=" in unit.tokens.words(it) for it in parameters)


def _declared_in(unit: Unit, parameter: range) -> Declaration | None:
    words = tuple(unit.tokens.words(parameter))
    named = (unit.declarations.at(it) for it in unit.brackets.outermost(parameter.start, parameter.stop))
    if words and all(it == b"const" or is_integer([it]) for it in words):
        return Declaration(parameter[-1], "parameter", words)
    return next((it for it in named if it and it.kind == "parameter"), None)


def _takes_number(unit: Unit, parameter: Declaration) -> bool:
    """A macro's parameter has no type."""
    type = unit.declarations.of(parameter.name - 1 - len(parameter.decorations))
    is_generic = not parameter.type or b"auto" in parameter.type or bool(type and type.type in _GENERIC)
    is_number = is_integer(parameter.type) or b"bool" in parameter.type
    return (is_generic or is_number) and b"*" not in parameter.decorations
