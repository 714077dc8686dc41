"""Keeps a warp at 32 lanes, although a wavefront may have 64.

HIP declares `warpSize`, `__shfl` and `__ballot` too, for the whole wavefront. So they are translated only
where they are CUDA's: not in code that was written for HIP, and not where the name is the user's own.
"""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.changes import Changes, Claim, Count, Include
from hipify_dnn._translate.cuda.device_code import amd_branches
from hipify_dnn._translate.cuda.supplements import keeps_spelling
from hipify_dnn._translate.registry import Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use, per_unit

WAVEFRONT_WIDTH = FindingKind(
    "CUDA006",
    "wavefront-width",
    "warning",
    "On ROCm this value or algorithm follows the wavefront, which has 64 lanes on AMD's data-centre GPUs, "
    "while translated kernels keep CUDA's warps of 32. A launch or a reduction that mixes the two gives "
    "wrong numbers.",
)


# What `--plain` writes after a vote, to take the warp's half of it.
_OWN_HALF = b">> ( __lane_id ( ) & 32 )".split()


@on_uses(Phase.CLAIM, lambda entry: entry.also_in_hip and not keeps_spelling(entry))
def keep_warps_of_32(unit: Unit, use: Use) -> Changes:
    token, entry = use
    if _is_written_for_hip(unit) or unit.branch_at(token) in amd_branches(unit):
        yield Claim([token])
    elif unit.tokens.text(token - 1) in (b".", b"->") and entry.category == "constant":
        yield Claim([token])
        yield from _translate_device_property(unit, use)
    elif not unit.has_device_code or _is_own(unit, token) or not _needs_translation(unit, use):
        yield Claim([token])


@per_unit
def _is_written_for_hip(unit: Unit) -> bool:
    """Once a CUDA shuffle or vote is given 32 lanes, the `warpSize` beside it must follow."""
    return unit.mentions_hip and not any(entry.name.endswith("_sync") for entry in unit.entries)


def _is_own(unit: Unit, token: int) -> bool:
    """A function of the same name only overloads CUDA's, so its calls still need their width."""
    declaration = unit.declarations.of(token)
    is_hidden = declaration is not None and (declaration.kind != "function" or declaration.name == token)
    return is_hidden or unit.declarations.is_qualified(token)


def _needs_translation(unit: Unit, use: Use) -> bool:
    tokens, (token, entry) = unit.tokens, use
    if tokens.text(token - 1) in (b"undef", b"ifdef", b"ifndef"):
        return False
    if entry.category == "constant":
        return tokens.text(token + 1) not in (b"=", b"(")
    call = unit.calls.split(token, entry.argument_counts)
    if call is None:
        return True
    following = call.delimiters[-1] + 1
    has_width = bool(entry.param_defaults) and len(call.arguments) == len(entry.param_names)
    return not has_width and tokens.words(range(following, following + len(_OWN_HALF))) != _OWN_HALF


def _translate_device_property(unit: Unit, use: Use) -> Changes:
    """A launch that is sized by `properties.warpSize` must agree with the kernel's `warpSize`."""
    text, (token, entry) = unit.tokens.text, use
    owner = token - 2
    if text(token + 1) in (b"=", b"("):
        return
    is_whole = text(owner - 1) not in (b".", b"->", b"::", b"&")
    if text(owner) in _device_properties(unit) and is_whole and entry.target:
        yield from (unit.replace(range(owner, token + 1), entry.target), Count(entry.name, "rewrite"))
        if entry.needs:
            yield Include(entry.needs, unit.tokens.starts[token])
    elif any(not other.also_in_hip or keeps_spelling(other) for other in unit.entries):
        message = "If this is a device property, it is the wavefront's width, often 64."
        yield unit.finding(token, WAVEFRONT_WIDTH, message, "Use 32 where it must agree with a kernel.")


@per_unit
def _device_properties(unit: Unit) -> frozenset[bytes]:
    """The names that the file declares with that type."""
    type = b"cudaDeviceProp"
    nearby = (unit.declarations.at(token + step) for token in unit.tokens.spelt([type]) for step in (1, 2, 3))
    return frozenset(unit.tokens.text(it.name) for it in nearby if it and type in it.type)
