"""A project's own `*` and `/` for two vectors, which are ambiguous with the friends of HIP's vector classes.

Where the types and the operator are written out, an attribute makes clang prefer the project's.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.own_overloads import parameter_types
from hipify_dnn._translate.cuda.vectors import HIP_VECTOR, LENGTHS
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_VECTORS = frozenset((*LENGTHS, b"cuComplex", b"cuFloatComplex", b"cuDoubleComplex"))
_FRIENDS = (b"*", b"/")


@dataclass(frozen=True)
class _VectorAlias(NarrowFact):
    name: bytes

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.name,)


@survey(words=_VECTORS)
def _aliases(unit: Unit) -> Iterator[_VectorAlias]:
    text = unit.tokens.text
    for vector in unit.occurrences(_VECTORS):
        if text(vector - 1) == b"typedef" and text(vector + 2) == b";":
            yield _VectorAlias(text(vector + 1))
        elif (text(vector - 3), text(vector - 1), text(vector + 1)) == (b"using", b"=", b";"):
            yield _VectorAlias(text(vector - 2))


@on_file(Phase.CHECK, only=Only.CUDA)
def ambiguous_vector_operators(unit: Unit) -> Changes:
    aliases = {it.name for it in (*_aliases(unit), *unit.inherited(_VectorAlias))}
    for keyword in unit.occurrences([b"operator"]):
        is_written_out = unit.tokens.text(keyword + 1) in _FRIENDS
        if not (is_written_out or _is_given_friend(unit, keyword + 1)):
            continue
        types = parameter_types(unit, keyword + 1)
        unmarked = aliases if is_written_out else aliases | _VECTORS
        if len(types) == 2 and types[0] == types[1] and types[0] in unmarked:
            message = "HIP's vector classes have their own * and /, so a use of this operator is ambiguous."
            yield unit.finding(keyword, HIP_VECTOR, message, "Make it a named function.")


def _is_given_friend(unit: Unit, parameter: int) -> bool:
    """In `#define DEFINE(OP) T operator OP(T a, T b)`, whether the file has `DEFINE(*)` or `DEFINE(/)`."""
    text, line = unit.tokens.text, unit.directives.at(parameter)
    macro = unit.directives.macros.get(line) if line else None
    if not macro or text(parameter) not in (macro.params or ()):
        return False
    calls = filter(None, map(unit.calls.split, unit.occurrences([macro.name])))
    return any(len(it) == 1 and text(it[0]) in _FRIENDS for call in calls for it in call.arguments)
