"""`auto [x, y] = v`. CUDA's vectors are plain structs, while HIP's classes keep their members in a union."""

from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.vector_initialisers import shows_vector, vector_lengths
from hipify_dnn._translate.cuda.vectors import HIP_VECTOR, KEEPS_HIPS_VECTORS, sees_cudas_vectors
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_HEADER = "hipify_dnn_structured_bindings.h"


@on_file(Phase.EDIT, only=Only.CUDA)
def structured_bindings(unit: Unit) -> Changes:
    text = unit.tokens.text
    openers = [it + 1 + (text(it + 1) in (b"&", b"&&")) for it in unit.occurrences([b"auto"])]
    closers = [unit.brackets.partner(it) or it for it in openers if text(it) == b"["]
    if not (closers and unit.tokens.has_any(vector_lengths(unit)) and sees_cudas_vectors(unit)):
        return
    for closer in closers:
        value = unit.expressions.value_after(closer + 1)
        if not unit.settings.plain:
            yield Include(_HEADER, unit.tokens.starts[closer])
        elif value and shows_vector(unit, value):
            message = "ROCm 6's vector classes cannot be bound to names."
            yield unit.finding(closer, HIP_VECTOR, message, "Read the members by name.", symbol="auto")
            yield KEEPS_HIPS_VECTORS
