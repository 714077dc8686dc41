"""Assembly for NVIDIA's GPUs."""

import re
from itertools import takewhile

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

INLINE_PTX = FindingKind(
    "CUDA004",
    "inline-ptx",
    "error",
    "PTX is the assembly language of NVIDIA's GPUs. It does not compile for an AMD GPU.",
)


_KEYWORDS = (b"asm", b"__asm", b"__asm__")
_ASM_QUALIFIERS = (b"volatile", b"__volatile__", b"__volatile", b"inline")
# Typed opcodes, special registers and the few bare opcodes. Other assemblers do not end a line with `;`.
_PTX = re.compile(
    rb"\.(?:[usbf](?:8|16|32|64)|f16x2|bf16|pred|sync|async|aligned|global|shared)\b|%(?:laneid|smid|clock)"
    rb'|"\s*(?:trap|exit|brkpt|membar|bar|barrier|fence|griddepcontrol|prefetch)\b'
)


@on_words(Phase.CHECK, _KEYWORDS, Only.DEVICE_CODE)
def inline_ptx(unit: Unit, keyword: int) -> Changes:
    text = _assembly_text(unit.tokens, keyword)
    if b";" in text and _PTX.search(text):
        help = "Write it in C++ or with a __builtin_amdgcn function, in a branch for AMD."
        yield unit.finding(keyword, INLINE_PTX, "Inline PTX cannot be ported.", help)


def _assembly_text(tokens: Tokens, keyword: int) -> bytes:
    """The string literals before the operands. Macros may stand between them."""
    opener = keyword + 1
    while tokens.text(opener) in _ASM_QUALIFIERS:
        opener += 1
    if tokens.text(opener) != b"(":
        return b""
    inside = takewhile(
        lambda token: tokens.text(token) not in (b":", b"::", b";", *_KEYWORDS), range(opener, len(tokens))
    )
    return b"".join(map(tokens.text, filter(tokens.is_literal, inside)))
