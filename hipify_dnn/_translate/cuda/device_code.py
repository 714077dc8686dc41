"""What kernels do that only NVIDIA's GPUs promise: inline PTX, and warps that move in lock-step."""

import re
from itertools import islice

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.tokens import LITERAL
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

INLINE_PTX = FindingKind(
    "CUDA004",
    "inline-ptx",
    "error",
    "PTX is the assembly language of NVIDIA's GPUs. It does not compile for an AMD GPU.",
)
LOCK_STEP = FindingKind(
    "CUDA005",
    "lock-step-warp",
    "warning",
    "Threads exchange values through volatile memory with no synchronisation, and so count on a warp moving "
    "in lock-step. AMD's wavefronts do so today, but HIP does not promise it, nor CUDA since Volta.",
)

_ASM = Mark(b"__asm|asm", rb"(?:__)?asm(?:__)?\b")
_ASM_QUALIFIERS = (b"volatile", b"__volatile__", b"__volatile", b"inline")
# Typed opcodes, special registers and the few bare opcodes. Other assemblers do not end a line with `;`.
_PTX = re.compile(
    rb"\.(?:[usbf](?:8|16|32|64)|f16x2|bf16|pred|sync|async|aligned|global|shared)\b|%(?:laneid|smid|clock)"
    rb'|"\s*(?:trap|exit|brkpt|membar|bar|barrier|fence|griddepcontrol|prefetch)\b'
)
_VOLATILE = Mark(b"volatile", rb"volatile\b")
_NEIGHBOUR = re.compile(rb"\[[^\]]{0,200}[-+^]")
_ASSIGNMENTS = (b"=", b"+=", b"-=", b"*=", b"|=", b"&=", b"^=")
_AFTER_DECLARED_NAME = (b"[", b"=", b",", b")", b";")
_MAX_VOLATILES = 2000
_MAX_DECLARATION_TOKENS = 12
_MAX_SCOPE_TOKENS = 400


def is_cuda_device_code(scan: Scan) -> bool:
    """Not so for a file that was written for HIP: it has no name that only CUDA has."""
    if scan.settings.only or not scan.has_device_code:
        return False
    return not scan.mentions_hip or any(not use.entry.also_in_hip for use in scan.uses)


def report_device_code(scan: Scan) -> None:
    if scan.settings.only or not scan.has_device_code:
        return
    if _ASM in scan.hits:
        _report_ptx(scan)
    if _VOLATILE in scan.hits:
        _report_lock_step(scan)


def _report_ptx(scan: Scan) -> None:
    for token in scan.words(_ASM):
        if (text := _assembly_text(scan, token)) and b";" in text and _PTX.search(text):
            help = "Write it in C++ or with a __builtin_amdgcn function, in a branch for AMD."
            scan.report(token, INLINE_PTX, "Inline PTX cannot be ported.", help)


def _report_lock_step(scan: Scan) -> None:
    volatiles = islice(scan.words(_VOLATILE), _MAX_VOLATILES)
    exchanges = (_unsynchronised_exchange(scan, token) for token in volatiles)
    for token in {token for token in exchanges if token is not None}:
        message = "This reads what another thread has just written, with no synchronisation."
        scan.report(token, LOCK_STEP, message, "Reduce with __shfl_down_sync, or add __syncwarp() calls.")


def _assembly_text(scan: Scan, keyword: int) -> bytes:
    """The string literals before the operands. Macros may stand between them."""
    tokens = scan.tokens
    opener = tokens.after(keyword)
    while tokens.text(opener) in _ASM_QUALIFIERS:
        opener = tokens.after(opener)
    if tokens.text(opener) != b"(":
        return b""
    pieces = []
    for token in range(opener + 1, len(tokens)):
        if tokens.text(token) in (b":", b"::", b";") or _ASM.pattern.match(tokens.text(token)):
            break
        if tokens.kinds[token] == LITERAL:
            pieces.append(tokens.text(token))
    return b"".join(pieces)


def _unsynchronised_exchange(scan: Scan, keyword: int) -> int | None:
    """The first statement such as `v[i] += v[i + 16];` on a volatile `v` that no barrier follows."""
    tokens = scan.tokens
    scope = tokens.code(keyword, min(keyword + _MAX_SCOPE_TOKENS, len(tokens)))
    head = map(tokens.text, scope[:_MAX_DECLARATION_TOKENS])
    declared = next((n for n, word in enumerate(head) if word in _AFTER_DECLARED_NAME), 0) - 1
    if declared < 1 or not tokens.is_name(scope[declared]) or tokens.text(scope[1]) == b"(":
        return None
    if not _NEIGHBOUR.search(scan.data, tokens.start(keyword), tokens.end(scope[-1])):
        return None
    words = [tokens.text(token) for token in scope]
    start = declared + 1
    for end in (n for n, word in enumerate(words) if word == b";" and n > declared):
        offset = _exchange_offset(words[start:end], words[declared])
        following = next((word for word in words[end + 1 : end + 6] if word != b"}"), b"")
        if offset is not None and not following.startswith(b"__sync"):
            return scope[start + offset]
        start = end + 1
    return None


def _exchange_offset(statement: list[bytes], name: bytes) -> int | None:
    """Where the statement writes an element of the array, if it also reads one at some distance."""
    written, reads_neighbour = None, False
    for n, word in enumerate(statement):
        if word == name and statement[n + 1 : n + 2] == [b"["] and b"]" in statement[n:]:
            close = statement.index(b"]", n)
            if statement[close + 1 : close + 2] and statement[close + 1] in _ASSIGNMENTS:
                written = n
            elif {b"+", b"-", b"^"} & set(statement[n:close]):
                reads_neighbour = True
    return written if reads_neighbour else None
