"""Preprocessor lines."""

import re
from typing import NamedTuple

from hipify_dnn._syntax.tokens import COMMENT, PUNCTUATION, SPLICE, Tokens

_HASH = re.compile(rb"#")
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
    directives = []
    match = _HASH.search(tokens.data)
    while match:
        token = tokens.at(match.start())
        resume = max(tokens.end(token), match.end()) if token >= 0 else match.end()
        is_hash = token >= 0 and tokens.kinds[token] == PUNCTUATION and tokens.text(token) == b"#"
        if is_hash and _starts_line(tokens, token):
            resume = _logical_line_end(tokens, match.end())
            name, stop = tokens.after(token), tokens.at(resume - 1) + 1
            if name < stop:
                directives.append(Directive(tokens.text(name), match.start(), resume, range(name + 1, stop)))
        match = _HASH.search(tokens.data, resume)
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


def _logical_line_end(tokens: Tokens, offset: int) -> int:
    while match := _BREAK_OR_SPLICE.search(tokens.data, offset):
        offset = match.end()
        if match[1]:
            token_end = tokens.end(tokens.at(match.start()))
            if token_end <= match.start():
                return match.start()
            offset = token_end  # The break is inside a comment or a raw string.
    return len(tokens.data)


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
