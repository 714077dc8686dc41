"""Threads that wait in a loop for another thread, which may be in the same wavefront."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import amd_branches, device_functions, is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

SPIN_WAIT = FindingKind(
    "CUDA031",
    "spin-wait",
    "error",
    "A thread spins until another one of its block sets a flag or frees a lock. NVIDIA's threads run "
    "independently. The 64 lanes of a wavefront do not, so the kernel hangs if both threads are in one.",
)

_LOCKS = frozenset(b"atomicCAS atomicCAS_block atomicExch atomicExch_block".split())
_IDLE = frozenset(b"{ } ( ) ; continue __nanosleep __threadfence __threadfence_block".split())
_MAX_TOKENS = 60


@on_file(Phase.CHECK, only=Only.DEVICE_CODE)
def spin_wait(unit: Unit) -> Changes:
    for keyword in unit.occurrences([b"while"]):
        closer = unit.brackets.partner(keyword + 1)
        if closer and closer - keyword < _MAX_TOKENS and _is_idle(unit, keyword, closer):
            is_cudas = is_cuda_device_code(unit) and unit.branch_at(keyword) not in amd_branches(unit)
            if is_cudas and keyword in device_functions(unit) and _waits_for_block(unit, keyword, closer):
                message = "This loop hangs if the thread that it waits for is in the same wavefront."
                help = "Wait with __syncthreads(). For a lock, do the work inside the loop that takes it."
                yield unit.finding(keyword, SPIN_WAIT, message, help)


def _is_idle(unit: Unit, keyword: int, closer: int) -> bool:
    text, partner = unit.tokens.text, unit.brackets.partner
    opener = partner(keyword - 1) if text(keyword - 1) == b"}" else None
    if opener and text(opener - 1) == b"do":
        body = range(opener, keyword)
    elif text(closer + 1) == b"{":
        body = range(closer + 1, partner(closer + 1) or closer + _MAX_TOKENS)
    else:
        body = range(closer + 1, unit.expressions.value_after(closer).stop)
    return len(body) < _MAX_TOKENS and all(text(it) in _IDLE or unit.tokens.is_literal(it) for it in body)


def _waits_for_block(unit: Unit, keyword: int, closer: int) -> bool:
    """For a flag in shared memory, or for a lock that more than one thread of a block may want."""
    condition = range(keyword + 2, closer)
    words = set(unit.tokens.words(condition))
    types = {word for it in filter(None, map(unit.declarations.of, condition)) for word in it.type}
    is_polled = b"volatile" in types | words or any(word.startswith(b"atomic") for word in words)
    if b"__shared__" in types:
        return is_polled
    return not _LOCKS.isdisjoint(words) and not _is_for_one_thread(unit, keyword)


def _is_for_one_thread(unit: Unit, token: int) -> bool:
    """Whether an `if (... == 0)` encloses it."""
    while token >= 0:
        opener = unit.brackets.partner(token - 1) if unit.tokens.text(token - 1) == b")" else None
        if opener and unit.tokens.text(opener - 1) == b"if":
            test = b" ".join(unit.tokens.words(range(opener, token)))
            if b"== 0 " in test or b"! threadIdx" in test:
                return True
        token = unit.brackets.enclosing(token)
    return False
