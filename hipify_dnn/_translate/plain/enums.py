"""Tests of a status, and integers given for an enum. `numbers` reports the other uses of their numbers."""

from hipify_dnn._core.findings import Finding
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry
from hipify_dnn._tables.plain_codes import ENUM_NUMBER
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.plain.constants import is_compared
from hipify_dnn._translate.plain.knowledge import knowledge_of
from hipify_dnn._translate.plain.variables import INTEGER_TYPES, Variable
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use

_HELP = "Choose among the named members, with a `switch` where a number is read or written."


def _finding(unit: Unit, token: int, enum: Entry) -> Finding:
    message = f"This depends on the numbers of {enum.name}, and {enum.target} has other ones."
    return unit.finding(token, ENUM_NUMBER, message, _HELP)


@on_uses(Phase.CHECK, lambda it: it.enum == STATUS_TYPE and it.value != "0", Only.PLAIN)
def status_test(unit: Unit, use: Use) -> Changes:
    if is_compared(unit, use.token):
        message = f"MIOpen may give another status where cuDNN gives {use.entry.name}."
        yield unit.finding(use.token, ENUM_NUMBER, message, "Test for any status but miopenStatusSuccess.")


def _may_take_enum(entry: Entry) -> bool:
    types = (param.rpartition(" ")[0] for param in entry.params or ())
    has_enum = any(it.endswith("_t") and not it.endswith(("Descriptor_t", "Handle_t")) for it in types)
    return entry.library == CUDNN and not entry.unsupported and has_enum


@on_uses(Phase.CHECK, _may_take_enum, Only.PLAIN)
def integer_argument(unit: Unit, use: Use) -> Changes:
    """C passes an integer for an enum with no cast."""
    known = knowledge_of(unit)
    site = known.site_at(use.token)
    for param, code in zip(
        use.entry.params or (), site.call.arguments if site and site.call else (), strict=False
    ):
        enum = unit.vocabulary.tables.get(param.rpartition(" ")[0])
        if enum and enum.renumbered and len(code) == 1 and not unit.entry_at(code[0]):
            variable, values = known.variables.at(code[0]), known.values.of(code)
            is_number = variable is None and any(isinstance(value, int) for value in values)
            if is_number or (_is_integer(variable) and not all(isinstance(value, str) for value in values)):
                yield _finding(unit, code[0], enum)


def _is_integer(variable: Variable | None) -> bool:
    return variable is not None and not INTEGER_TYPES.isdisjoint(variable.declaration.type)
