"""Keeps a warp at 32 lanes, although a wavefront may have 64.

HIP declares `warpSize`, `__shfl` and `__ballot` too, for the whole wavefront. So they are translated only
where they are CUDA's: not in code that was written for HIP, and not where the name is the user's own.
"""

import re

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._translate.unit import Scan, Use

WAVEFRONT_WIDTH = FindingKind(
    "CUDA006",
    "wavefront-width",
    "warning",
    "On ROCm this value or algorithm follows the wavefront, which has 64 lanes on AMD's data-centre GPUs, "
    "while translated kernels keep CUDA's warps of 32. A launch or a reduction that mixes the two gives "
    "wrong numbers.",
)

# What `--plain` writes after a vote, to take the warp's half of it.
_OWN_HALF = b" >> (__lane_id() & 32)"
_DEVICE_PROPERTIES = re.compile(rb"cudaDeviceProp[\s*&]+(?:const\s+)?(\w+)")
_DECLARING_WORDS = frozenset(
    (b"int", b"unsigned", b"long", b"short", b"auto", b"size_t", b"uint", b"define", b"uint32_t", b"int32_t")
)


def keep_warps_of_32(scan: Scan) -> None:
    shared = [use for use in scan.special_uses if use.entry.also_in_hip and use.token not in scan.claimed]
    if not shared:
        return
    is_device_code, is_hip = scan.has_device_code, _is_written_for_hip(scan)
    properties = set(_DEVICE_PROPERTIES.findall(scan.data))
    for_amd = scan.branches.under(names_amd)
    own_until: dict[str, int] = {}
    for use in shared:
        previous = scan.tokens.text(scan.tokens.before(use.token))
        if is_hip or scan.branches.at(use.start) in for_amd:
            scan.claimed.add(use.token)
        elif previous in (b".", b"->") and use.entry.category == "constant":
            _translate_device_property(scan, use, properties, is_cuda=len(shared) < len(scan.uses))
        elif not is_device_code or use.token < own_until.get(use.entry.name, 0):
            scan.claimed.add(use.token)
        elif previous in _DECLARING_WORDS:
            own_until[use.entry.name] = _scope_end(scan, use.token)
            scan.claimed.add(use.token)
        elif not _needs_translation(scan, use):
            scan.claimed.add(use.token)


def _is_written_for_hip(scan: Scan) -> bool:
    """Once a CUDA shuffle or vote is given 32 lanes, the `warpSize` beside it must follow."""
    has_cuda_warps = any(use.entry.name.endswith("_sync") for use in scan.uses)
    return scan.mentions_hip and not has_cuda_warps


def _needs_translation(scan: Scan, use: Use) -> bool:
    tokens, entry = scan.tokens, use.entry
    previous = tokens.before(use.token)
    if tokens.text(previous) == b"::" and tokens.is_name(tokens.before(previous)):
        return False
    if tokens.text(previous) in (b"undef", b"ifdef", b"ifndef"):
        return False
    if entry.category == "constant":
        return tokens.text(tokens.after(use.token)) not in (b"=", b"(")
    call = scan.calls.split(use.token)
    if call and scan.data.startswith(_OWN_HALF, tokens.end(call.delimiters[-1])):
        return False
    has_width = (
        call is not None and bool(entry.param_defaults) and len(call.arguments) == len(entry.param_names)
    )
    return not has_width


def _scope_end(scan: Scan, declared: int) -> int:
    """A parameter lives until its function ends, and a variable until its block does."""
    tokens = scan.tokens
    if tokens.text(tokens.before(declared)) == b"define":
        return len(tokens)
    depth, is_parameter = 0, False
    for token in range(declared, len(tokens)):
        text = tokens.text(token)
        if text == b")" and depth == 0:
            is_parameter = True
            continue
        depth += (text in (b"{", b"(")) - (text in (b"}", b")"))
        if depth < 0 or (is_parameter and depth == 0 and text in (b";", b"}")):
            return token
    return len(tokens)


def _translate_device_property(scan: Scan, use: Use, properties: set[bytes], *, is_cuda: bool) -> None:
    """A launch that is sized by `properties.warpSize` must agree with the kernel's `warpSize`."""
    tokens, entry = scan.tokens, use.entry
    scan.claimed.add(use.token)
    owner = tokens.before(tokens.before(use.token))
    is_whole = tokens.text(tokens.before(owner)) not in (b".", b"->", b"::", b"&")
    if tokens.text(tokens.after(use.token)) in (b"=", b"("):
        return
    if tokens.text(owner) in properties and is_whole and entry.target and owner == use.token - 2:
        scan.replacements.append((tokens.start(owner), use.end, entry.target.encode()))
        scan.count(entry, "rewrite")
        if entry.needs:
            scan.need(entry.needs, use.start)
    elif is_cuda:
        message = "If this is a device property, it is the wavefront's width, often 64."
        scan.report(use.token, WAVEFRONT_WIDTH, message, "Use 32 where it must agree with a kernel.")
