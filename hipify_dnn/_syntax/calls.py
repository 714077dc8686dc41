"""Splits calls into arguments."""

import re
from collections.abc import Container
from itertools import pairwise
from typing import NamedTuple

from hipify_dnn._core.limits import MAX_CALL_TOKENS
from hipify_dnn._syntax.tokens import COMMENT, PUNCTUATION, Tokens

_MAX_REMEMBERED = 3 * MAX_CALL_TOKENS

CLOSER_OF = {b"(": b")", b"[": b"]", b"{": b"}"}
CLOSERS = frozenset(CLOSER_OF.values())
_LINE_END = re.compile(rb"[ \t]*(?:/\*[^\r\n*]{0,200}\*/[ \t]*)?(?:[\r\n]|//)")
_LONGEST_DIRECTIVE = 300
_ANGLE_CLOSERS = (b">", b">>", b">>>")
_AFTER_TEMPLATE = (b"(", b"::", b"{", b"[", b".", b"+", b"/")
_PACKS = (b"...", b"__VA_ARGS__")
_ASSIGNMENTS = (b"=", b"+=", b"-=", b"*=", b"/=", b"%=", b"&=", b"|=", b"^=", b"<<=", b">>=")
_EFFECTS = frozenset((*_ASSIGNMENTS, b"++", b"--", b"new", b"delete", b"throw", b"{", b"##"))
_NOT_TYPES = frozenset(
    (b"return", b"else", b"do", b"case", b"throw", b"co_return", b"and", b"or", b"not", b"defined", b"sizeof")
)


class Call(NamedTuple):
    name: int
    delimiters: list[int]
    """The opening bracket, the commas and the closing bracket."""
    arguments: list[list[int]]
    """Each argument's tokens, without comments."""


class Calls:
    """Remembers the brackets that it has matched, so that nested and unclosed calls take linear time."""

    def __init__(self, tokens: Tokens, boundaries: Container[int]) -> None:
        """No call is followed past a token in `boundaries`: where a directive starts or ends."""
        self._tokens = tokens
        self._boundaries = boundaries
        self._delimiters: dict[int, list[int] | None] = {}

    def is_called(self, name: int) -> bool:
        return self._tokens.text(self._tokens.after(name)) == b"("

    def delimiters(self, name: int) -> list[int] | None:
        """None if the name is not called, or if the call is too long, or a directive cuts it."""
        opener = self._tokens.after(name)
        if self._tokens.text(opener) != b"(" or opener in self._boundaries:
            return None
        if opener not in self._delimiters:
            if len(self._delimiters) > _MAX_REMEMBERED:
                self._delimiters.clear()
            self._match(opener)
        delimiters = self._delimiters[opener]
        return delimiters if delimiters and delimiters[-1] - opener < MAX_CALL_TOKENS else None

    def split(self, name: int, max_tokens: int = 2000) -> Call | None:
        """The limit keeps the work on deeply nested calls linear."""
        delimiters = self.delimiters(name)
        if delimiters is None or delimiters[-1] - name > max_tokens:
            return None
        tokens, code = self._tokens, self._tokens.code
        if tokens.data.find(b"<", tokens.end(name), tokens.end(delimiters[-1])) >= 0:
            inner = _template_commas(tokens, delimiters)
            delimiters = [delimiter for delimiter in delimiters if delimiter not in inner]
        if COMMENT in tokens.kinds[name : delimiters[-1]]:
            arguments = [code(left + 1, right) for left, right in pairwise(delimiters)]
        else:
            arguments = [list(range(left + 1, right)) for left, right in pairwise(delimiters)]
        return Call(name, delimiters, [] if arguments == [[]] else arguments)

    def _match(self, opener: int) -> None:
        tokens, kinds, known = self._tokens, self._tokens.kinds, self._delimiters
        unclosed = [(b")", [opener])]
        token, stop = opener + 1, min(tokens.count, opener + 2 * MAX_CALL_TOKENS)
        while token < stop and token not in self._boundaries:
            if kinds[token] == PUNCTUATION:
                text = tokens.text(token)
                if text == b",":
                    unclosed[-1][1].append(token)
                elif text in CLOSER_OF:
                    if token not in known:
                        unclosed.append((CLOSER_OF[text], [token]))
                    elif inner := known[token]:
                        token = inner[-1]
                    else:
                        break
                elif text in CLOSERS:
                    if text != unclosed[-1][0]:
                        break
                    delimiters = unclosed.pop()[1]
                    known[delimiters[0]] = [*delimiters, token]
                    if not unclosed:
                        return
            token += 1
        # If the search only ran out, the brackets near its end may yet close.
        last = token - MAX_CALL_TOKENS if stop <= token < tokens.count else token
        known.update((delimiters[0], None) for _, delimiters in unclosed if delimiters[0] <= last)


