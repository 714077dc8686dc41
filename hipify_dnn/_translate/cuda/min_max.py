"""CUDA's global `min` and `max`. They are not in the tables, or most C++ files would have to be lexed."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.calls import is_called
from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.device_code import device_functions, is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

HOST_MIN_MAX = FindingKind(
    "CUDA011",
    "host-min-max",
    "warning",
    "In host code HIP declares the global min and max for int only, so they silently truncate a float or a "
    "size_t. This is reported under --plain; otherwise one of the bridge's headers adds CUDA's overloads.",
)


_HEADER = "hipify_dnn_dialect.h"
_NAMES = (b"min", b"max")


@on_words(Phase.EDIT, _NAMES, Only.DEVICE_CODE | Only.BRIDGE)
def include_overloads(unit: Unit, token: int) -> Changes:
    if _is_cudas(unit, token):
        yield Include(_HEADER, unit.tokens.starts[token])
        # The call may be in a macro, which any later line can use.
        yield Include(_HEADER, len(unit.data) - 1)


@on_words(Phase.CHECK, _NAMES, Only.DEVICE_CODE | Only.PLAIN)
def host_min_max(unit: Unit, token: int) -> Changes:
    if _is_cudas(unit, token) and token not in device_functions(unit):
        name = unit.tokens.text(token).decode()
        message = f"In host code, HIP's {name} converts its arguments to int."
        yield unit.finding(token, HOST_MIN_MAX, message, f"Write std::{name}, unless both are int.")


def _is_cudas(unit: Unit, token: int) -> bool:
    is_own = unit.tokens.text(token) in unit.macro_names or unit.declarations.is_qualified(token)
    return is_called(unit.tokens, token) and not is_own and is_cuda_device_code(unit)
