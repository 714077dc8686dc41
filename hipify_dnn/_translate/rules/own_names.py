"""Names of cuDNN's API that a file defines itself: overloads, wrappers, and stand-ins for removed calls."""

from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.unit import Unit, Use, per_unit


@on_file(Phase.FIND)
def keep_stand_ins(unit: Unit) -> Changes:
    """A stand-in for what the chosen version lacks stays the user's, since the bridge has every version's.

    Any other definition is translated like cuDNN's own name, so that it still overloads it or wraps it.
    """
    liveness, major = Liveness(unit.vocabulary.macros), unit.vocabulary.version.major
    stand_ins: set[str] = set()
    for use in unit.uses(lambda entry: entry.library == CUDNN and major not in entry.versions):
        if (
            _defines(unit, use)
            and not liveness.is_dead(unit.branch_at(use.token))
            and not _overloads(unit, use)
        ):
            stand_ins.update((use.entry.name, *use.entry.members))
    yield Claim(unit.occurrences(map(str.encode, stand_ins)))


@per_unit
def defined_names(unit: Unit) -> frozenset[str]:
    """The functions that the file defines, of those whose calls could be rewritten."""
    uses = unit.uses(lambda entry: entry.library == CUDNN and entry.kind == "rewrite")
    return frozenset(use.entry.name for use in uses if _defines(unit, use))


def _overloads(unit: Unit, use: Use) -> bool:
    """Whether the first parameter has a type of the user's. Other files may declare and call it."""
    call = unit.calls.split(use.token) if use.entry.category == "function" else None
    words = unit.tokens.words(call.arguments[0]) if call and call.arguments else [b"void"]
    return not any(word in (b"void", b"...") or word in unit.vocabulary.names for word in words)


def _defines(unit: Unit, use: Use) -> bool:
    declaration = unit.declarations.at(use.token)
    if declaration is None or declaration.kind != use.entry.category:
        return False
    return unit.declarations.has_body(use.token) if declaration.kind == "function" else not use.entry.tag_of
