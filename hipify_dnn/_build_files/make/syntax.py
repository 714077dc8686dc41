"""Reads a GNU Makefile as far as words: nothing is expanded, and every conditional branch is kept."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from hipify_dnn._build_files.revision import SyntaxProblem, Word
from hipify_dnn._core.spans import Span

MAX_NESTING = 32

_LINE_END = re.compile(rb"\\\\|\\\r?\n|(\r?\n)")
_COMMENT = re.compile(rb"\\.|\$\$|\$[({]|[)}#]", re.DOTALL)
_SHELL_COMMENT = re.compile(rb"""\\.|'[^']*'?|"[^"]*"?|(?<![^\s@])(#)""", re.DOTALL)
_STRUCTURE = re.compile(rb"\$\$|\$[({]|[(){}]|(?::{1,3}|[+?!])?=|[:;|]")
_DIRECTIVE = re.compile(
    rb"[ \t]*(?:(?:override|export)[ \t]+)?"
    rb"(?:(?P<define>define[ \t]+(?P<name>[^\s=:+?]+))|(?P<endef>endef\b)"
    rb"|(?P<condition>ifn?eq|ifn?def|else|endif)(?![\w-])(?![ \t]*[:+?]?=))"
)
_PIECE = re.compile(
    rb"(?P<blank>(?:\s|\\\r?\n)+)|\\.|\$\$|(?P<open>\$[({])(?:(?P<function>[a-z-]{2,12})[ \t]+)?|\$[^(){}]"
    rb"|[(){},\"'`;|&]|[^\s\\$(){},\"'`;|&]+|.",
    re.DOTALL,
)
# The last argument of a function takes any further commas.
_ARGUMENTS = {
    **dict.fromkeys(
        (b"addprefix", b"addsuffix", b"filter", b"filter-out", b"findstring", b"join", b"word"), 2
    ),
    **dict.fromkeys((b"foreach", b"if", b"patsubst", b"subst", b"wordlist"), 3),
    **dict.fromkeys((b"and", b"call", b"or"), 1000),
}
_CLOSER = {b"(": b")", b"{": b"}"}


class Statement(NamedTuple):
    kind: Literal["assignment", "rule", "recipe", "definition", "condition", "other"]
    start: int
    body: Span
    """An assignment's value, a rule's targets and prerequisites, or else the line."""
    name: bytes = b""
    """The variable that is assigned or defined."""
    owner: "Statement | None" = None
    """The rule of a recipe, or the first line of a definition."""


class Run(NamedTuple):
    """Words that follow each other in one shell command, value or argument of a function."""

    words: list[Word]
    functions: tuple[bytes, ...]
    """Those that it stands in, the outermost first."""
    argument: int


class Reference(NamedTuple):
    start: int
    end: int
    function: bytes
    arguments: list[Span]
    """With no function, one: the variable's name."""


def read_statements(data: bytes) -> tuple[list[Statement], list[Span]]:
    """Also gives the comments."""
    statements: list[Statement] = []
    comments: list[Span] = []
    rule: Statement | None = None
    definitions: list[Statement] = []
    for start, line_end in _logical_lines(data):
        is_recipe = rule is not None and data.startswith(b"\t", start)
        end = (_shell_code_end if is_recipe or definitions else _code_end)(data, start, line_end)
        comments += [(end, line_end)] if end < line_end else []
        directive = None if is_recipe else _DIRECTIVE.match(data, start, end)
        if directive and directive["define"]:
            definitions.append(Statement("other", start, (start, start), directive["name"]))
            rule = None
        elif definitions and directive and directive["endef"]:
            definitions.pop()
        elif definitions:
            statements.append(
                Statement("definition", start, (start, end), definitions[0].name, definitions[0])
            )
        elif is_recipe:
            statements.append(Statement("recipe", start, (start, end), owner=rule))
        elif directive and directive["condition"]:
            statements.append(Statement("condition", start, (directive.end(), end)))
        elif data[start:end].strip():
            found = list(_read_line(data, start, end))
            rule = found[0] if found[0].kind == "rule" else None
            statements += found
    return statements, comments


def _logical_lines(data: bytes) -> Iterator[Span]:
    start = 0
    for match in _LINE_END.finditer(data):
        if match[1]:
            yield start, match.start()
            start = match.end()
    yield start, len(data)


def _code_end(data: bytes, start: int, end: int) -> int:
    if data.find(b"#", start, end) < 0:
        return end
    depth = 0
    for match in _COMMENT.finditer(data, start, end):
        if match[0] == b"#" and not depth:
            return match.start()
        depth = max(0, depth + (match[0] in (b"$(", b"${")) - (match[0] in (b")", b"}")))
    return end


