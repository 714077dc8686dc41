"""Programs that use cudnn_frontend: whether it is translated with them, and what they ask of it in vain."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import Severity
from hipify_dnn._core.shared_kinds import OUTSIDE_FRONTEND, UNSUPPORTED_ARGUMENT, UNSUPPORTED_CUDNN
from hipify_dnn._syntax.calls import is_called
from hipify_dnn._syntax.directives import HeaderName
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.frontend import NAMESPACE, is_frontend
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, on_words, survey
from hipify_dnn._translate.rules.fixed_values import is_always
from hipify_dnn._translate.unit import Unit, per_unit

_MAIN_HEADER = "cudnn_frontend.h"
_HOW_TO_PORT = (
    "Port it with `hipify-dnn translate FRONTEND/include -o DIR/include`, and compile with "
    "-IDIR/include. Or put it in the project, as `git submodule update --init` does, and translate again."
)
_TESTS = (b"case", b"==", b"!=")
_VECTOR_SETTERS = b"set_vector_count_and_dimension setVectorCountAndDimension setVectorCountandDimension"


def _by_name(features: dict[str, bytes]) -> dict[bytes, str]:
    return {name: feature for feature, names in features.items() for name in names.split()}


_METHODS = _by_name(
    {
        "FP8 attention": b"sdpa_fp8 sdpa_fp8_backward matmul_fp8",
        "block scales": b"block_scale_quantize block_scale_dequantize",
        "paged caches": b"set_paged_attention_k_table set_paged_attention_v_table paged_cache_load",
        "ragged offsets": b"set_ragged_offset setRaggedOffset set_cu_seq_len_q set_cu_seq_len_kv",
        "block masks": b"set_block_mask",
        "mixtures of experts": b"moe_grouped_matmul moe_grouped_matmul_bwd",
        "statistics across GPUs": b"set_peer_stats setPeerStatTensor addPeerStatTensor",
        "shape overrides": b"set_override_shape_enabled",
        "vectorized tensors": _VECTOR_SETTERS,
        "demanding a note of an engine, which leaves none": b"select_numeric_notes select_behavior_notes",
        "concatenation": b"concatenate",
        "batch norm in separate steps": b"genstats bn_finalize dbn_weight",
        "graphs that fill a CUDA graph": b"populate_cuda_graph update_cuda_graph",
        "the nodes of cuDNN 9.21 and later": b"rope rope_backward custom_reduction set_group_offset",
    }
)
# With this first argument they ask for nothing.
_IDLE_ARGUMENTS = {b"set_override_shape_enabled": b"false", **dict.fromkeys(_VECTOR_SETTERS.split(), b"1")}
_ENUMERATORS = {
    b"DataType_t": _by_name(
        {
            "FP8": b"FP8_E4M3 FP8_E5M2 FP8_E8M0 FAST_FLOAT_FOR_FP8",
            "four-bit types": b"FP4_E2M1 INT4",
            "vectorized tensors": b"INT8x4 UINT8x4 INT8x32",
            "unsigned types": b"UINT8 UINT32",
            "complex numbers": b"COMPLEX_FP32 COMPLEX_FP64",
        }
    ),
    b"TensorReordering_t": _by_name({"reordered tensors": b"INT8x32 F8_128x4"}),
    b"DescriptorType_t": _by_name(
        {
            "this operation": b"""OPERATION_GEN_STATS_DESCRIPTOR OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR
                OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR OPERATION_CONCAT_DESCRIPTOR OPERATION_SIGNAL_DESCRIPTOR
                OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR"""
        }
    ),
    b"RngDistribution_t": _by_name({"other distributions than Bernoulli's": b"UNIFORM NORMAL"}),
    b"HeurMode_t": _by_name({"the frontend's kernels for NVIDIA's GPUs": b"OPENSOURCE"}),
    b"ReshapeMode_t": _by_name({"the reshapes of cuDNN 9.22": b"LOGICAL"}),
}


@dataclass(frozen=True)
class _UsesFrontend(NarrowFact):
    pass


@dataclass(frozen=True)
class _IsFrontend(NarrowFact):
    pass


@dataclass(frozen=True)
class _ExtendsGraph(NarrowFact):
    pass


@survey(words=[NAMESPACE])
def _frontend_facts(unit: Unit) -> Iterator[NarrowFact]:
    if _names_frontend(unit):
        yield _UsesFrontend()
    if is_frontend(unit):
        yield _IsFrontend()
    elif _extends_graph(unit):
        yield _ExtendsGraph()


def _extends_graph(unit: Unit) -> bool:
    text = unit.tokens.text
    return any(
        (text(it - 2), text(it - 1), text(it + 1)) == (b"graph", b"::", b"{")
        for it in unit.tokens.spelt([b"Graph"])
    )


def _calls_method(unit: Unit, name: int) -> bool:
    """A class that extends the graph needs no object. One plain word may be any function's name."""
    if not is_called(unit.tokens, name):
        return False
    if unit.tokens.text(name - 1) in (b".", b"->"):
        return True
    is_declared = unit.declarations.at(name) or unit.declarations.of(name)
    may_inherit = _extends_graph(unit) or bool(unit.inherited(_ExtendsGraph))
    return may_inherit and b"_" in unit.tokens.text(name) and not is_declared


