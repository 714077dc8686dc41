"""Makes cudnn_frontend's own headers compile. Its engines of run-time kernels get stand-ins that refuse."""

import re

from hipify_dnn._tables import Entry
from hipify_dnn._translate.changes import Changes, Claim, Include
from hipify_dnn._translate.frontend import is_frontend
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.rules.names import is_tested_for_definition
from hipify_dnn._translate.unit import Unit
from hipify_dnn._translate.vocabulary import DYNAMIC_FRONTEND, NEVER_DEFINED

_HEADER = "hipify_dnn_frontend.h"
_RUN_TIME_KERNELS = re.compile(
    r"cuda(?:Library|Kernel_t|KernelSet|LaunchKernel|GetDriverEntryPoint|DriverEntryPoint|EnableDefault)"
    r"|cu(?:Library|Kernel|LaunchKernel|TensorMap)|CU(?:library|kernel|tensorMap|_TENSOR_MAP_)"
)
_ABSENT = {"function": "hipifyDnnRefuseKernel", "type": "hipifyDnnAbsent", "constant": "hipifyDnnAbsent()"}
_STAND_INS = {
    "cudaDeviceGetAttribute": "hipifyDnnFrontendDeviceAttribute",
    "cudaGetDeviceProperties": "hipifyDnnFrontendDeviceProperties",
    "cudaGetDeviceProperties_v2": "hipifyDnnFrontendDeviceProperties",
    "cudaUserObjectCreate": "hipUserObjectCreate",  # A macro makes the call, with the C function's arguments.
    "nvrtcGetErrorString": "hipifyDnnWhyNoCompiler",
}


@on_file(Phase.FIND, only=Only.BRIDGE | Only.CUDA)
def frontend_stand_ins(unit: Unit) -> Changes:
    for token, entry in unit.uses(_stand_in) if is_frontend(unit) else ():
        yield Claim([token])
        yield unit.rename(token, _stand_in(entry))
        yield Include(_HEADER, unit.tokens.starts[token])


def _stand_in(entry: Entry) -> str:
    if entry.name in _STAND_INS:
        return _STAND_INS[entry.name]
    if entry.category == "function" and entry.name.startswith("nvrtc"):
        return "hipifyDnnRefuseCompiling"
    return _ABSENT[entry.category] if _RUN_TIME_KERNELS.match(entry.name) else ""


@on_file(Phase.EDIT, [DYNAMIC_FRONTEND], Only.BRIDGE)
def frontend_is_linked(unit: Unit) -> Changes:
    """With that macro the frontend would open NVIDIA's libraries by name."""
    for token in unit.occurrences([DYNAMIC_FRONTEND]):
        directive = unit.directives.at(token)
        if is_tested_for_definition(unit.tokens, token) or (directive and directive.name in (b"if", b"elif")):
            yield unit.rename(token, NEVER_DEFINED.decode())