def _shell_code_end(data: bytes, start: int, end: int) -> int:
    return next((match.start() for match in _SHELL_COMMENT.finditer(data, start, end) if match[1]), end)


def _outside_references(data: bytes, start: int, end: int) -> Iterator[re.Match[bytes]]:
    depth = 0
    for match in _STRUCTURE.finditer(data, start, end):
        if match[0] in (b"$(", b"${") or (depth and match[0] in _CLOSER):
            depth += 1
        elif depth:
            depth -= match[0] in (b")", b"}")
        else:
            yield match


def _read_line(data: bytes, start: int, end: int) -> Iterator[Statement]:
    name_start, is_rule = start, False
    for match in _outside_references(data, start, end):
        if match[0].endswith(b"="):
            name = b"".join(data[name_start : match.start()].split()[-1:])
            yield Statement("assignment", start, (match.end(), end), name)
            return
        if match[0] == b":":
            name_start, is_rule = match.end(), True
        elif match[0] == b";" and is_rule:
            yield (rule := Statement("rule", start, (start, match.start())))
            yield Statement("recipe", match.end(), (match.end(), end), owner=rule)
            return
    yield Statement("rule" if is_rule else "other", start, (start, end))


@dataclass
class _Level:
    """The line itself, or a `$(...)` in it."""

    functions: tuple[bytes, ...]
    opener: bytes = b""
    depth: int = 0
    argument: int = 0
    quote: bytes = b""
    word_start: int | None = None
    words: list[Word] = field(default_factory=list)

    def end_word(self, data: bytes, end: int) -> None:
        if self.word_start is not None:
            self.words.append(Word(self.word_start, end, data[self.word_start : end]))
        self.word_start = None

    def end_run(self, data: bytes, end: int) -> Iterator[Run]:
        self.end_word(data, end)
        # With no function, the brackets hold a variable's name.
        if self.words and self.functions[-1:] != (b"",):
            yield Run(self.words, self.functions, self.argument)
        self.words = []

    def is_ended_by(self, piece: bytes, is_condition: bool) -> bool:
        if piece == b"," and self.opener:
            return not self.depth and self.argument + 1 < _ARGUMENTS.get(self.functions[-1], 1)
        separators = (b"(", b")", b",") if is_condition and not self.opener else (b";", b"|", b"&", b"`")
        return not self.quote and piece in separators


def read_runs(data: bytes, span: Span, is_condition: bool = False) -> Iterator[Run]:
    levels = [_Level(())]
    for match in _PIECE.finditer(data, *span):
        level, piece, offset = levels[-1], match[0], match.start()
        if level.opener and piece == _CLOSER[level.opener] and not level.depth:
            yield from levels.pop().end_run(data, offset)
        elif level.is_ended_by(piece, is_condition):
            yield from level.end_run(data, offset)
            level.argument += piece == b","
        elif match["blank"] and not level.quote:
            level.end_word(data, offset)
        else:
            level.word_start = offset if level.word_start is None else level.word_start
            if match["open"]:
                levels.append(_Level((*level.functions, match["function"] or b""), piece[1:2]))
            elif piece in (b'"', b"'") and level.quote in (b"", piece):
                level.quote = b"" if level.quote else piece
            elif level.opener:
                level.depth += (piece == level.opener) - (piece == _CLOSER[level.opener])
            if len(levels) > MAX_NESTING:
                raise SyntaxProblem(offset, f"References are nested more than {MAX_NESTING} deep.")
    yield from levels[0].end_run(data, span[1])


def read_words(data: bytes, span: Span) -> Iterator[Word]:
    """Not those inside references."""
    return (word for run in read_runs(data, span) if not run.functions for word in run.words)


def read_references(data: bytes, span: Span) -> Iterator[Reference]:
    """Not those inside others."""
    closers: list[bytes] = []
    start, function, edges = 0, b"", [0]
    for match in _PIECE.finditer(data, *span):
        piece = match[0]
        if match["open"] and not closers:
            start, function, edges = match.start(), match["function"] or b"", [match.end()]
        if match["open"] or (closers and piece in _CLOSER):
            closers.append(_CLOSER[piece.removeprefix(b"$")[:1]])
        elif not closers:
            if piece.startswith(b"$") and piece not in (b"$", b"$$"):
                yield Reference(*match.span(), b"", [(match.start() + 1, match.end())])
        elif piece == closers[-1]:
            closers.pop()
            if not closers:
                arguments = [(first, stop - 1) for first, stop in pairwise([*edges, match.end()])]
                yield Reference(start, match.end(), function, arguments)
        elif piece == b"," and len(closers) == 1 and len(edges) < _ARGUMENTS.get(function, 1):
            edges.append(match.end())
