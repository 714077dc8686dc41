"""Arithmetic on `void*`. nvcc counts in bytes, as GCC does; clang refuses it in C++."""

from itertools import takewhile

from hipify_dnn._core.edits import Rewrite
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_ADDITIVE = (b"+", b"-")
_BEFORE_POINTER = (b"*", b"const", b"__restrict__", b"__restrict")
_MAX_TOKENS = 100
_STEPS = (b"++", b"--")
# After one of these, the operator is not applied to the pointer itself.
_BINDS_TIGHTER = (b")", b"&", b"*", b"!", b"sizeof")


@on_file(Phase.EDIT, only=Only.DEVICE_CODE)
def count_in_bytes(unit: Unit) -> Changes:
    text = unit.tokens.text
    names: set[bytes] = set()
    for void in unit.occurrences([b"void"]):
        if text(void + 1) == b"*":
            names.update(map(text, _declared_after(unit, void)))
            if _is_cast_before_sum(unit, void):
                yield unit.rename(void, "char")
    for token in unit.occurrences(names):
        if rewrite := _in_bytes(unit, token):
            yield rewrite


def _declared_after(unit: Unit, void: int) -> list[int]:
    """The candidates in `void *const a, *b`. Each use is checked against its own declaration."""
    following = range(void + 2, min(void + _MAX_TOKENS, len(unit.tokens)))
    statement = takewhile(lambda it: unit.tokens.text(it) not in (b";", b"{"), following)
    return [
        it for it in statement if unit.tokens.text(it - 1) in _BEFORE_POINTER and unit.declarations.at(it)
    ]


def _is_cast_before_sum(unit: Unit, void: int) -> bool:
    """`(void*)a.b + n`."""
    text, last = unit.tokens.text, void + 3
    while text(last + 1) in (b".", b"->"):
        last += 2
    is_cast = (text(void - 1), text(void + 2)) == (b"(", b")") and text(void - 2) not in _BINDS_TIGHTER
    return is_cast and unit.tokens.is_identifier(last) and text(last + 1) in _ADDITIVE


def _in_bytes(unit: Unit, token: int) -> Rewrite | None:
    text, variable = unit.tokens.text, unit.declarations.of(token)
    if not variable or b"void" not in variable.type or variable.decorations.count(b"*") != 1:
        return None
    previous, following = unit.expressions.neighbours(range(token, token + 1))
    if variable.name == token or text(variable.name + 1) in (b"[", b"(") or previous == b"&":
        return None
    const = b"const " * (b"const" in variable.type)
    if following in (b"+=", b"-=", *_STEPS) or previous in _STEPS:
        return _wrap(unit, token, token, b"(*(%schar**)&" % const, b")")
    if previous in _BINDS_TIGHTER or not {previous, following}.intersection(_ADDITIVE):
        return None
    rest = unit.expressions.operand_after(token)
    outermost = {text(it) for it in unit.brackets.outermost(rest.start, rest.stop)}
    # A difference may be a number, and not a pointer.
    if previous in _ADDITIVE or outermost & {b"-", b"<<"}:
        return _wrap(unit, token, token, b"(%schar*)" % const, b"")
    return _wrap(unit, token, rest.stop - 1, b"(%svoid*)((%schar*)" % (const, const), b")")


def _wrap(unit: Unit, first: int, last: int, before: bytes, after: bytes) -> Rewrite:
    start, end = unit.tokens.starts[first], unit.tokens.ends[last]
    return Rewrite(start, end, lambda translated: before + translated(start, end) + after)
