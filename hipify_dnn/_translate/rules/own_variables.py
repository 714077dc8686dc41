"""Local variables that are named after one of CUDA's types, as in `cudaError_t cudaError`."""

from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.registry import Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use


@on_uses(Phase.FIND, lambda entry: entry.category == "type" and entry.library != CUDNN and entry.target)
def keep_local_variables(unit: Unit, use: Use) -> Changes:
    """Renamed, such a variable would hide its own type: both names become `hipError_t`."""
    variable = None if unit.tokens.text(use.token + 1) == b"::" else unit.declarations.of(use.token)
    if variable and variable.kind == "variable" and unit.declarations.is_local(variable):
        entries = (unit.vocabulary.names.get(word) for word in variable.type)
        types = {*(word.decode("latin-1") for word in variable.type), *(it.target for it in entries if it)}
        if use.entry.target in types:
            yield Claim([use.token])
