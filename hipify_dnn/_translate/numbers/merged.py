"""Tests for a constant that becomes the same name as another one which the project uses."""

from hipify_dnn._core.shared_kinds import MERGED_COMPARISON
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes, Confirm
from hipify_dnn._translate.numbers.contexts import Role
from hipify_dnn._translate.numbers.values import is_status, values_of
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit


@on_file(Phase.CHECK, only=Only.CUDA)
def merged_comparison(unit: Unit) -> Changes:
    """The finding stands only if some file gives one of the other constants to the project's own code."""
    for code, enum, context, _ in values_of(unit).all:
        token = code[-1]
        entry = unit.entry_at(token)
        # `--plain` has a rule of its own for cuDNN's.
        if entry is None or is_status(enum) or entry.library == CUDNN:
            continue
        others = [name for name in unit.vocabulary.names_for(entry.target) if name != entry.name]
        is_tested = context.role is Role.COMPARED or (
            context.role is Role.LABEL and not _is_in_row(unit, token)
        )
        if others and is_tested:
            message = f"{entry.name} becomes {entry.target}, as does another constant that the project uses."
            yield unit.finding(token, MERGED_COMPARISON, message, "Keep the choice in a type of your own.")
        elif context.role in (Role.GIVEN, Role.PASSED_ON) and not (
            context.callee and unit.entry_at(context.callee)
        ):
            yield from (Confirm(MERGED_COMPARISON.code, name) for name in others)


def _is_in_row(unit: Unit, label: int) -> bool:
    """Whether a neighbouring label becomes the same name, so that the two share their code anyway."""
    own, neighbours = unit.entry_at(label), filter(None, map(unit.entry_at, (label - 3, label + 3)))
    return own is not None and any(neighbour.target == own.target for neighbour in neighbours)
