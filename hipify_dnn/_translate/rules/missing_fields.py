"""Fields that HIP's structs lack, or have in another order."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS, UNSUPPORTED_CUDA
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, on_uses, survey
from hipify_dnn._translate.unit import Unit, Use


@dataclass(frozen=True, order=True)
class IncompleteStruct(NarrowFact):
    name: str
    lacks: tuple[str, ...]

    @property
    def words(self) -> tuple[bytes, ...]:
        return tuple(map(str.encode, self.lacks))


@survey(lambda entry: entry.lacks)
def incomplete_structs(unit: Unit) -> Iterator[IncompleteStruct]:
    return (IncompleteStruct(entry.name, entry.lacks) for entry in unit.entries if entry.lacks)


@on_file(Phase.CHECK, only=Only.CUDA)
def missing_field(unit: Unit) -> Changes:
    for name in sorted({it.name for it in (*incomplete_structs(unit), *unit.inherited(IncompleteStruct))}):
        entry = unit.vocabulary.tables[name]
        for field in map(str.encode, entry.lacks):
            mentions = unit.occurrences([field])
            is_own_member = any(_is_member(unit, token) for token in mentions)
            for token in mentions:
                if unit.tokens.text(token - 1) in (b".", b"->") and _may_be_of(
                    unit, token, name, is_own_member
                ):
                    message = f"{entry.target} has no field {field.decode()}."
                    yield unit.finding(
                        token, UNSUPPORTED_CUDA, message, "Keep it in a branch that only NVIDIA builds."
                    )


def _is_member(unit: Unit, token: int) -> bool:
    declaration = unit.declarations.at(token)
    return declaration is not None and not unit.declarations.is_local(declaration)


def _may_be_of(unit: Unit, field: int, struct: str, is_own_member: bool) -> bool:
    """If the owner's type does not show, a name of several words is taken to be the struct's."""
    owner = unit.declarations.of(field - 2)
    if owner and b"auto" not in owner.type:
        return struct.encode() in owner.type
    return not is_own_member and not unit.tokens.text(field).islower()


@on_uses(Phase.CHECK, lambda entry: entry.reordered)
def initialised_by_position(unit: Unit, use: Use) -> Changes:
    text, token = unit.tokens.text, use.token + 1 + unit.tokens.is_identifier(use.token + 1)
    opener = token + (text(token) == b"=")
    values = unit.calls.split_list(opener) if text(opener) == b"{" and text(opener + 1) != b"." else None
    if values and len(values.arguments) > 1:
        message = f"{use.entry.target} has its fields in another order."
        yield unit.finding(use.token, BEHAVIOUR_DIFFERS, message, "Set them by name.", "error")
