"""Arithmetic on `void*`. nvcc counts in bytes, as GCC does; clang refuses it in C++."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from hipify_dnn._core.edits import Rewrite
from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import head_of
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_ADDITIVE = (b"+", b"-")
_BEFORE_POINTER = (b"*", b"const", b"__restrict__", b"__restrict")
_MAX_TOKENS = 100
_STEPS = (b"++", b"--")
_OPERATORS = frozenset((*_ADDITIVE, *_STEPS, b"+=", b"-="))
# After one of these, the operator is not applied to the pointer itself.
_BINDS_TIGHTER = (b")", b"&", b"*", b"!", b"sizeof")
# This spares lexing every header that has the word.
_MAY_HAVE_MEMBER = re.compile(rb"void[\s\\]*[*/]")


@dataclass(frozen=True)
class _Member(NarrowFact):
    """A `void*` in a class, or a method that gives one."""

    owner: bytes
    name: bytes
    is_const: bool


@survey(words=[b"void"])
def _members(unit: Unit) -> Iterator[_Member]:
    is_for_nvcc = unit.source.is_compiled_by_nvcc or is_cuda_source(unit.path)
    if not (is_for_nvcc and _MAY_HAVE_MEMBER.search(unit.data)):
        return
    text = unit.tokens.text
    for void in unit.occurrences([b"void"]):
        opener = unit.brackets.enclosing(void) if text(void + 1) == b"*" else -1
        if text(opener) == b"{":
            names = (*head_of(unit, opener), (unit.brackets.partner(opener) or opener) + 1)
            owners = [it for it in map(unit.declarations.at, names) if it and it.kind == "type"]
            members = filter(None, map(unit.declarations.at, _declared_after(unit, void) if owners else ()))
            for it in members:
                if _is_void_pointer(unit, it) and it.kind != "parameter" and _has_no_overloads(unit, it):
                    yield from (
                        _Member(text(owner.name), text(it.name), b"const" in it.type) for owner in owners
                    )


@on_file(Phase.EDIT, only=Only.DEVICE_CODE)
def count_in_bytes(unit: Unit) -> Changes:
    text = unit.tokens.text
    names: set[bytes] = set()
    for void in unit.occurrences([b"void"]):
        if text(void + 1) == b"*":
            names.update(map(text, _declared_after(unit, void)))
            if _is_cast_before_sum(unit, void):
                yield unit.rename(void, "char")
    members = {*_members(unit), *unit.inherited(_Member)}
    for token in unit.occurrences(names.union(it.name for it in members)):
        last = unit.calls.closer(token) or token
        pointer = range(unit.expressions.with_owner(token).start, last + 1)
        if not _OPERATORS.isdisjoint(unit.expressions.neighbours(pointer)):
            const = _constness(unit, token, members)
            if const is not None and (rewrite := _in_bytes(unit, pointer, const)):
                yield rewrite


def _constness(unit: Unit, name: int, members: set[_Member]) -> bytes | None:
    """What goes before `void`. None if the name is not known to be a `void*`, or to give one."""
    if owner := _owner_of(unit, name):
        candidates = (
            _Member(it, unit.tokens.text(name), const) for it in owner.type for const in (True, False)
        )
        return next((b"const " * it.is_const for it in candidates if it in members), None)
    own = unit.declarations.of(name)
    if own and own.name != name and _is_void_pointer(unit, own) and _has_no_overloads(unit, own):
        return b"const " * (b"const" in own.type)
    return None


def _is_void_pointer(unit: Unit, declaration: Declaration) -> bool:
    is_array_or_callback = (
        unit.tokens.text(declaration.name + 1) == b"[" or unit.tokens.text(declaration.name - 2) == b"("
    )
    return (
        b"void" in declaration.type and declaration.decorations.count(b"*") == 1 and not is_array_or_callback
    )


def _has_no_overloads(unit: Unit, declaration: Declaration) -> bool:
    """None that gives something other than a `void*`."""
    namesakes = (
        unit.tokens.by_text[unit.tokens.text(declaration.name)] if declaration.kind == "function" else ()
    )
    functions = (it for it in map(unit.declarations.at, namesakes) if it and it.kind == "function")
    return all(_is_void_pointer(unit, it) for it in functions)


def _owner_of(unit: Unit, member: int) -> Declaration | None:
    """`a` in `a.member`, `a->member` or `a[i].member`."""
    if unit.tokens.text(member - 1) not in (b".", b"->"):
        return None
    is_element = unit.tokens.text(member - 2) == b"]"
    return unit.declarations.of((unit.brackets.partner(member - 2) or 0) - 1 if is_element else member - 2)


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


def _in_bytes(unit: Unit, pointer: range, const: bytes) -> Rewrite | None:
    text, first, last = unit.tokens.text, pointer[0], pointer[-1]
    previous, following = unit.expressions.neighbours(pointer)
    if previous == b"&":
        return None
    # The type of a member or a result is less sure, so its cast is one that compiles only for a `void*`.
    is_variable = first == last
    if following in (b"+=", b"-=", *_STEPS) or previous in _STEPS:
        address = (b"&", b")") if is_variable else (b"static_cast<%svoid**>(&" % const, b"))")
        return _wrap(unit, first, last, b"(*(%schar**)%s" % (const, address[0]), address[1])
    if previous in _BINDS_TIGHTER or not {previous, following}.intersection(_ADDITIVE):
        return None
    rest = unit.expressions.operand_after(last)
    outermost = {text(it) for it in unit.brackets.outermost(rest.start, rest.stop)}
    before, after = (b"(%schar*)" % const, b"") if is_variable else (b"static_cast<%schar*>(" % const, b")")
    # A difference may be a number, and not a pointer.
    if previous in _ADDITIVE or outermost & {b"-", b"<<"}:
        return _wrap(unit, first, last, before, after)
    start, middle, end = unit.tokens.starts[first], unit.tokens.ends[last], unit.tokens.ends[rest.stop - 1]
    form = b"(%svoid*)(%s%%s%s%%s)" % (const, before, after)
    return Rewrite(start, end, lambda translated: form % (translated(start, middle), translated(middle, end)))


def _wrap(unit: Unit, first: int, last: int, before: bytes, after: bytes) -> Rewrite:
    start, end = unit.tokens.starts[first], unit.tokens.ends[last]
    return Rewrite(start, end, lambda translated: before + translated(start, end) + after)
