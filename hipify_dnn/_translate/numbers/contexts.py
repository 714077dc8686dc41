"""Says what the code round a value does with it."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from hipify_dnn._syntax.calls import ASSIGNMENTS
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._syntax.expressions import ARITHMETIC
from hipify_dnn._translate.template_arguments import template_opener_round, template_parameter
from hipify_dnn._translate.unit import Unit

NUMBER_TYPE = re.compile(rb"char|short|int|long|signed|unsigned|float|double|s?size_t|u?int(?:\d+_t)?")
_PRINTS = re.compile(rb"(?i)\w*printf\w*|to_string|format")
_BEFORE_LAMBDA = frozenset(b"( , = { ; ? : return".split())
_COMPUTES = (b"abs", b"at", b"max", b"min")
INSERTIONS = frozenset(b"push_back emplace_back push_front push insert emplace assign resize fill".split())
SEARCHES = (b"find", b"count", b"contains", b"binary_search")
_COMPARES = re.compile(rb"_(?:EQ|NE|EQUALS?)$")
_ORDERINGS = (b"<", b">", b"<=", b">=")
_BITWISE = frozenset((b"&", b"|", b"^"))
_MAX_STEPS = 30


class Role(Enum):
    PASSED_ON = auto()
    """To code that takes it in its own type, or that is in another file."""
    GIVEN = auto()
    """To a variable, a parameter or a function's result that this file declares."""
    ASSIGNED = auto()
    COMPARED = auto()
    ORDERED = auto()
    TESTED = auto()
    """For being zero."""
    SWITCHED = auto()
    LABEL = auto()
    PRINTED = auto()
    """Or passed as a number to code that is not in this file."""
    ADDRESSED = auto()
    ORED = auto()
    INSTANTIATED = auto()
    """As the argument of a template that is not in this file."""
    COMPUTED = auto()


class Context(NamedTuple):
    role: Role
    other: range = range(0)
    """What it is compared with or assigned, or the body of the `switch`."""
    receiver: Declaration | None = None
    callee: int | None = None


def is_integer(type: Iterable[bytes]) -> bool:
    return any(map(NUMBER_TYPE.fullmatch, type))


def context_of(unit: Unit, code: range) -> Context:
    """It looks through brackets, casts to integers and the branches of `?:`."""
    if unit.tokens.text(code[0] - 1) in (b";", b"{", b"}") and unit.tokens.text(code.stop) == b";":
        return Context(Role.PASSED_ON)
    is_number = False
    for _ in range(_MAX_STEPS):
        if cast := cast_round(unit, code):
            code, type = cast
            if b"bool" in type:
                return Context(Role.TESTED)
            is_number = is_integer(type)
        elif wider := _bracketed(unit, code) or unit.expressions.conditional_round(code):
            code = wider
        else:
            break
    context = _as_operand(unit, code) or _in_brackets(unit, code) or _as_whole_value(unit, code)
    return context._replace(role=Role.PRINTED) if is_number and context.role is Role.PASSED_ON else context


def cast_round(unit: Unit, code: range) -> tuple[range, list[bytes]] | None:
    """The whole cast of which this is the operand, with the type's words."""
    tokens, before = unit.tokens, code[0] - 1
    if tokens.text(before) == b")" and (opener := unit.brackets.partner(before)) is not None:
        type = tokens.words(range(opener + 1, before))
        is_cast = not unit.expressions.ends_operand(opener - 1) and tokens.text(opener - 1) not in (
            b"if",
            b"while",
            b"for",
        )
        return (
            (range(opener, code.stop), type)
            if is_cast and all(map(tokens.is_name, range(opener + 1, before)))
            else None
        )
    if unit.expressions.neighbours(code) not in ((b"(", b")"), (b"{", b"}")):
        return None
    opener = unit.brackets.template_opener(before - 1) if tokens.text(before - 1) == b">" else None
    if opener and tokens.text(opener - 1) == b"static_cast":
        return range(opener - 1, code.stop + 1), tokens.words(range(opener + 1, before - 1))
    type = [tokens.text(before - 1)]
    return (range(before - 1, code.stop + 1), type) if is_integer(type) or type == [b"bool"] else None