def _main_includes(unit: Unit) -> list[HeaderName]:
    headers = (header for _, header in unit.directives.includes if header.start not in unit.untouched)
    return [header for header in headers if posixpath.basename(header.text) == _MAIN_HEADER]


def _names_frontend(unit: Unit) -> bool:
    return NAMESPACE in unit.tokens.by_text or bool(_main_includes(unit))


@per_unit
def uses_frontend(unit: Unit) -> bool:
    return _names_frontend(unit) or bool(unit.inherited(_UsesFrontend))


@on_file(Phase.CHECK, [NAMESPACE])
def frontend_is_not_translated(unit: Unit) -> Changes:
    for header in _main_includes(unit):
        if unit.settings.plain:
            kind, message = UNSUPPORTED_CUDNN, "cudnn_frontend needs the graph API, which MIOpen lacks."
            help = "Translate without --plain."
        elif _IsFrontend() not in unit.source.inherited.get(header.text, ()):
            kind, message = OUTSIDE_FRONTEND, "cudnn_frontend is not among the files that were translated."
            help = _HOW_TO_PORT
        else:
            continue
        yield unit.text.finding(header.start, header.end, kind, _MAIN_HEADER, message, help)


@on_words(Phase.CHECK, _METHODS, Only.BRIDGE)
def refused_frontend_method(unit: Unit, token: int) -> Changes:
    text = unit.tokens.text
    if not uses_frontend(unit) or not _calls_method(unit, token):
        return
    call, idle = unit.calls.split(token), _IDLE_ARGUMENTS.get(text(token))
    if not (idle and call and call.arguments and is_always(unit, call.arguments[0], idle)):
        yield from _refusal(unit, token, _METHODS[text(token)])


@on_words(Phase.CHECK, _ENUMERATORS, Only.BRIDGE)
def refused_frontend_enumerator(unit: Unit, token: int) -> Changes:
    text, first = unit.tokens.text, token
    feature = _ENUMERATORS[text(token)].get(text(token + 2)) if text(token + 1) == b"::" else None
    if feature is None or not uses_frontend(unit):
        return
    while text(first - 1) == b"::":
        first -= 2 if unit.declarations.is_qualified(first) else 1
    if text(first - 1) not in _TESTS and text(token + 3) not in _TESTS[1:]:
        # A switch that converts each of a program's types does not show that this one is ever used.
        is_listed = (text(first - 2), text(first - 1)) == (b":", b"return")
        yield from _refusal(unit, token + 2, feature, "warning" if is_listed else None)


def _refusal(unit: Unit, token: int, feature: str, severity: Severity | None = None) -> Changes:
    message = f"The bridge does not support {feature}."
    help = "Leave it out of the AMD build. If the program falls back when a graph fails, silence this."
    yield unit.finding(token, UNSUPPORTED_ARGUMENT, message, help, severity)
