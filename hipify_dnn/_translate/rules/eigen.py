"""Eigen's code for GPUs, which serves HIP from Eigen 3.4 on."""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS, UNSUPPORTED_CUDA
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

_HELP = "Build with Eigen 3.4 or later."
# Only Eigen 3.3 has that file. Without the test, the build stops at an include of CUDA's runtime.
_FOR_HIP = b"""\
#if __has_include(<Eigen/src/Core/arch/CUDA/PacketMathHalf.h>)
#error "HIP needs Eigen 3.4 or later, and an older one is on the include path."
#endif
#define EIGEN_USE_HIP 1
"""


@on_words(Phase.EDIT, [b"EIGEN_USE_GPU"], Only.CUDA)
def eigen_on_hip(unit: Unit, token: int) -> Changes:
    """With this switch alone, Eigen includes CUDA's runtime. Ported build files define the other one too."""
    line = unit.directives.at(token)
    if line and unit.tokens.text(token - 1) == b"define" and b"EIGEN_USE_HIP" not in unit.macro_names:
        yield Replacement.insertion(line.start, _FOR_HIP.replace(b"\n", unit.text.newline_at(line.start)))
        yield unit.finding(token, BEHAVIOUR_DIFFERS, "Eigen supports HIP from version 3.4 on.", _HELP)


@on_words(Phase.EDIT, [b"CudaStreamDevice"], Only.CUDA)
def old_stream_device(unit: Unit, token: int) -> Changes:
    if b"Eigen" in unit.tokens.by_text and b"GpuStreamDevice" not in unit.tokens.by_text:
        yield unit.rename(token, "GpuStreamDevice")
        if token == unit.occurrences([b"CudaStreamDevice"])[0]:
            message = "This is Eigen 3.3, whose GPU code is only for CUDA. It gets its name in Eigen 3.4."
            yield unit.finding(token, UNSUPPORTED_CUDA, message, _HELP)


@on_words(Phase.CHECK, [b"EIGEN_WORLD_VERSION"], Only.CUDA)
def old_copy_of_eigen(unit: Unit, token: int) -> Changes:
    """Its declarations and definitions differ in `__device__`, which only nvcc accepts."""
    is_for_cuda_only = unit.tokens.text(token - 1) == b"define" and b"EIGEN_HIPCC" not in unit.tokens.by_text
    if is_for_cuda_only and unit.source.is_compiled_by_nvcc and b"EIGEN_COMP_GNUC" in unit.macro_names:
        message = "A .cu file includes this copy of Eigen, which is too old for a HIP compiler."
        yield unit.finding(token, UNSUPPORTED_CUDA, message, _HELP)
