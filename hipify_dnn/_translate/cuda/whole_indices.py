"""`threadIdx` and the other indices as whole values. CUDA's convert to `uint3`, and HIP's only to `dim3`."""

from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.device_code import (
    DIALECT_HEADER,
    amd_branches,
    device_functions,
    head_of,
    is_cuda_device_code,
)
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_INDICES = (b"threadIdx", b"blockIdx")
_SIZES = (b"blockDim", b"gridDim")
_MACRO = "HIPIFY_DNN_WHOLE"
_BEFORE_VALUES = (b"=", b"(", b",", b"{", b"return", b"?", b":")
_AFTER_VALUES = (b";", b")", b",", b"}", b":")


@on_file(Phase.EDIT, only=Only.DEVICE_CODE)
def whole_index(unit: Unit) -> Changes:
    text = unit.tokens.text
    for token in unit.occurrences((*_INDICES, *_SIZES)):
        if text(token - 1) not in _BEFORE_VALUES or text(token + 1) not in _AFTER_VALUES:
            continue
        if _is_builtin(unit, token) and not _is_macro_argument(unit, token):
            name, head = text(token).decode(), unit.tokens.words(head_of(unit, token))
            if unit.settings.plain:
                if b"uint3" in head:
                    yield unit.rename(token, f"make_uint3({name}.x, {name}.y, {name}.z)")
            elif b"dim3" not in head and (text(token) in _INDICES or b"uint3" in head):
                yield unit.rename(token, f"{_MACRO}({name})")
                yield Include(DIALECT_HEADER, unit.tokens.starts[token])


def _is_builtin(unit: Unit, token: int) -> bool:
    is_cudas = is_cuda_device_code(unit) and unit.branch_at(token) not in amd_branches(unit)
    return is_cudas and token in device_functions(unit) and not unit.declarations.of(token)


def _is_macro_argument(unit: Unit, token: int) -> bool:
    """The macro may paste it, or be ours."""
    callee = unit.calls.callee_of(token, token)
    return callee is not None and unit.tokens.text(callee).isupper()
