"""Preprocessor lines."""

import re
from bisect import bisect_left
from typing import NamedTuple

from hipify_dnn._syntax.tokens import COMMENT, SPLICE, Tokens

INCLUDES = (b"include", b"include_next", b"import")

_NAMES = {name: name for name in b"include define undef ifdef ifndef if elif else endif pragma".split()}
"""So that the directives of a file share their names."""
# At the margin, with a space after its name, and with no backslash on it or at the end of the line before.
_USUAL_LINE = re.compile(
    rb"(?:\A|(?<=[^\\ \t\r]\n)|(?<=[^\\ \t]\r\n))#[ \t]*(%s)(?:[ \t][^\r\n\\]*)?(?=[\r\n])"
    % b"|".join(_NAMES)
)
_LINE_BREAK = re.compile(rb"[\r\n]")
_BREAK_OR_SPLICE = re.compile(SPLICE.pattern + rb"|([\r\n])")
_HEADER_NAME = re.compile(rb'<([^<>\r\n]+)>|"([^"\r\n]+)"')


class Directive:
    __slots__ = ("end", "first", "name", "start", "stop", "token")

    def __init__(self, name: bytes, start: int, end: int, token: int, first: int, stop: int) -> None:
        self.name = name
        self.start = start
        self.end = end
        """The offset of the line break that ends it."""
        self.token = token
        """Its `#`."""
        self.first, self.stop = first, stop

    @property
    def operands(self) -> range:
        """The tokens after its name."""
        return range(self.first, self.stop)


class Include(NamedTuple):
    header: str
    start: int
    end: int
    is_quoted: bool


class Macro(NamedTuple):
    name: bytes
    token: int
    params: tuple[bytes, ...] | None
    body: list[int]


def find_directives(tokens: Tokens) -> list[Directive]:
    """This runs for every directive of every file, so the usual ones are read from the token arrays."""
    data, locations, lengths, base = tokens.data, tokens.locations, tokens.lengths, tokens.base
    directives, count = [], tokens.count
    start, stop = data.find(b"#"), 0
    while start >= 0:
        # Directives tend to follow each other.
        token = stop if stop < count and locations[stop] == start + base else tokens.at(start)
        usual = _USUAL_LINE.match(data, start)
        if usual and locations[token] == start + base:
            end = usual.end()
            stop = bisect_left(locations, end + base, token + 2, min(token + end - start, count))
            if locations[stop - 1] + lengths[stop - 1] <= end + base:
                directives.append(Directive(_NAMES[usual[1]], start, end, token, token + 2, stop))
                start = data.find(b"#", end)
                continue
        end = max(start + 1, tokens.end(token))
        if tokens.text(token) == b"#" and _starts_line(tokens, token):
            end, stop = _logical_line_end(tokens, start)
            if (name := tokens.after(token)) < stop:
                directives.append(Directive(tokens.text(name), start, end, token, name + 1, stop))
        start = data.find(b"#", end)
    return directives


def _starts_line(tokens: Tokens, token: int) -> bool:
    while token > 0:
        gap = tokens.data[tokens.end(token - 1) : tokens.start(token)]
        if _LINE_BREAK.search(SPLICE.sub(b"", gap)):
            return True
        token -= 1
        if tokens.kinds[token] != COMMENT:
            return False
    return True


def _logical_line_end(tokens: Tokens, offset: int) -> tuple[int, int]:
    """The offset of the line break, and the first token after it."""
    while match := _BREAK_OR_SPLICE.search(tokens.data, offset):
        offset = match.end()
        if match[1]:
            last = tokens.at(offset - 2)
            if (token_end := tokens.end(last)) < offset:
                return offset - 1, last + 1
            offset = token_end  # The break is inside a comment or a raw string.
    return len(tokens.data), len(tokens)


def read_include(tokens: Tokens, directive: Directive) -> Include | None:
    first = tokens.after(directive.first - 1)
    return read_header_name(tokens, first) if first < directive.stop else None


def read_header_name(tokens: Tokens, token: int) -> Include | None:
    match = _HEADER_NAME.match(tokens.data, tokens.start(token))
    if not match:
        return None
    start, end = match.span()
    return Include(match[0][1:-1].decode("latin-1"), start + 1, end - 1, match[2] is not None)


def read_macro(tokens: Tokens, directive: Directive) -> Macro | None:
    code = tokens.code(directive.first, directive.stop)
    if not code:
        return None
    name, body = code[0], code[1:]
    if not tokens.data.startswith(b"(", tokens.end(name)):
        return Macro(tokens.text(name), name, None, body)
    params: list[bytes] = []
    for position, token in enumerate(body):
        text = tokens.text(token)
        if text == b")":
            return Macro(tokens.text(name), name, tuple(params), body[position + 1 :])
        if text not in (b"(", b","):
            params.append(b"__VA_ARGS__" if text == b"..." else text)
    return None
