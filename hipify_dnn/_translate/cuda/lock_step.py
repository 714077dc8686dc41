"""Kernels that count on a warp moving in lock-step."""

from bisect import bisect_left, bisect_right
from itertools import takewhile

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.calls import (
    ASSIGNMENTS,
)
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

LOCK_STEP = FindingKind(
    "CUDA005",
    "lock-step-warp",
    "warning",
    "Threads exchange values through volatile memory with no synchronisation, and so count on a warp moving "
    "in lock-step. AMD's wavefronts do so today, but HIP does not promise it, nor CUDA since Volta.",
)


_MAX_DECLARATION_TOKENS = 12
_MAX_SCOPE_TOKENS = 400


@on_words(Phase.CHECK, [b"volatile"], Only.DEVICE_CODE)
def lock_step(unit: Unit, keyword: int) -> Changes:
    """Reports the first statement such as `v[i] += v[i + 16];` on a volatile `v` that no barrier follows."""
    tokens = unit.tokens
    head = range(keyword + 1, keyword + _MAX_DECLARATION_TOKENS)
    name = next(
        filter(unit.declarations.at, takewhile(lambda it: tokens.text(it) not in (b"(", b";"), head)), None
    )
    if name is None:
        return
    mentions, stop = tokens.by_text[tokens.text(name)], keyword + _MAX_SCOPE_TOKENS
    for mention in mentions[bisect_right(mentions, name) : bisect_left(mentions, stop)]:
        if _is_unsynchronised_exchange(unit, mention, stop):
            message = "This reads what another thread has just written, with no synchronisation."
            yield unit.finding(
                mention, LOCK_STEP, message, "Reduce with __shfl_down_sync, or add __syncwarp() calls."
            )
            return


def _is_unsynchronised_exchange(unit: Unit, array: int, stop: int) -> bool:
    text, written = unit.tokens.text, _subscript(unit, array)
    if not written or text(written.stop + 1) not in ASSIGNMENTS:
        return False
    value = list(takewhile(lambda token: text(token) != b";", range(written.stop + 2, stop)))
    reads = (unit.tokens.words(_subscript(unit, token)) for token in value if text(token) == text(array))
    end = written.stop + 2 + len(value)
    following = next((word for word in unit.tokens.words(range(end + 1, end + 6)) if word != b"}"), b"")
    return any({b"+", b"-", b"^"}.intersection(index) for index in reads) and not following.startswith(
        b"__sync"
    )


def _subscript(unit: Unit, array: int) -> range:
    closer = unit.brackets.partner(array + 1) if unit.tokens.text(array + 1) == b"[" else None
    return range(array + 2, closer or 0)