def _bracketed(unit: Unit, code: range) -> range | None:
    owner = unit.directives.before(code[0] - 1)
    has_owner = unit.tokens.is_name(owner) and unit.tokens.text(owner) not in (b"return", b"case")
    if unit.expressions.neighbours(code) != (b"(", b")") or has_owner:
        return None
    is_template_call = unit.tokens.text(owner) == b">" and unit.brackets.template_opener(owner) is not None
    return None if is_template_call else range(code.start - 1, code.stop + 1)


def _as_operand(unit: Unit, code: range) -> Context | None:
    """Operators are tried in the order of their precedence."""
    expressions, before, after = unit.expressions, code[0] - 1, code.stop
    previous, following = expressions.neighbours(code)
    if previous in (b"#", b"##", b"sizeof", b"define", b"defined", b"ifdef", b"ifndef"):
        return Context(Role.PASSED_ON)
    if (opener := template_opener_round(unit, code)) is not None:
        return _as_template_argument(unit, opener, code)
    follows_pointer_cast = unit.tokens.words(range(before - 2, before)) == [b"*", b")"]
    if previous == b"&" and (follows_pointer_cast or not expressions.ends_operand(before - 1)):
        return Context(Role.ADDRESSED, callee=_taker_of_address(unit, range(before, code.stop)))
    if previous == b"<<" and not unit.tokens.text(before - 1)[:1].isdigit():
        return Context(Role.PRINTED)
    if previous == b"%" and _follows_format(unit, before):
        return Context(Role.PRINTED)
    if {previous, following} & (ARITHMETIC - _BITWISE):
        return Context(Role.COMPUTED)
    if previous == b"!":
        return Context(Role.TESTED)
    for role, operators in ((Role.ORDERED, _ORDERINGS), (Role.COMPARED, (b"==", b"!="))):
        if previous in operators:
            return Context(role, expressions.operand_before(before))
        if following in operators:
            return Context(role, expressions.operand_after(after))
    if following == b"=":
        return Context(Role.ASSIGNED, expressions.value_after(after))
    if {previous, following} & {b"|", b"|="}:
        other = expressions.operand_before(before) if previous == b"|" else expressions.operand_after(after)
        return Context(Role.ORED, other)
    if {previous, following} & {*_BITWISE, *ASSIGNMENTS} - {b"="} and following != b"?":
        return Context(Role.COMPUTED)
    if following == b"?" or {previous, following} & {b"&&", b"||"}:
        return Context(Role.TESTED)
    return Context(Role.LABEL) if previous == b"case" else None


def _taker_of_address(unit: Unit, address: range) -> int | None:
    """It looks through brackets, casts to `void*` and the branches of `?:`."""
    for _ in range(_MAX_STEPS):
        is_cast = unit.tokens.words(range(address[0] - 3, address[0])) == [b"void", b"*", b")"]
        if is_cast and (opener := unit.brackets.partner(address[0] - 1)) is not None:
            address = range(opener, address.stop)
        elif wider := _bracketed(unit, address) or unit.expressions.conditional_round(address):
            address = wider
        else:
            break
    return unit.calls.callee_of(address[0], address[-1])


def _follows_format(unit: Unit, operator: int) -> bool:
    """Boost gives a format its values as in `format("%1% %2%") % a % b`."""
    for _ in range(_MAX_STEPS):
        operand = unit.expressions.operand_before(operator)
        if not operand or b"format" in unit.tokens.words(operand[:3]):
            return bool(operand)
        operator = operand[0] - 1
        if unit.tokens.text(operator) != b"%":
            break
    return False


def _as_template_argument(unit: Unit, opener: int, code: range) -> Context:
    if declarator := template_parameter(unit, opener, code[0]):
        parameter = next(filter(None, map(unit.declarations.at, declarator)), None)
        if parameter:
            return Context(Role.GIVEN, receiver=parameter)
        return Context(Role.PRINTED if is_integer(unit.tokens.words(declarator)) else Role.PASSED_ON)
    return Context(Role.INSTANTIATED, range(opener, code[0]))


