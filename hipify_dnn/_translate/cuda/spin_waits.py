"""Threads that wait in a loop for another thread, which may be in the same wavefront."""

from collections.abc import Iterator
from itertools import takewhile

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import (
    amd_branches,
    device_functions,
    head_of,
    is_cuda_device_code,
)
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
        if closer and closer - keyword < _MAX_TOKENS and (poll := _poll(unit, keyword, closer)):
            is_cudas = is_cuda_device_code(unit) and unit.branch_at(keyword) not in amd_branches(unit)
            if is_cudas and keyword in device_functions(unit) and _may_wait_for_block(unit, keyword, poll):
                message = "This loop hangs if the thread that it waits for is in the same wavefront."
                help = "Wait with __syncthreads(). For a lock, do the work inside the loop that takes it."
                yield unit.finding(keyword, SPIN_WAIT, message, help)


def _poll(unit: Unit, keyword: int, closer: int) -> list[int]:
    """The condition and the body, if that does nothing or only reads into a variable, as `seen = *flag;`."""
    text, partner = unit.tokens.text, unit.brackets.partner
    opener = partner(keyword - 1) if text(keyword - 1) == b"}" else None
    if opener and text(opener - 1) == b"do":
        body = range(opener, keyword)
    elif text(closer + 1) == b"{":
        body = range(closer + 1, partner(closer + 1) or closer + _MAX_TOKENS)
    else:
        end = next(
            (it for it in range(closer, closer + _MAX_TOKENS) if text(it) == b";"), closer + _MAX_TOKENS + 1
        )
        body = range(closer + 1, end)
    work = [it for it in body[:_MAX_TOKENS] if text(it) not in _IDLE and not unit.tokens.is_literal(it)]
    value = unit.expressions.value_after(work[1]) if len(work) > 2 and text(work[1]) == b"=" else range(0)
    only_reads = bool(value) and work[-1] in value and text(work[0]) not in unit.tokens.words(value)
    is_idle = len(body) < _MAX_TOKENS and (only_reads or not work)
    return [*range(keyword + 2, closer), *work] if is_idle else []


def _may_wait_for_block(unit: Unit, keyword: int, poll: list[int]) -> bool:
    """For a flag that another thread of the block may set, or a lock that more than one may want."""
    words = set(map(unit.tokens.text, poll))
    variables = list(filter(None, map(unit.declarations.shared, poll)))
    types = {word for it in variables for word in it.type}
    is_polled = b"volatile" in types | words or any(word.startswith(b"atomic") for word in words)
    if b"__shared__" in types or not is_polled:
        return is_polled
    if not _LOCKS.isdisjoint(words):
        return not _for_one_thread(unit, keyword)
    # A loop that counts is a delay, and one that names the grid waits for other blocks.
    if not words.isdisjoint((b"++", b"--", b"blockIdx", b"gridDim")):
        return False
    flags = (it for it in variables if it.decorations or b"volatile" in it.type or b"__device__" in it.type)
    return any(_may_be_set_later(unit, keyword, poll, it) for it in flags)


def _may_be_set_later(unit: Unit, keyword: int, poll: list[int], flag: Declaration) -> bool:
    """By a thread of the block that does not wait here. Only a kernel shows all that its threads do."""
    function = unit.declarations.function_round(keyword)
    body = unit.brackets.partner(function.name + 1) if function else None
    end = unit.brackets.partner(body + 1) if body else None
    one_thread = _for_one_thread(unit, keyword)
    if not (function and body and end and b"__global__" in function.type):
        return not one_thread
    is_alias = unit.declarations.is_local(flag) and flag.kind == "variable"
    others = (it for it in range(body, end) if unit.tokens.text(it) == unit.tokens.text(flag.name))
    return (is_alias and not one_thread) or any(
        it not in poll and it not in one_thread and it != flag.name and not _runs_before(unit, it, keyword)
        for it in others
    )


def _runs_before(unit: Unit, token: int, keyword: int) -> bool:
    """Whether it is above the loop, and not in another branch of an `if` round the loop."""
    blocks = takewhile(lambda it: it > token, _with_blocks_round(unit, keyword))
    return token < keyword and not any(b"else" in unit.tokens.words(head_of(unit, it)) for it in blocks)


def _with_blocks_round(unit: Unit, token: int) -> Iterator[int]:
    while token >= 0:
        yield token
        token = unit.brackets.enclosing(token)


def _for_one_thread(unit: Unit, keyword: int) -> range:
    """The body of the `if (... == 0)` that encloses it, if one does."""
    for token in _with_blocks_round(unit, keyword):
        opener = unit.brackets.partner(token - 1) if unit.tokens.text(token - 1) == b")" else None
        if opener and unit.tokens.text(opener - 1) == b"if":
            test = b" ".join(unit.tokens.words(range(opener, token)))
            if b"== 0 " in test or b"! threadIdx" in test:
                return range(token, (unit.brackets.partner(token) or token) + 1)
    return range(0)
