"""Reads CMake's language: commands, their arguments, and comments."""

import re
from typing import NamedTuple

from hipify_dnn._build_files.revision import SyntaxProblem, Word
from hipify_dnn._core.spans import Span

_BLANK = re.compile(rb"\s*")
_BRACKET = re.compile(rb"#?\[(=*)\[")
_LINE_COMMENT = re.compile(rb"#[^\r\n]*")
_NAME = re.compile(rb"([A-Za-z_]\w*)[ \t]*\(")
_SIMPLE_ARGUMENT = re.compile(rb'\s*("[^"\\]*"|[^\s()#"\\[]+(?=[\s)]))')
_IN_QUOTES = re.compile(rb'\\.|"', re.DOTALL)
# For old files' sake, an argument may go on with text in quotes and with $(NAME).
_UNQUOTED_PIECE = re.compile(rb'[^\s()#"\\$]+|\\.|\$\(\w*\)|\$|"[^"\n()#]{0,4000}"', re.DOTALL)


class Command(NamedTuple):
    name: Word
    """In lower case."""
    arguments: list[Word]
    """With their quotes."""
    end: int

    @property
    def values(self) -> list[bytes]:
        return [value_of(argument) for argument in self.arguments]


def is_quoted(argument: Word) -> bool:
    return argument.text.startswith(b'"')


def value_of(argument: Word) -> bytes:
    return argument.text[1:-1] if is_quoted(argument) else argument.text


def read_commands(data: bytes) -> tuple[list[Command], list[Span]]:
    """Also gives the comments."""
    commands: list[Command] = []
    comments: list[Span] = []
    offset = _skip(data, 0, comments)
    while offset < len(data):
        name = _NAME.match(data, offset)
        if name is None:
            raise SyntaxProblem(offset, "A command was expected here.")
        arguments, offset = _read_arguments(data, name.end(), comments)
        commands.append(Command(Word(*name.span(1), name[1].lower()), arguments, offset))
        offset = _skip(data, offset, comments)
    return commands, comments


def _end_of(pattern: re.Pattern[bytes], data: bytes, offset: int) -> int:
    match = pattern.match(data, offset)
    return match.end() if match else offset


def _skip(data: bytes, offset: int, comments: list[Span]) -> int:
    while data.startswith(b"#", offset := _end_of(_BLANK, data, offset)):
        comments.append((offset, _bracket_end(data, offset) or _end_of(_LINE_COMMENT, data, offset)))
        offset = comments[-1][1]
    return offset


def _bracket_end(data: bytes, offset: int) -> int | None:
    opener = _BRACKET.match(data, offset)
    if opener is None:
        return None
    closer = b"]" + opener[1] + b"]"
    if (found := data.find(closer, opener.end())) < 0:
        raise SyntaxProblem(offset, "This bracket is never closed.")
    return found + len(closer)


def _read_arguments(data: bytes, start: int, comments: list[Span]) -> tuple[list[Word], int]:
    arguments: list[Word] = []
    offset, depth = start, 1
    while depth:
        if simple := _SIMPLE_ARGUMENT.match(data, offset):
            arguments.append(Word(simple.start(1), offset := simple.end(), simple[1]))
            continue
        offset = _skip(data, offset, comments)
        if data.startswith((b"(", b")"), offset):
            depth += 1 if data.startswith(b"(", offset) else -1
            offset += 1
            continue
        end = _bracket_end(data, offset) or _argument_end(data, offset)
        if end == offset:
            raise SyntaxProblem(start - 1, "This bracket is never closed.")
        arguments.append(Word(offset, end, data[offset:end]))
        offset = end
    return arguments, offset


def _argument_end(data: bytes, offset: int) -> int:
    if data.startswith(b'"', offset):
        closer = next((match for match in _IN_QUOTES.finditer(data, offset + 1) if match[0] == b'"'), None)
        if closer is None:
            raise SyntaxProblem(offset, "This quote is never closed.")
        return closer.end()
    while piece := _UNQUOTED_PIECE.match(data, offset):
        offset = piece.end()
    return offset
