"""Names of cuDNN's API that a file defines itself: overloads, wrappers, and stand-ins for removed calls."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.version import MAJOR_VERSIONS
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.registry import NarrowFact, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit, Use, per_unit


@dataclass(frozen=True)
class StandIn(NarrowFact):
    """The project's own version of a name that the chosen cuDNN version lacks."""

    name: str


@on_file(Phase.FIND)
def keep_stand_ins(unit: Unit) -> Changes:
    """They stay the user's, since the bridge has every version's names.

    Any other definition is translated like cuDNN's own name, so that it still overloads it or wraps it.
    """
    yield Claim(unit.occurrences({it.name.encode() for it in (*stand_ins(unit), *unit.inherited(StandIn))}))


@survey(lambda entry: entry.library == CUDNN and entry.versions != MAJOR_VERSIONS)
def stand_ins(unit: Unit) -> Iterator[StandIn]:
    liveness, major = Liveness(unit.vocabulary.macros), unit.vocabulary.version.major
    for use in unit.uses(lambda entry: entry.library == CUDNN and major not in entry.versions):
        if (
            _declares(unit, use)
            and not liveness.is_dead(unit.branch_at(use.token))
            and not _overloads(unit, use)
        ):
            yield from map(StandIn, (use.entry.name, *use.entry.members))


@per_unit
def defined_names(unit: Unit) -> frozenset[str]:
    """The functions that the file defines, of those whose calls could be rewritten."""
    uses = unit.uses(lambda entry: entry.library == CUDNN and entry.kind == "rewrite")
    return frozenset(
        use.entry.name for use in uses if _declares(unit, use) and unit.declarations.has_body(use.token)
    )


def _overloads(unit: Unit, use: Use) -> bool:
    """Whether the first parameter has a type of the user's. Other files may declare and call it."""
    call = unit.calls.split(use.token) if use.entry.category == "function" else None
    words = unit.tokens.words(call.arguments[0]) if call and call.arguments else [b"void"]
    return not any(word in (b"void", b"...") or word in unit.vocabulary.names for word in words)


def _declares(unit: Unit, use: Use) -> bool:
    declaration = unit.declarations.at(use.token)
    if declaration is None or declaration.kind != use.entry.category or use.entry.tag_of:
        return False
    # After a macro without a semicolon, a call looks like a prototype.
    return declaration.kind == "type" or not unit.declarations.is_local(declaration)
