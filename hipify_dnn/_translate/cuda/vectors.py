"""Gives `float4` and the other vector types CUDA's meaning, through a header that makes them plain structs.

ROCm's libraries take and return HIP's vector classes, so a project that passes vectors to one keeps those.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.changes import Changes, Confirm, Include
from hipify_dnn._translate.cuda.device_code import amd_branches
from hipify_dnn._translate.headers import header_entry
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit, per_unit

HIP_VECTOR = FindingKind(
    "CUDA014",
    "hip-vector",
    "error",
    "HIP's vector classes repeat a single initial value in every member, have no designated initialisers, "
    "have operators of their own, and align double4 to 32 bytes. This is reported under --plain, and where a "
    "project keeps HIP's classes because it uses them with complex numbers, textures, Thrust or another "
    "library.",
)
KEEPS_HIPS_VECTORS = Confirm(HIP_VECTOR.code, "")

_INTEGERS = ("char", "short", "int", "long", "longlong")
_ELEMENTS = (*(sign + it for it in _INTEGERS for sign in ("", "u")), "float", "double")
LENGTHS = {f"{element}{length}".encode(): length for element in _ELEMENTS for length in (2, 3, 4)}

_HEADER = "hipify_dnn_vectors.h"
_NAMES = (*LENGTHS, *(b"make_" + it for it in LENGTHS))
_STEMS = b"""cuda cuda_runtime cuda_runtime_api cudnn cuda_fp16 cuda_bf16 cublas_v2 curand cufft cuComplex
    vector_types vector_functions hipify_dnn_vectors""".split()
# Both spellings, so that a second run over a tree that was ported in place decides the same.
_SHARING_WORD = re.compile(
    rb"(make_)?(cu|hip|cufft|hipfft)(Float|Double)?Complex|(cuda|hip)CreateChannelDesc|texture"
    rb"|(tex|surf)([123]D|Cubemap)\w*|(cu|hip)rand\w*[24](_double)?|HIP_vector_type"
    rb"|__(half2|bfloat162)2float2|__float22(half2|bfloat162)_rn"
)
_SHARING_HEADER = re.compile(
    r"(^|/)((thrust|cub|hipcub|rocprim|Eigen|torch|ATen|c10|cutlass|opencv2/core/cuda|opencv2/cudev)/"
    r"|(cu|hip)(rand_kernel|fft|sparse|solver)|hip_cooperative_groups|[nr]ccl\.h)"
)


@dataclass(frozen=True)
class _IncludesCuda(NarrowFact):
    pass


@survey(words=_STEMS)
def _cuda_headers(unit: Unit) -> Iterator[_IncludesCuda]:
    headers = (header for _, header in unit.directives.includes)
    if any(header_entry(unit, it) or it.text.startswith("hipify_dnn_") for it in headers):
        yield _IncludesCuda()


@per_unit
def sees_cudas_vectors(unit: Unit) -> bool:
    """Other libraries, and programs with no GPU, have types of the same names."""
    is_for_nvcc = unit.has_device_code and not unit.mentions_hip
    has_cuda_names = any(not entry.also_in_hip for entry in unit.entries)
    return is_for_nvcc or has_cuda_names or any(_cuda_headers(unit)) or bool(unit.inherited(_IncludesCuda))


@on_file(Phase.EDIT, _NAMES, Only.CUDA | Only.BRIDGE, fragments=(b"hip/", b"hipify_dnn_"))
def use_plain_vectors(unit: Unit) -> Changes:
    mentions = [it for it in unit.occurrences(_NAMES) if not _is_variable(unit, it)]
    is_ported = any(header.text == _HEADER for _, header in unit.directives.includes)
    is_cudas = bool(mentions) and (is_ported or sees_cudas_vectors(unit))
    if any(not is_cudas or _is_another_type(unit, it) for it in mentions) or _shares_vectors(unit):
        yield KEEPS_HIPS_VECTORS
    shared = [it for it in mentions if not _is_another_type(unit, it)] if is_cudas else []
    yield from (Include(_HEADER, unit.tokens.starts[it]) for it in (*shared[:1], *shared[-1:]))


def _is_variable(unit: Unit, token: int) -> bool:
    declaration = unit.declarations.of(token)
    is_member = unit.tokens.text(token - 1) in (b".", b"->")
    return is_member or (declaration is not None and declaration.kind in ("variable", "parameter"))


def _is_another_type(unit: Unit, token: int) -> bool:
    declaration = unit.declarations.at(token)
    is_declared = declaration is not None and declaration.kind in ("type", "macro")
    return is_declared or unit.declarations.is_qualified(token) or unit.branch_at(token) in amd_branches(unit)


def _shares_vectors(unit: Unit) -> bool:
    if not (unit.entries or unit.has_device_code or unit.mentions_hip or any(_cuda_headers(unit))):
        return False
    headers = (it.text for _, it in unit.directives.includes if not unit.source.is_own_header(it.text))
    words = (it for it in filter(_SHARING_WORD.fullmatch, unit.tokens.by_text) if _is_used(unit, it))
    return any(map(_SHARING_HEADER.search, headers)) or any(words)


def _is_used(unit: Unit, word: bytes) -> bool:
    return any(word != b"texture" or unit.tokens.text(it + 1) == b"<" for it in unit.occurrences([word]))