def _in_brackets(unit: Unit, code: range) -> Context | None:
    text, neighbours = unit.tokens.text, unit.expressions.neighbours(code)
    owner = code[0] - 2
    if neighbours == (b"[", b"]") and text(owner) in _BEFORE_LAMBDA:
        return None
    if neighbours == (b"[", b"]"):
        container = unit.declarations.shared(owner)
        words = unit.declarations.type_words(container.name) if container else []
        key = words[len(container.type) :][:1] if container else []
        return (
            None if any(b"map" in word for word in words) and not is_integer(key) else Context(Role.COMPUTED)
        )
    if neighbours == (b"(", b")") and text(owner) in (b"if", b"while", b"assert", b"constexpr"):
        return Context(Role.TESTED)
    if neighbours == (b"(", b")") and text(owner) == b"switch":
        return Context(Role.SWITCHED, range(code.stop + 1, unit.brackets.partner(code.stop + 1) or 0))
    if neighbours in ((b"(", b")"), (b"{", b"}")) and (variable := unit.declarations.at(owner)):
        return Context(Role.GIVEN, receiver=variable, callee=owner)
    callee = unit.calls.callee_of(code[0], code[-1])
    if callee is None:
        return None
    if text(callee) in _COMPUTES:
        return Context(Role.COMPUTED)
    if _COMPARES.search(text(callee)) and (call := unit.calls.split(callee)) and len(call.arguments) > 1:
        return Context(Role.COMPARED, call.arguments[code[0] in call.arguments[0]])
    if _PRINTS.fullmatch(text(callee)):
        return Context(Role.PRINTED)
    if in_container := _in_container(unit, callee):
        return in_container
    declarator = _parameter(unit, callee, code[0])
    parameter = next(filter(None, map(unit.declarations.at, declarator)), None)
    if parameter is None and is_integer(unit.tokens.words(declarator)):
        return Context(Role.PRINTED, callee=callee)
    return Context(Role.GIVEN if parameter else Role.PASSED_ON, receiver=parameter, callee=callee)


def _in_container(unit: Unit, callee: int) -> Context | None:
    """The value is put into one, or looked for in one."""
    text, is_method = unit.tokens.text, unit.tokens.text(callee - 1) in (b".", b"->")
    if text(callee) in SEARCHES:
        # `std::find(all.begin(), ...)`, or `std::find(std::begin(all), ...)`.
        arguments = range(callee + 2, callee + 8)
        name = callee - 2 if is_method else next(filter(unit.declarations.of, arguments), callee)
        return Context(Role.COMPARED, range(name, name + 1))
    container = unit.declarations.shared(callee - 2) if is_method and text(callee) in INSERTIONS else None
    return Context(Role.GIVEN, receiver=container) if container else None


def _parameter(unit: Unit, callee: int, argument: int) -> range:
    """Its tokens, in a function or macro that the file declares."""
    function = None if unit.entry_at(callee) else unit.declarations.shared(callee)
    if function is None or function.kind not in ("function", "macro"):
        return range(0)
    call, head = unit.calls.split(callee), unit.calls.split(function.name)
    if not (call and head) or len(call.arguments) > len(head.arguments):
        return range(0)
    pairs = zip(call.arguments, head.arguments, strict=False)
    return next((parameter for given, parameter in pairs if argument in given), range(0))


def _as_whole_value(unit: Unit, code: range) -> Context:
    previous, receiver = unit.expressions.neighbours(code)[0], None
    directive, opener = unit.directives.at(code[0]), unit.brackets.enclosing(code[0])
    if previous == b"=":
        receiver = _assigned(unit, code[0] - 1)
    elif previous in (b"{", b",") and unit.tokens.text(opener) == b"{":
        receiver = _assigned(unit, opener - (unit.tokens.text(opener - 1) == b"="))
    elif previous == b"return":
        receiver = unit.declarations.function_round(code[0])
    elif (
        directive
        and (macro := unit.directives.macros.get(directive))
        and macro.body == code
        and macro.params is None
    ):
        receiver = unit.declarations.at(macro.token)
    return Context(Role.GIVEN, receiver=receiver) if receiver else Context(Role.PASSED_ON)


def _assigned(unit: Unit, operator: int) -> Declaration | None:
    name = operator - 1
    while unit.tokens.text(name) == b"]" and (opener := unit.brackets.partner(name)):
        name = opener - 1
    return unit.declarations.shared(name)
