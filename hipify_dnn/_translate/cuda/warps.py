"""Keeps a warp at 32 lanes, although a wavefront may have 64.

HIP declares `warpSize`, `__shfl` and `__ballot` too, for the whole wavefront. So they are translated only
where they are CUDA's: not in code that was written for HIP, and not where the name is the user's own.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.changes import Changes, Claim, Count
from hipify_dnn._translate.cuda.architectures import NamesDeviceProperties
from hipify_dnn._translate.cuda.device_code import amd_branches, head_of
from hipify_dnn._translate.cuda.platform_widths import HAS_WARPS_OF_32, wavefront_wide_calls
from hipify_dnn._translate.cuda.supplements import keeps_spelling
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_uses, on_words, survey
from hipify_dnn._translate.unit import Unit, Use, per_unit

WAVEFRONT_WIDTH = FindingKind(
    "CUDA006",
    "wavefront-width",
    "error",
    "On ROCm this value or algorithm follows the wavefront, which has 64 lanes on AMD's data-centre GPUs, "
    "while translated kernels keep CUDA's warps of 32. A launch or a reduction that mixes the two gives "
    "wrong numbers.",
)


# What `--plain` writes after a vote, to take the warp's half of it.
_OWN_HALF = b">> ( __lane_id ( ) & 32 )".split()
_WIDTH = b"warpSize"
_COALESCED_GROUPS = (b"coalesced_threads", b"coalesced_group", b"binary_partition", b"labeled_partition")
_MAX_NESTING = 50


@dataclass(frozen=True)
class _OwnWidth(NarrowFact):
    """The project's own `warpSize`, outside any function."""

    scope: bytes
    """The namespace or class. Empty for a macro."""


@on_uses(Phase.CLAIM, lambda entry: entry.also_in_hip and not keeps_spelling(entry))
def keep_warps_of_32(unit: Unit, use: Use) -> Changes:
    token, entry = use
    if _is_written_for_hip(unit) or unit.branch_at(token) in amd_branches(unit):
        yield Claim([token])
    elif unit.tokens.text(token - 1) in (b".", b"->") and entry.category == "constant":
        yield Claim([token])
        if unit.settings.plain:
            yield from _translate_device_property(unit, use)
    elif not unit.has_device_code or _is_own(unit, token) or not _needs_translation(unit, use):
        yield Claim([token])
    elif entry.category == "constant":
        yield HAS_WARPS_OF_32


@per_unit
def _is_written_for_hip(unit: Unit) -> bool:
    """Once a CUDA shuffle or vote is given 32 lanes, the `warpSize` beside it must follow."""
    if not unit.mentions_hip or any(entry.name.endswith("_sync") for entry in unit.entries):
        return False
    lines = [line for line, header in unit.directives.includes if header.text.startswith("hip/")]
    is_for_both = bool(lines) and all(unit.branch_at(it.token) in amd_branches(unit) for it in lines)
    return not is_for_both or bool(wavefront_wide_calls(unit))


@survey(words=[_WIDTH])
def _own_widths(unit: Unit) -> Iterator[_OwnWidth]:
    for token in unit.occurrences([_WIDTH]):
        declaration = unit.declarations.at(token)
        if declaration and declaration.kind == "macro":
            yield _OwnWidth(b"")
        elif declaration and declaration.kind != "parameter" and not unit.declarations.is_local(declaration):
            yield from map(_OwnWidth, next(filter(None, _scope_names(unit, token)), [])[:1])


def _scope_names(unit: Unit, token: int) -> Iterator[list[bytes]]:
    """For each block round the token, from the inside: its class, namespace and bases, or its function's."""
    text = unit.tokens.text
    for _ in range(_MAX_NESTING):
        if (token := unit.brackets.enclosing(token)) < 0:
            return
        head = head_of(unit, token)
        yield [
            text(it)
            for it in head
            if (
                text(it - 1) in (b"namespace", b"struct", b"class", b"public", b":")
                and text(it + 1) not in (b",", b">")
            )
            or text(it + 1) in (b"::", b"<")
            if unit.tokens.is_identifier(it)
        ]


@per_unit
def _own_scopes(unit: Unit) -> set[bytes]:
    return {it.scope for it in (*_own_widths(unit), *unit.inherited(_OwnWidth))}


def _is_in_own_scope(unit: Unit, token: int) -> bool:
    """The declaration may be in a header, or further down in the class."""
    if not (scopes := _own_scopes(unit)):
        return False
    used = (unit.tokens.words(range(it + 1, it + 4)) for it in unit.tokens.spelt([b"using"]))
    imported = (word for words in used if words[-1:] == [_WIDTH] for word in words)
    return not scopes.isdisjoint(
        (b"", *imported, *(it for names in _scope_names(unit, token) for it in names))
    )


def _is_own(unit: Unit, token: int) -> bool:
    """A function of the same name only overloads CUDA's, so its calls still need their width."""
    declaration = unit.declarations.of(token)
    is_hidden = declaration is not None and (declaration.kind != "function" or declaration.name == token)
    is_hidden = is_hidden or (unit.tokens.text(token) == _WIDTH and _is_in_own_scope(unit, token))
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
    """A launch that is sized by `properties.warpSize` must agree with the kernel's `warpSize`.

    With the bridge, the call that fills the properties sees to that.
    """
    text, (token, entry) = unit.tokens.text, use
    owner = token - 2
    if text(token + 1) in (b"=", b"("):
        return
    is_whole = text(owner - 1) not in (b".", b"->", b"::", b"&")
    if text(owner) in _device_properties(unit) and is_whole and entry.target:
        yield from (unit.replace(range(owner, token + 1), entry.target), Count(entry.name, "rewrite"))
    elif not _own_scopes(unit) and (
        unit.inherited(NamesDeviceProperties) or any(not other.also_in_hip for other in unit.entries)
    ):
        message = "If this is a device property, it is the wavefront's width, often 64."
        yield unit.finding(token, WAVEFRONT_WIDTH, message, "Use 32 where it must agree with a kernel.")


@per_unit
def _device_properties(unit: Unit) -> frozenset[bytes]:
    """The names that the file declares with that type."""
    type = b"cudaDeviceProp"
    nearby = (unit.declarations.at(token + step) for token in unit.tokens.spelt([type]) for step in (1, 2, 3))
    return frozenset(unit.tokens.text(it.name) for it in nearby if it and type in it.type)


@on_uses(Phase.CHECK, lambda entry: entry.target == "hipDeviceAttributeWarpSize", Only.PLAIN)
def width_attribute(unit: Unit, use: Use) -> Changes:
    message = "This gives the wavefront's width, often 64."
    yield unit.finding(use.token, WAVEFRONT_WIDTH, message, "Use 32 where it must agree with a kernel.")


@on_words(Phase.CHECK, _COALESCED_GROUPS, Only.DEVICE_CODE | Only.PLAIN)
def coalesced_group(unit: Unit, token: int) -> Changes:
    if not _is_written_for_hip(unit) and unit.branch_at(token) not in amd_branches(unit):
        message = "HIP's coalesced groups and their masks span the wavefront, often 64 lanes."
        help = "Use a tile of 32 threads, or __activemask and the _sync functions."
        yield unit.finding(token, WAVEFRONT_WIDTH, message, help)
