"""Names that keep their spelling, while one of our headers adds what HIP lacks of them."""

from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._syntax.calls import is_called
from hipify_dnn._tables import Entry
from hipify_dnn._translate.changes import Changes, Claim, Include
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file, on_uses
from hipify_dnn._translate.unit import Unit, Use, per_unit

_ALIGNMENT = "__align__"
# HIP's overloads leave out the 16-bit types, which a template may be given elsewhere.
_MAY_USE_16_BITS = b"template half short Half HALF loat16 f16 F16 p16 P16".split()


def keeps_spelling(entry: Entry) -> bool:
    return entry.target == entry.name and not entry.warning


def adds_only_overloads(entry: Entry) -> bool:
    """Without our header, such a function still gives CUDA's results wherever it compiles."""
    return entry.also_in_hip and entry.needs == "hipify_dnn_intrinsics.h"


@on_uses(Phase.CLAIM, keeps_spelling)
def include_supplement(unit: Unit, use: Use) -> Changes:
    yield Claim([use.token])
    if _needs_header(unit, use):
        yield Include(use.entry.needs, unit.tokens.starts[use.token])


def _needs_header(unit: Unit, use: Use) -> bool:
    token, entry = use
    if not entry.needs or entry.name.encode() in unit.macro_names or not is_called(unit.tokens, token):
        return False
    if entry.name == _ALIGNMENT:
        return not is_cuda_source(unit.path)
    if adds_only_overloads(entry):
        return is_cuda_device_code(unit) and _may_use_16_bits(unit)
    return is_cuda_device_code(unit) or (entry.name.startswith("__") and not entry.also_in_hip)


@per_unit
def _may_use_16_bits(unit: Unit) -> bool:
    words = b" ".join(unit.tokens.by_text)
    return any(fragment in words for fragment in _MAY_USE_16_BITS)


@on_file(Phase.EDIT, only=Only.DEVICE_CODE | Only.BRIDGE)
def half_from_cublas(unit: Unit) -> Changes:
    """cuBLAS's header brings the half type, and hipBLAS's brings it without CUDA's comparisons."""
    names = [header.text for _, header in unit.directives.includes]
    if any(it.startswith("cublas") for it in names) and "cuda_fp16.h" not in names:
        halves = unit.occurrences((b"half", b"__half", b"half2", b"__half2"))
        for token in halves:
            if not unit.declarations.of(token) and not unit.declarations.is_qualified(token):
                yield Include("hipify_dnn_fp16.h", unit.tokens.starts[token])
