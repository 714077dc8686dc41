"""Headers that programs often include without needing them. Their names are reported where they are used."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.shared_kinds import UNSUPPORTED_CUDA
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_BLAS_XT_NAME = re.compile(rb"cublasXt[A-Z]\w*|CUBLASXT_\w+")
# Projects have names of their own in this style, such as cublasLtCheck and CUBLASLT_WORKSPACE_SIZE.
_BLAS_LT_NAME = re.compile(
    rb"cublasLt(?:Batch|Cluster|Disable|Emulation|Get|Grouped|Heuristics|Integer|Logger|Mat|Numerical)\w*"
    rb"|CUBLASLT_(?:ALGO|BATCH|CLUSTER|EMULATION|GROUPED|INTEGER|MATMUL|MATRIX|NUMERICAL|SEARCH)_\w+"
)
_NPP_NAME = re.compile(rb"Npp[ip]?[A-Z0-9]\w*|NPPI?_\w+")


@dataclass(frozen=True)
class IncludesNppDefinitions(NarrowFact):
    pass


@survey(words=[b"nppdefs"])
def includes_definitions(unit: Unit) -> Iterator[IncludesNppDefinitions]:
    if any(header.text == "nppdefs.h" for _, header in unit.directives.includes):
        yield IncludesNppDefinitions()


@on_file(Phase.CHECK, only=Only.CUDA, fragments=(b"Npp", b"NPP"))
def other_npp_names(unit: Unit) -> Changes:
    """Of nppdefs.h the tables have the limits of types. NPP's other headers are reported themselves."""
    if unit.inherited(IncludesNppDefinitions) or any(includes_definitions(unit)):
        message = "Of NPP, hipify-dnn ports only the limits of types."
        for token in _first_uses(unit, _NPP_NAME):
            yield unit.finding(token, UNSUPPORTED_CUDA, message, "Use a type or constant of your own.")


@on_file(Phase.CHECK, only=Only.CUDA, fragments=(b"cublasLt", b"cublasXt", b"CUBLASLT_", b"CUBLASXT_"))
def blas_extensions(unit: Unit) -> Changes:
    for token in _first_uses(unit, _BLAS_XT_NAME):
        yield unit.finding(token, UNSUPPORTED_CUDA, "hipify-dnn does not port cuBLASXt.", "Use cublasGemmEx.")
    for token in _first_uses(unit, _BLAS_LT_NAME):
        message = "hipify-dnn does not port this part of cuBLASLt."
        help = (
            "Leave it out if it only tunes or logs. Port grouped, FP8 and FP4 products to hipBLASLt by hand."
        )
        yield unit.finding(token, UNSUPPORTED_CUDA, message, help)


def _first_uses(unit: Unit, name: re.Pattern[bytes]) -> list[int]:
    """One for each `#if` branch stands for the rest."""
    mentions = unit.occurrences(word for word in unit.tokens.by_text if name.fullmatch(word))
    declarations = unit.declarations
    foreign = [
        it
        for it in mentions
        if not (unit.entry_at(it) or declarations.of(it) or declarations.is_qualified(it))
    ]
    return sorted({unit.branch_at(token): token for token in reversed(foreign)}.values())
