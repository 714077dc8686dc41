"""Projects that choose a warp's width by platform. Translated code has warps of 32 on AMD too."""

import re

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.branches import Branch, names_amd
from hipify_dnn._translate.changes import Changes, Claim, Confirm
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit, per_unit

WAVEFRONT_CODE = FindingKind(
    "CUDA013",
    "wavefront-code",
    "error",
    "In its branch for AMD, a project shuffles or votes over the whole wavefront, often 64 lanes. The code "
    "that it shares with NVIDIA now has warps of 32, so the two no longer fit together.",
)
HAS_WARPS_OF_32 = Confirm(WAVEFRONT_CODE.code, "")

_WAVEFRONT = (b"warpSize", b"__AMDGCN_WAVEFRONT_SIZE", b"__AMDGCN_WAVEFRONT_SIZE__", b"HIPCUB_WARP_THREADS")
_AMD_TARGET = re.compile(rb"__(AMDGCN|AMDGPU|gfx|GFX|HIP)")
_WARP_SIZE = re.compile(rb"(?i)warp_?(size|width)$|(threads|lanes)_?per_?warp$")
_SHUFFLES = (b"__shfl", b"__shfl_up", b"__shfl_down", b"__shfl_xor")
_VOTES = (b"__ballot", b"__ballot64", b"__any", b"__all")


@on_file(Phase.FIND, only=Only.DEVICE_CODE)
def narrow_platform_width(unit: Unit) -> Changes:
    """Where a name is 64 for AMD, and is 32 otherwise or plainly names the warp's size."""
    text, starts = unit.tokens.text, unit.tokens.starts
    narrow = {
        (_defined_name(unit, it), chain): starts[it] in unit.left_to_nvidia
        for it in unit.tokens.spelt((b"32", b"32u", b"32U", b"warpSize"))
        for chain in _chains(unit.branch_at(it))
    }
    for value in unit.occurrences((b"64", b"64u", b"64U", *_WAVEFRONT)):
        chains = [it for it in _chains(unit.branch_at(value)) if _chooses_platform(it.chain)]
        name = _defined_name(unit, value) if chains else b""
        others = [narrow[name, it] for it in chains if name and (name, it) in narrow]
        is_shared = text(value) != b"warpSize" and (others or _WARP_SIZE.search(name))
        if any(others) or (is_shared and is_cuda_device_code(unit)):
            suffix = text(value)[2:].decode() if unit.tokens.is_literal(value) else ""
            yield from (unit.rename(value, f"32{suffix}"), Claim([value]), HAS_WARPS_OF_32)


def _chooses_platform(chain: list[Branch]) -> bool:
    return any(names_amd(it.condition) or any(map(_AMD_TARGET.match, it.condition)) for it in chain)


def _chains(branch: Branch | None) -> list[Branch]:
    """The first branches of the innermost two, since AMD's side may choose again by GPU."""
    return [it.chain[0] for it in (branch, branch and branch.parent) if it]


def _defined_name(unit: Unit, value: int) -> bytes:
    """Of the macro, constant or function that has this one token as its value. Its words suggest a width."""
    text = unit.tokens.text
    is_bracketed = (text(value - 1), text(value + 1)) in ((b"(", b")"), (b"{", b"}"))
    first, last = value - is_bracketed, value + is_bracketed
    if (line := unit.directives.at(value)) and (macro := unit.directives.macros.get(line)):
        name = macro.name if macro.body == range(first, last + 1) else b""
    elif text(last + 1) not in (b";", b",", b"}"):
        name = b""
    elif text(first - 1) == b"return":
        name = text(((it := unit.declarations.function_round(value)) and it.name) or -1)
    else:
        name = text(first - 1 - (text(first - 1) == b"="))
    return (
        name
        if any(it in name.lower() for it in (b"warp", b"wave", b"lane", b"simd", b"width", b"group"))
        else b""
    )


@on_file(Phase.CHECK, only=Only.DEVICE_CODE)
def wavefront_code(unit: Unit) -> Changes:
    for token in wavefront_wide_calls(unit):
        message = "This spans the wavefront, while the code that both platforms share has warps of 32."
        help = "Give a shuffle the width 32, or remove this branch so that NVIDIA's is translated."
        yield unit.finding(token, WAVEFRONT_CODE, message, help)


@per_unit
def wavefront_wide_calls(unit: Unit) -> list[int]:
    """In branches for AMD that stand in for one for NVIDIA."""
    text, found = unit.tokens.text, []
    for token in unit.occurrences((*_SHUFFLES, *_VOTES)):
        call, branch = unit.calls.split(token), unit.branch_at(token)
        stands_in = branch and any(it.end - 1 in unit.left_to_nvidia for it in branch.chain)
        if call and stands_in and (len(call.arguments) < 3 or text(call.delimiters[-1] - 1) in _WAVEFRONT):
            found.append(token)
    return found