def _template_commas(tokens: Tokens, delimiters: list[int]) -> set[int]:
    """The commas of an argument such as `kernel<a, b>` or `f<a, b>(x)`."""
    inner: set[int] = set()
    ends = set(delimiters[1:])
    openers: list[int] = []
    depth = 0
    for token in tokens.code(delimiters[0] + 1, delimiters[-1]):
        text = tokens.text(token)
        depth += (text in CLOSER_OF) - (text in CLOSERS)
        if text == b"<" and not depth:
            openers.append(token)
        elif text in _ANGLE_CLOSERS and not depth and openers:
            opener, following = openers[-len(text) :][0], tokens.after(token)
            del openers[-len(text) :]
            # No comparison ends in `>`. One that goes on with a bracket has a space before its `<`.
            is_tight = tokens.is_name(opener - 1) and tokens.end(opener - 1) == tokens.start(opener)
            is_template = tokens.text(following) in _AFTER_TEMPLATE or tokens.text(opener - 2) == b"::"
            if following in ends or (is_tight and is_template):
                inner.update(ends.intersection(range(opener, token)))
    return inner


def has_whole_arguments(tokens: Tokens, call: Call) -> bool:
    """None is empty, and none is a pack that may stand for several."""
    text = tokens.data[tokens.end(call.name) : tokens.end(call.delimiters[-1])]
    ends = (tokens.text(argument[-1]) for argument in call.arguments)
    return all(call.arguments) and not (may_have_pack(text) and any(end in _PACKS for end in ends))


def may_have_pack(text: bytes) -> bool:
    """A backslash may be a splice that hides one."""
    return b"..." in text or b"__VA_ARGS__" in text or b"\\" in text


def literal(tokens: Tokens, argument: list[int]) -> str | None:
    """The one name or number that an argument is, looking through brackets and `Enum::`."""
    while len(argument) > 2 and tokens.text(argument[0]) == b"(" and tokens.text(argument[-1]) == b")":
        argument = argument[1:-1]
    if len(argument) == 1 or (len(argument) in (2, 3) and tokens.text(argument[-2]) == b"::"):
        return tokens.text(argument[-1]).decode("latin-1")
    return None


def may_have_effects(tokens: Tokens, argument: list[int]) -> bool:
    if len(argument) == 1:
        return tokens.text(argument[0]) in _EFFECTS
    previous = -1
    for token in argument:
        text = tokens.text(token)
        follows_callee = tokens.is_name(previous) or tokens.text(previous) in (b")", b"]", b">")
        if text in _EFFECTS or (text == b"(" and follows_callee and tokens.text(previous) != b"sizeof"):
            return True
        previous = token
    return False


def is_qualified(tokens: Tokens, name: int) -> bool:
    """A member or a name in a namespace is the user's own, whatever it is called. `::name` is not."""
    previous = tokens.before(name)
    if tokens.text(previous) == b"::":
        scope = tokens.before(previous)
        return _may_end_type(tokens, scope)
    return tokens.text(previous) in (b".", b"->")


def follows_type(tokens: Tokens, name: int) -> bool:
    """Whether the name stands where a declaration puts it, as in `int name` or `T* name`."""
    previous = tokens.before(name)
    while tokens.text(previous) in (b"*", b"&"):
        previous = tokens.before(previous)
    return _may_end_type(tokens, previous)


def _may_end_type(tokens: Tokens, token: int) -> bool:
    text = tokens.text(token)
    is_type = text in (b">", b">>") or (tokens.is_name(token) and text not in _NOT_TYPES)
    return is_type and not _ends_directive(tokens, token)


def _ends_directive(tokens: Tokens, token: int) -> bool:
    """As `endif` does, or the `>` of an include. Neither belongs to the code on the next line."""
    data, end = tokens.data, tokens.end(token)
    if not _LINE_END.match(data, end):
        return False
    before = data[max(0, end - _LONGEST_DIRECTIVE) : end]
    return before[max(before.rfind(b"\n"), before.rfind(b"\r")) + 1 :].lstrip().startswith(b"#")
