"""The structs behind handles that are a `void*` on ROCm. Headers name them so as not to include CUDA's."""

from hipify_dnn._translate.changes import Changes, Claim, Count
from hipify_dnn._translate.registry import Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use, per_unit


@on_uses(Phase.CLAIM, lambda entry: entry.target == "void")
def opaque_struct(unit: Unit, use: Use) -> Changes:
    text, (token, entry) = unit.tokens.text, use
    if text(token - 1) == b"struct":
        stands_alone = text(token + 1) == b";" and text(token - 2) != b"="
        yield unit.replace(range(token - 1, token + 1 + stands_alone), "" if stands_alone else "void")
        yield from (Count(entry.name, "rewrite"), Claim([token]))
    elif text(token + 1) != b"*" and entry.name in _variables(unit):
        yield Claim([token])


@per_unit
def _variables(unit: Unit) -> frozenset[str]:
    """As in `cublasContext* cublasContext;`."""
    uses = unit.uses(lambda entry: entry.target == "void")
    return frozenset(
        entry.name for token, entry in uses if (it := unit.declarations.at(token)) and it.decorations
    )
