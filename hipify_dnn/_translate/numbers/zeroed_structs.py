"""Structs that are zeroed while they hold an enum whose 0 means something else on ROCm."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.numbers.checks import RENUMBERED_ENUM
from hipify_dnn._translate.numbers.values import CONTAINERS, keeps_zero, values_of
from hipify_dnn._translate.numbers.zeroed_containers import is_size_alone, makes_zeros
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_EMPTY = ([b"{", b"}"], [b"(", b")"], [b"{", b"0", b"}"])
_ZEROES = (b"memset", b"calloc", b"bzero")


@dataclass(frozen=True)
class UnsetMember(NarrowFact):
    """A member of such an enum that its struct gives no value."""

    struct: bytes
    name: bytes
    enum: str

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.struct,)


@survey(lambda entry: entry.renumbered and not keeps_zero(entry))
def unset_members(unit: Unit) -> Iterator[UnsetMember]:
    text = unit.tokens.text
    for member, enum in values_of(unit).holders.items():
        opener = unit.brackets.enclosing(member.name)
        is_unset = (
            member.kind == "variable" and text(member.name + 1) in (b";", b",") and not member.decorations
        )
        # Any algorithm gives the same results.
        zero_matters = not keeps_zero(enum) and not enum.plain_details.is_choice
        if is_unset and zero_matters and opener >= 0 and not unit.declarations.is_local(member):
            names = map(unit.declarations.at, (opener - 1, (unit.brackets.partner(opener) or opener) + 1))
            yield from (
                UnsetMember(text(it.name), text(member.name), enum.name)
                for it in names
                if it and it.kind == "type"
            )


@on_file(Phase.CHECK, only=Only.CUDA)
def zeroed_struct(unit: Unit) -> Changes:
    """Zeroing is harmless in a file that also sets the member, as a constructor or an assignment does."""
    for member in {*unset_members(unit), *unit.inherited(UnsetMember)}:
        if not any(unit.tokens.text(it + 1) in (b"=", b"(", b"{") for it in unit.occurrences([member.name])):
            name = member.name.decode("utf-8", "replace")
            message = f"This zeroes {name}, and 0 is another {member.enum} on ROCm."
            for token in _zeroings(unit, member.struct):
                yield unit.finding(
                    token, RENUMBERED_ENUM, message, "Set it to a named member.", symbol=member.enum
                )


def _zeroings(unit: Unit, struct: bytes) -> Iterator[int]:
    for token in unit.occurrences([struct]):
        variable = unit.declarations.at(token + 1)
        if variable and variable.kind == "variable":
            is_zeroed = (
                _is_empty_initialiser(unit, token + 2)
                or _is_static(unit, variable)
                or _is_cleared(unit, variable)
            )
        else:
            is_zeroed = (
                (_is_empty_initialiser(unit, token + 1) and not unit.declarations.at(token))
                or _is_in_zeroing(unit, token)
                or _fills_container(unit, token)
            )
        if is_zeroed:
            yield token


def _fills_container(unit: Unit, struct: int) -> bool:
    """As `vector<S> all(n)` and `new S[n]()` do."""
    is_element = unit.tokens.text(struct - 2) in CONTAINERS and unit.declarations.at(struct + 2)
    values = values_of(unit)
    return makes_zeros(unit, values, struct) or bool(is_element and is_size_alone(unit, values, struct + 3))


def _is_empty_initialiser(unit: Unit, first: int) -> bool:
    first += unit.tokens.text(first) == b"="
    return any(unit.tokens.words(range(first, first + len(words))) == words for words in _EMPTY)


def _is_static(unit: Unit, variable: Declaration) -> bool:
    return unit.tokens.text(variable.name + 1) == b";" and unit.declarations.is_static(variable)


def _is_cleared(unit: Unit, variable: Declaration) -> bool:
    mentions = unit.tokens.by_text[unit.tokens.text(variable.name)]
    return any(_is_in_zeroing(unit, it) and unit.declarations.of(it) == variable for it in mentions)


def _is_in_zeroing(unit: Unit, token: int) -> bool:
    opener = unit.brackets.enclosing(token)
    return any(unit.tokens.text(it - 1) in _ZEROES for it in (opener, unit.brackets.enclosing(opener)))
