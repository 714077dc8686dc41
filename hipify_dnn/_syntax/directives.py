"""Preprocessor lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from hipify_dnn._syntax.tokens import SPLICE, Tokens

INCLUDES = (b"include", b"include_next", b"import")

_BREAK_OR_SPLICE = re.compile(SPLICE.pattern + rb"|([\r\n])")
_HEADER_NAME = re.compile(rb'<([^<>\r\n]+)>|"([^"\r\n]+)"')


class Directive(NamedTuple):
    name: bytes
    start: int
    end: int
    """The offset of the line break that ends it."""
    token: int
    """Its `#`."""
    stop: int
    """The first token after it."""

    @property
    def operands(self) -> range:
        """The tokens after its name."""
        return range(self.token + 2, self.stop)


class HeaderName(NamedTuple):
    text: str
    start: int
    end: int
    """Without the brackets or quotes."""
    is_quoted: bool


class Macro(NamedTuple):
    name: bytes
    token: int
    params: tuple[bytes, ...] | None
    body: range


class Directives:
    def __init__(self, tokens: Tokens) -> None:
        self._tokens = tokens
        self.all = list(_find(tokens))
        self._edges = [edge for directive in self.all for edge in (directive.token, directive.stop)]

    def at(self, token: int) -> Directive | None:
        number, is_inside = divmod(bisect_right(self._edges, token), 2)
        return self.all[number] if is_inside else None

    def separate(self, first: int, last: int) -> bool:
        """Whether a directive starts or ends between two tokens."""
        return bisect_right(self._edges, first) != bisect_right(self._edges, last)

    @cached_property
    def includes(self) -> list[tuple[Directive, HeaderName]]:
        lines = (line for line in self.all if line.name in INCLUDES and line.operands)
        return [(line, name) for line in lines if (name := read_header_name(self._tokens, line.token + 2))]

    @cached_property
    def macros(self) -> dict[Directive, Macro]:
        lines = (line for line in self.all if line.name == b"define" and line.operands)
        return {line: macro for line in lines if (macro := _read_macro(self._tokens, line))}

    def before(self, token: int) -> int:
        """The previous token of the same code, past directives. A macro's body has none before it: -1."""
        return self._links[0].get(token, token - 1)

    def after(self, token: int) -> int:
        """The next token of the same code, or one past the last."""
        return self._links[1].get(token, token + 1)

    @cached_property
    def _links(self) -> tuple[dict[int, int], dict[int, int]]:
        before: dict[int, int] = {}
        after: dict[int, int] = {}
        for line in self.all:
            code = before[line.stop] = before.pop(line.token, line.token - 1)
            after[code], after[line.stop - 1] = line.stop, len(self._tokens)
            body = self.macros[line].body if line in self.macros else line.operands
            if body:
                before[body.start] = -1
        return before, after


def _find(tokens: Tokens) -> Iterator[Directive]:
    stop = 0
    for token in tokens.by_text.get(b"#", ()):
        start = tokens.starts[token]
        # The token after a directive starts a line.
        if token == stop or (token > stop and _line_end(tokens, tokens.ends[token - 1], start) < start):
            end = _line_end(tokens, start, len(tokens.data))
            stop = tokens.at(end) + 1
            if token + 1 < stop:
                yield Directive(tokens.texts[token + 1], start, end, token, stop)


def _line_end(tokens: Tokens, offset: int, limit: int) -> int:
    """The first line break that is not spliced, nor in a comment or a raw string."""
    while match := _BREAK_OR_SPLICE.search(tokens.data, offset, limit):
        offset = tokens.end_of_text_at(match.start()) if match[1] else match.end()
        if offset == match.start():
            return offset
    return limit


def read_header_name(tokens: Tokens, token: int) -> HeaderName | None:
    match = _HEADER_NAME.match(tokens.data, tokens.starts[token]) if token < len(tokens) else None
    if not match:
        return None
    start, end = match.span()
    return HeaderName(match[0][1:-1].decode("latin-1"), start + 1, end - 1, match[2] is not None)


def _read_macro(tokens: Tokens, directive: Directive) -> Macro | None:
    name, rest = directive.operands[0], directive.operands[1:]
    # The one place where C gives white space a meaning.
    if not tokens.data.startswith(b"(", tokens.ends[name]):
        return Macro(tokens.text(name), name, None, rest)
    params: list[bytes] = []
    for token in rest:
        text = tokens.text(token)
        if text == b")":
            return Macro(tokens.text(name), name, tuple(params), range(token + 1, directive.stop))
        if text not in (b"(", b","):
            params.append(b"__VA_ARGS__" if text == b"..." else text)
    return None
