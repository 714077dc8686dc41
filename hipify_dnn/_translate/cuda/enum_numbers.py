"""Enums of CUDA's libraries whose members have other numbers on ROCm."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use

RENUMBERED_ENUM = FindingKind(
    "CUDA007",
    "renumbered-enum",
    "warning",
    "An integer is cast to an enum whose members have other numbers on ROCm: CUBLAS_OP_T is 1, HIPBLAS_OP_T "
    "is 112. That is right only if the integer came from a named member. A literal number is an error.",
)


@on_uses(Phase.CHECK, lambda entry: entry.renumbered and entry.library != CUDNN)
def cast_from_number(unit: Unit, use: Use) -> Changes:
    tokens, (token, entry) = unit.tokens, use
    operand = cast_operand(tokens, token)
    if operand is not None and not unit.entry_at(operand):
        is_number = tokens.is_literal(operand) and tokens.text(operand + 1) in (b")", b",", b";")
        message = f"The members of {entry.target} have other numbers than those of {entry.name}."
        help = "Choose among the named members instead of casting."
        yield unit.finding(token, RENUMBERED_ENUM, message, help, "error" if is_number else None)


def cast_operand(tokens: Tokens, type_name: int) -> int | None:
    """The first name or number of `x` in `(T)x`, `T(x)` or `static_cast<T>(x)`."""
    around, lead = (tokens.text(type_name - 1), tokens.text(type_name + 1)), type_name - 2
    is_c_cast = around == (b"(", b")") and (not tokens.is_name(lead) or tokens.text(lead) == b"return")
    is_named_cast = around == (b"<", b">") and tokens.text(lead) == b"static_cast"
    if not (is_c_cast or is_named_cast or around[1] == b"("):
        return None
    operand = type_name + 2
    while tokens.text(operand) in (b"(", b"-", b"!"):
        operand += 1
    return operand if tokens.is_name(operand) or tokens.text(operand)[:1].isdigit() else None
