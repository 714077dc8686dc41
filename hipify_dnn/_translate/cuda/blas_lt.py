"""Whether the project calls cuBLASLt. CMake files need not say so, since CUDA::cublas brings it along."""

from hipify_dnn._translate.changes import Changes, Confirm
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

USES_BLAS_LT = Confirm("", "cuBLASLt")

# Both spellings, so that a second run over a tree that was ported in place decides the same.
_PREFIXES = (b"cublasLt", b"hipifyDnnLt")


@on_file(Phase.CHECK, only=Only.CUDA | Only.BRIDGE, fragments=_PREFIXES)
def note_use(unit: Unit) -> Changes:
    """Many files include its header and call nothing of it."""
    if any(word.startswith(_PREFIXES) and word not in _PREFIXES for word in unit.tokens.by_text):
        yield USES_BLAS_LT
