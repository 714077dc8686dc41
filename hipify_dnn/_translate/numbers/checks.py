"""Reports each use of a renumbered value that is not on the list of harmless ones."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.languages import may_be_c
from hipify_dnn._core.shared_kinds import ENUM_AS_NUMBER
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._tables.plain_codes import ENUM_NUMBER
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.numbers.contexts import Role, is_integer
from hipify_dnn._translate.numbers.operands import ZERO, is_number, names_member, uncast
from hipify_dnn._translate.numbers.values import (
    Value,
    Values,
    enums_in_templates,
    is_constructed,
    is_status,
    keeps_zero,
    may_hold,
    values_of,
)
from hipify_dnn._translate.registry import Only, Phase, on_file, on_uses
from hipify_dnn._translate.unit import Unit, Use

RENUMBERED_ENUM = FindingKind(
    "CUDA007",
    "renumbered-enum",
    "error",
    "An enum whose members have other numbers on ROCm is used as a number or a truth value, or is made from "
    "one: CUBLAS_OP_N is 0, and HIPBLAS_OP_N is 111. Storing it in its own type, passing it on and comparing "
    "it with named members are harmless.",
)

_COPIES_BYTES = (b"memcpy", b"memset", b"memmove", b"fread", b"fwrite", b"read", b"write", b"bzero")


@on_file(Phase.CHECK, [b"miopenStatus_t"])
def renumbered_values(unit: Unit) -> Changes:
    values = values_of(unit)
    for value in values.all:
        yield from (number_finding(unit, token, value.enum) for token in _faults(unit, values, value))
    for parameter, enum in values.received.items():
        if not (may_hold(parameter, enum) or (b"bool" in parameter.type and keeps_zero(enum))):
            finding = number_finding(unit, parameter.name, enum)
            yield replace(
                finding, message=f"A call gives this parameter a {enum.name}, whose numbers change."
            )
    for holder, enum in values.holders.items():
        if not values.types.keys().isdisjoint(holder.type) and _starts_as_number(unit, values, holder, enum):
            yield number_finding(unit, holder.name, enum)
    for type, enum in values.types.items():
        casts = (
            token for token in unit.occurrences([type]) if _is_cast_from_number(unit, values, token, enum)
        )
        yield from (number_finding(unit, token, enum) for token in casts)


@on_uses(Phase.CHECK, lambda entry: entry.category == "function" and entry.library != CUDNN, Only.CUDA)
def number_as_argument(unit: Unit, use: Use) -> Changes:
    """Only C lets a number stand for an enum."""
    for enum in unit.vocabulary.renumbered if may_be_c(unit.path) else ():
        for pattern, positions in enum.argument_of.items():
            call = unit.calls.split(use.token) if re.match(pattern, use.entry.name) else None
            arguments = (
                it for number, it in enumerate(call.arguments if call else ()) if number in positions
            )
            yield from (
                number_finding(unit, it[0], enum)
                for it in arguments
                if is_number(unit, values_of(unit), it, enum)
            )


def _faults(unit: Unit, values: Values, value: Value) -> Iterator[int]:
    if value.context.role is Role.SWITCHED:
        body = value.context.other
        labels = (
            it for it in body if unit.tokens.text(it) == b"case" and unit.brackets.enclosing(it) == body[0]
        )
        yield from (
            it + 1 for it in labels if is_number(unit, values, unit.expressions.operand_after(it), value.enum)
        )
    elif not _is_harmless(unit, values, value):
        yield value.code[0]


def _is_harmless(unit: Unit, values: Values, value: Value) -> bool:
    (role, other, receiver, callee), enum = value.context, value.enum
    match role:
        case Role.PASSED_ON | Role.LABEL:
            return True
        case Role.GIVEN if receiver and b"bool" in receiver.type:
            return keeps_zero(enum)
        case Role.GIVEN if receiver:
            words = unit.declarations.type_words(receiver.name)
            return is_status(enum) or not is_integer(receiver.type if b"," in words else words)
        case Role.ASSIGNED if value.holder and is_integer(value.holder.type):
            return True
        case Role.COMPARED if is_status(enum) and _is_integer_parameter(unit, other):
            # A parameter that is compared with a named status was most likely given one.
            return bool(unit.entry_at(value.code[-1])) or unit.declarations.of(other[0]) in values.holders
        case Role.ASSIGNED | Role.COMPARED:
            return not is_number(unit, values, other, enum)
        case Role.INSTANTIATED:
            # As in `integral_constant<cublasOperation_t, CUBLAS_OP_N>`.
            names_type = not values.types.keys().isdisjoint(unit.tokens.words(other))
            return is_status(enum) or names_type or not enums_in_templates(unit).isdisjoint((enum.name, ""))
        case Role.ORDERED:
            return is_status(enum) and _tests_for_success(unit, other)
        case Role.TESTED:
            return keeps_zero(enum)
        case Role.PRINTED:
            # Which algorithm a search picks is not fixed in cuDNN either.
            return is_status(enum) or enum.plain_details.is_choice
        case Role.ORED:
            return is_status(enum) or names_member(unit, other, enum) or names_member(unit, value.code, enum)
        case Role.ADDRESSED:
            return is_status(enum) or (callee is not None and unit.tokens.text(callee) not in _COPIES_BYTES)
    return False


def _tests_for_success(unit: Unit, other: range) -> bool:
    """As in `status > 0` and `status < 1`."""
    text = b"".join(unit.tokens.words(unit.expressions.bare(other)))
    is_below_one = text == b"1" and unit.tokens.text(other[0] - 1) in (b"<", b">=")
    return is_below_one or bool(ZERO.fullmatch(text)) or text.endswith(b"_SUCCESS")


def _is_integer_parameter(unit: Unit, code: range) -> bool:
    declaration = unit.declarations.of(code[0]) if len(code) == 1 else None
    return declaration is not None and declaration.kind == "parameter" and is_integer(declaration.type)


def _starts_as_number(unit: Unit, values: Values, variable: Declaration, enum: Entry) -> bool:
    text, token = unit.tokens.text, variable.name + 1
    if (
        b"vector" in variable.type
        or b"*" in variable.decorations
        or (variable.kind == "function" and not is_constructed(unit, variable))
    ):
        return False
    while text(token) == b"[":
        token = (unit.brackets.partner(token) or token) + 1
    if text(token) == b"=" and text(token + 1) != b"{":
        return is_number(unit, values, unit.expressions.value_after(token), enum)
    if text(token) in (b"=", b"{", b"(") and (given := unit.calls.split_list(token + (text(token) == b"="))):
        is_zeroed = not given.arguments and not keeps_zero(enum)
        return is_zeroed or any(is_number(unit, values, argument, enum) for argument in given.arguments)
    mentions = unit.tokens.by_text[text(variable.name)] if unit.declarations.is_shared(variable) else ()
    is_emptied = any(
        text(it - 1) in (b":", b",") and text(it + 1) + text(it + 2) in (b"()", b"{}") for it in mentions
    )
    return (is_emptied or unit.declarations.is_static(variable)) and not keeps_zero(enum)


def _is_cast_from_number(unit: Unit, values: Values, type: int, enum: Entry) -> bool:
    """A status may come back from an integer that held it. Another enum may only be cast from itself."""
    operand = _cast_operand(unit, type)
    if operand is None or not operand:
        return operand is not None and not keeps_zero(enum)
    if is_status(enum):
        return is_number(unit, values, operand, enum)
    operand = uncast(unit, operand)
    is_itself = len(operand) == 1 and unit.declarations.of(operand[0]) in values.holders
    is_zero = keeps_zero(enum) and ZERO.fullmatch(b"".join(unit.tokens.words(operand)))
    return not (is_itself or is_zero or names_member(unit, operand, enum))


def _cast_operand(unit: Unit, type: int) -> range | None:
    """`x` in `(T)x`, `T(x)`, `T{x}` or `static_cast<T>(x)`."""
    text, expressions = unit.tokens.text, unit.expressions
    around, lead = (text(type - 1), text(type + 1)), type - 2
    if around == (b"(", b")") and (not unit.tokens.is_name(lead) or text(lead) == b"return"):
        return expressions.operand_after(type + 1) if text(type + 2) not in (b"{", b"const") else None
    opener = type + 2 if around == (b"<", b">") and text(lead).endswith(b"_cast") else type + 1
    closer = unit.brackets.partner(opener) if text(opener) in (b"(", b"{") else None
    is_function_type = closer is not None and (
        text(closer + 1) == b"(" or text(type - 1) in (b"<", b"->", b"operator")
    )
    return None if closer is None or (is_function_type and opener == type + 1) else range(opener + 1, closer)


def number_finding(unit: Unit, token: int, enum: Entry) -> Finding:
    message = f"This depends on the numbers of {enum.name}, and {enum.target} has other ones."
    help = "Keep the value in its own type, and compare it with the named members, using == or !=."
    kind = ENUM_AS_NUMBER if is_status(enum) else ENUM_NUMBER if enum.library == CUDNN else RENUMBERED_ENUM
    return unit.finding(token, kind, message, help, symbol=enum.name)
