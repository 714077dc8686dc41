"""Preprocessor lines."""

import re
from bisect import bisect_right
from typing import NamedTuple

from hipify_dnn._syntax.tokens import COMMENT, SPLICE, Tokens

# The usual case, told without tokens: the line before cannot end in a backslash.
_AT_MARGIN = re.compile(rb"(?<=[^\\ \t\r]\n)|(?<=[^\\ \t]\r\n)")
_LINE_BREAK = re.compile(rb"[\r\n]")
_BREAK_OR_SPLICE = re.compile(SPLICE.pattern + rb"|([\r\n])")
_HEADER_NAME = re.compile(rb'<([^<>\r\n]+)>|"([^"\r\n]+)"')


class Directive(NamedTuple):
    name: bytes
    start: int
    end: int
    """The offset of the line break that ends it."""
    operands: range
    """The tokens after its name."""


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
    data, locations, lengths, base = tokens.data, tokens.locations, tokens.lengths, tokens.base
    directives = []
    start = data.find(b"#")
    while start >= 0:
        token = bisect_right(locations, start + base) - 1
        resume = start + 1
        if token >= 0 and locations[token] == start + base and lengths[token] == 1:
            is_hash = True
        else:
            is_hash = tokens.text(token) == b"#"
            resume = max(resume, tokens.end(token)) if token >= 0 else resume
        if is_hash and (_AT_MARGIN.match(data, start) or _starts_line(tokens, token)):
            resume, stop = _logical_line_end(tokens, start)
            name = tokens.after(token)
            if name < stop:
                directives.append(Directive(tokens.text(name), start, resume, range(name + 1, stop)))
        start = data.find(b"#", resume)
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
    first = tokens.after(directive.operands.start - 1)
    return read_header_name(tokens, first) if first in directive.operands else None


def read_header_name(tokens: Tokens, token: int) -> Include | None:
    match = _HEADER_NAME.match(tokens.data, tokens.start(token))
    if not match:
        return None
    return Include(match[0][1:-1].decode("latin-1"), match.start() + 1, match.end() - 1, bool(match[2]))


def read_macro(tokens: Tokens, directive: Directive) -> Macro | None:
    code = tokens.code(directive.operands.start, directive.operands.stop)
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
