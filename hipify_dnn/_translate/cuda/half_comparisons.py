"""Operators on half and bfloat16 whose HIP versions give other answers. A header mends them, but not under
`--plain`."""

from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_SCALARS = frozenset((b"half", b"__half"))
_PAIRS = frozenset((b"half2", b"__half2", b"nv_bfloat162", b"__nv_bfloat162"))
_TYPES = dict.fromkeys((b"<=", b">="), _SCALARS | _PAIRS) | dict.fromkeys((b"<", b">", b"!="), _PAIRS)


@on_file(Phase.CHECK, only=Only.DEVICE_CODE | Only.PLAIN)
def half_comparison(unit: Unit) -> Changes:
    if not unit.tokens.has_any(_SCALARS | _PAIRS) or not is_cuda_device_code(unit):
        return
    for sign in unit.occurrences(_TYPES):
        operands = unit.expressions.operand_before(sign), unit.expressions.operand_after(sign)
        if any(_TYPES[unit.tokens.text(sign)].intersection(_value_type(unit, it)) for it in operands):
            message = "HIP's operator gives another answer for a NaN, or for pairs whose members disagree."
            yield unit.finding(sign, BEHAVIOUR_DIFFERS, message, "Compare the values as floats.", "error")


def _value_type(unit: Unit, operand: range) -> tuple[bytes, ...]:
    """Of `name`, or of `name[index]`."""
    declaration = unit.declarations.of(operand[0]) if operand else None
    if declaration is None or declaration.kind == "function":
        return ()
    is_element = len(operand) > 1 and unit.brackets.partner(operand[1]) == operand[-1]
    is_value = len(operand) == 1 and b"*" not in declaration.decorations
    return declaration.type if is_element or is_value else ()
