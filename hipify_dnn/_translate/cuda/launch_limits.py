"""What a launch may ask for on NVIDIA's GPUs and not on AMD's."""

import re
from collections.abc import Iterator

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.conditions import evaluate
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.cuda.device_code import amd_branches, device_functions, is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file, on_uses, on_words
from hipify_dnn._translate.unit import Unit, Use

HOST_CALL_IN_KERNEL = FindingKind(
    "CUDA015",
    "host-call-in-kernel",
    "error",
    "Device code launches a kernel or calls the CUDA runtime. HIP has no dynamic parallelism.",
)
SHARED_MEMORY = FindingKind(
    "CUDA017",
    "large-shared-memory",
    "error",
    "A kernel is allowed more dynamic shared memory than the 64 kB that a block has on most AMD GPUs, or an "
    "amount that is not known. A launch that asks for more fails.",
)


_LIMIT = b"65536"
_SIZES = {b"char": 1, b"short": 2, b"half": 2, b"__half": 2, b"int": 4, b"unsigned": 4, b"float": 4}
_SIZES |= {b"double": 8, b"float2": 8, b"float4": 16}
_ASKS_DEVICE = re.compile(rb"(?i)shared_?mem(ory)?_?per_?block")
_MAX_DEPTH = 3


@on_file(Phase.CHECK, only=Only.DEVICE_CODE)
def host_call_in_kernel(unit: Unit) -> Changes:
    calls = unit.uses(lambda entry: entry.category == "function" and entry.name.startswith("cuda"))
    for token in (*unit.occurrences([b"<<<"]), *_split_launches(unit), *(use.token for use in calls)):
        if token in device_functions(unit):
            message = "HIP cannot launch a kernel or call its runtime from device code."
            yield unit.finding(token, HOST_CALL_IN_KERNEL, message, "Do this from the host.")


def _split_launches(unit: Unit) -> Iterator[int]:
    text = unit.tokens.text
    return (it for it in unit.occurrences([b"<<"]) if text(it + 1) == b"<" and text(it - 1) != b"operator")


@on_words(Phase.CLAIM, [b"__launch_bounds__"], Only.DEVICE_CODE)
def drop_occupancy_hint(unit: Unit, token: int) -> Changes:
    """CUDA's second argument counts blocks, and HIP's wavefronts. It only tunes the use of registers."""
    call = unit.calls.split(token)
    if not call or len(call.arguments) < 2 or unit.tokens.text(token - 1) == b"define":
        return
    if is_cuda_device_code(unit) and unit.branch_at(token) not in amd_branches(unit):
        hints = range(call.delimiters[1], call.delimiters[-1])
        yield from (unit.replace(hints, ""), Claim(hints))


@on_uses(Phase.CHECK, lambda entry: entry.target == "hipFuncAttributeMaxDynamicSharedMemorySize")
def large_shared_memory(unit: Unit, use: Use) -> Changes:
    """On CUDA, a launch with more than 48 kB needs this attribute."""
    if unit.tokens.text(use.token + 1) != b",":
        return
    amount = list(_expanded(unit, unit.expressions.value_after(use.token + 1), _MAX_DEPTH))
    fits = evaluate([b"(", *amount, b")", b"<=", _LIMIT], {})
    if fits is False:
        message = "This is more than the 64 kB of shared memory that a block has on most AMD GPUs."
    elif fits or any(map(_ASKS_DEVICE.search, unit.tokens.by_text)):
        return
    else:
        message = "If this amount is over 64 kB, the launch fails on most AMD GPUs."
    help = "Use smaller tiles, or take the limit from sharedMemPerBlockOptin."
    yield unit.finding(use.token, SHARED_MEMORY, message, help)


def _expanded(unit: Unit, code: range, depth: int) -> Iterator[bytes]:
    """With the values of the file's macros and constants, and of `sizeof`."""
    text, skipped = unit.tokens.text, range(0)
    for token in (it for it in code if it not in skipped):
        if text(token) == b"sizeof" and text(token + 2) in _SIZES and text(token + 3) == b")":
            skipped = range(token, token + 4)
            yield b"%d" % _SIZES[text(token + 2)]
        elif depth and (value := _constant(unit, token)):
            yield from (b"(", *_expanded(unit, value, depth - 1), b")")
        else:
            yield text(token)


def _constant(unit: Unit, mention: int) -> range | None:
    declaration = unit.declarations.of(mention)
    if declaration is None:
        return None
    if declaration.kind == "macro" and (line := unit.directives.at(declaration.name)):
        return unit.directives.macros[line].body
    is_constant = declaration.kind == "variable" and {b"const", b"constexpr"}.intersection(declaration.type)
    has_value = unit.tokens.text(declaration.name + 1) == b"="
    return unit.expressions.value_after(declaration.name + 1) if is_constant and has_value else None
