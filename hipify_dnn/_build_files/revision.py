"""The edits and problems of one build file, and the `# hipify-dnn:` comments that hold them back."""

import os
import re
import string
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from hipify_dnn._build_files.findings import NOT_REWRITTEN, UNREADABLE
from hipify_dnn._build_files.project import Project
from hipify_dnn._core.edits import Replacement, apply_replacements
from hipify_dnn._core.encoding import readable
from hipify_dnn._core.findings import Finding, FindingKind, in_order
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.spans import Span, Spans
from hipify_dnn._core.suppressions import MARKER, SUPPRESSION, Suppressions
from hipify_dnn._core.text import Text
from hipify_dnn._core.translation import Source, Translation

_MAX_SYMBOL = 80
_MAX_SIGNS = 200_000
_IN_WORDS = (string.ascii_letters + string.digits + "_./-").encode()
_BLANK = re.compile(rb"\s*")
_INCLUDES_SUPPORT = re.compile(
    rb"(?m)^include\b.*(?:MAKEFILE_LIST\)\)\)|LIST_DIR\}/).*\brocm\.(?:mk|cmake)\b|hipify_(?:dnn_bridge|rocm)/rocm\."
)
_USES_BRIDGE = re.compile(rb"(?i)hipify_?dnn")


class Word(NamedTuple):
    start: int
    end: int
    text: bytes

    def part(self, match: re.Match[bytes], group: int | str = 0) -> "Word":
        """For a match in its text."""
        return Word(self.start + match.start(group), self.start + match.end(group), match[group])


class Place(NamedTuple):
    """Where a build file and the bridge will lie, and what the other build files there define."""

    file: str
    bridge: str
    project: Project | None = None
    """None for a file that is translated alone."""

    @property
    def way_to_bridge(self) -> bytes:
        folder = os.path.realpath(os.path.dirname(self.file))
        return os.fsencode(os.path.relpath(os.path.realpath(self.bridge), folder).replace(os.sep, "/"))


class SyntaxProblem(Exception):
    def __init__(self, offset: int, message: str) -> None:
        self.offset, self.message = offset, message


def require_few_signs(data: bytes) -> None:
    """Time and memory go by the number of words and brackets, not by size."""
    if len(data.translate(None, _IN_WORDS)) > _MAX_SIGNS:
        raise SyntaxProblem(0, f"This file has more than {_MAX_SIGNS:,} spaces and punctuation marks.")


class Revision:
    def __init__(
        self,
        source: Source,
        settings: Settings,
        place: Place,
        project: Project,
        translate_code: Callable[[bytes], Translation],
        may_use_cuda: bool,
    ) -> None:
        path, data = source.path, source.data
        self.path, self.data, self.settings, self.way_to_bridge = path, data, settings, place.way_to_bridge
        self.is_copy = os.path.abspath(place.file) != os.path.abspath(path)
        self.project, self.is_own_header, self.translate_code = project, source.is_own_header, translate_code
        self.newline = b"\r\n" if data[: data.find(b"\n") + 1].endswith(b"\r\n") else b"\n"
        self._may_use_cuda = may_use_cuda
        self.ports_cuda_side = may_use_cuda and not project.keeps_cuda_side
        self.ports_cuda = settings.only is None
        self._replacements: list[Replacement] = []
        self._texts: dict[int, bytes] = {}
        self._text = Text(path, data)
        self._findings: dict[Finding, int] = {}
        """Each with the offset at which an edit would settle it, or else -1."""
        self._error_lines: set[int] = set()
        self._owners: dict[int, int] = {}
        """For each replaced byte, the position of its edit."""
        self._comments: Sequence[Span] = ()
        self._off = Spans([])
        self.is_frozen = False
        self._includes_support = False
        self._suppressions = Suppressions(self._text)
        self._held_back: set[int] = set()

    def replace(self, start: int, end: int, text: bytes) -> None:
        """Of two edits that overlap, the one that starts first, or else the longer, is made."""
        if self.data[start:end] != text and not self.is_off(start):
            if start not in self._owners or self._replacements[self._owners[start]].end < end:
                self._owners.update(dict.fromkeys(range(start, end), len(self._replacements)))
            self._replacements.append(Replacement(start, end, text))
            self._texts[start] = text

    def is_rewritten(self, offset: int) -> bool:
        return offset in self._owners

    def is_removed(self, offset: int) -> bool:
        return offset in self._owners and not self._replacements[self._owners[offset]].text

    def amend(self, word: Word, text: bytes) -> None:
        """Replaces a word, also where an earlier edit has moved it."""
        if (position := self._owners.get(word.start)) is None:
            self.replace(word.start, word.end, text)
        else:
            start, end, old = self._replacements[position]
            new = re.sub(re.escape(word.text) + rb"\b", lambda match: text, old)
            self._replacements[position] = Replacement(start, end, new)

    def put_in_front(self, word: Word, skipped: int, text: bytes) -> None:
        """After the word's first bytes, which any earlier edit of it has kept."""
        if (position := self._owners.get(word.start)) is None:
            self.insert(word.start + skipped, text)
        else:
            start, end, old = self._replacements[position]
            self._replacements[position] = Replacement(start, end, old[:skipped] + text + old[skipped:])

    def respell(self, spellings: Mapping[bytes, bytes]) -> None:
        """Changes what the edits so far write."""
        for position, (start, end, text) in enumerate(self._replacements):
            for old, new in spellings.items():
                text = text.replace(old, new)
            self._replacements[position] = Replacement(start, end, text)

    def insert(self, offset: int, text: bytes) -> None:
        self.replace(offset, offset, text)

    def insert_lines(self, offset: int, lines: Iterable[bytes]) -> None:
        """Lines that other edits depend on, so no `off` comment holds them back."""
        self._replacements.append(
            Replacement.insertion(offset, b"".join(line + self.newline for line in lines))
        )

    def include_support(self, heading: re.Pattern[bytes], lines: Iterable[bytes]) -> None:
        """Below the leading comments, but not below a suppression, which belongs to the line after it."""
        self._includes_support |= not self.is_frozen
        comments = heading.match(self.data)
        self.insert_lines(comments.end() if comments and MARKER not in comments[0] else 0, lines)

    def report(
        self, word: Word, kind: FindingKind, message: str, help: str, even_if_rewritten: bool = False
    ) -> None:
        """`{}` in the message stands for the word."""
        if not self.is_off(word.start):
            symbol = readable(word.text[:_MAX_SYMBOL].partition(b"\n")[0]).strip()
            finding = self._text.finding(
                word.start, word.end, kind, symbol, message.replace("{}", symbol), help
            )
            self._findings[finding] = -1 if even_if_rewritten else word.start
            if kind.severity == "error":
                self._error_lines.add(finding.line)

    def report_if_left(self, word: Word, message: str, help: str, since: int | None = None) -> None:
        """Unless the word is rewritten, or its line or the one at `since` has an error already."""
        lines = {self._text.line_of(word.start), self._text.line_of(word.start if since is None else since)}
        if not self.is_rewritten(word.start) and self._error_lines.isdisjoint(lines):
            self.report(word, NOT_REWRITTEN, message, help)

    def is_off(self, offset: int) -> bool:
        if offset not in self._off:
            return False
        self._held_back.add(bisect_right(self._suppressions.regions, (offset, len(self.data) + 1)) - 1)
        return True

    def writes(self, text: bytes, words: Iterable[Word]) -> bool:
        """Whether one of the words is replaced by this text."""
        return any(self._texts.get(word.start) == text for word in words)

    @property
    def has_edits(self) -> bool:
        return bool(self._replacements) and not self.is_frozen

    def read_comments(self, comments: Sequence[Span]) -> None:
        self._comments = comments
        if MARKER not in self.data:
            return
        text, code_after = self._text, self._code_after_comments()
        for start, end in comments:
            if match := SUPPRESSION.search(self.data, start, end):
                stands_alone = _BLANK.fullmatch(self.data, text.line_start(text.line_of(start)), start)
                line = text.line_of(code_after[start] if stands_alone else start)
                opens_comment = not self.data[start : match.start()].strip(b"# \t")
                self._suppressions.read(match, line, opens_comment)
        self._off = Spans(self._suppressions.regions)

    def _code_after_comments(self) -> dict[int, int]:
        following: dict[int, int] = {}
        for start, end in reversed(self._comments):
            blank = _BLANK.match(self.data, end)
            assert blank
            following[start] = following.get(blank.end(), blank.end())
        return following

    def search_code(self, pattern: re.Pattern[bytes]) -> Word | None:
        """The first match outside comments."""
        comments = Spans(list(self._comments))
        matches = (match for match in pattern.finditer(self.data) if match.start() not in comments)
        return next((Word(*match.span(), match[0]) for match in matches), None)

    def is_ported_by_hand(self) -> bool:
        """Whether the author has added the bridge. Our own output is still checked, but never edited."""
        if b"rocm." in self.data and self.search_code(_INCLUDES_SUPPORT):
            self.is_frozen = self._includes_support = True
            return False
        self.is_frozen = self.search_code(_USES_BRIDGE) is not None
        return self.is_frozen

    def give_up(self, word: Word, kind: FindingKind, message: str, help: str) -> None:
        self.is_frozen = True
        self.report(word, kind, message, help)

    def give_up_reading(self, problem: SyntaxProblem) -> None:
        help = "Mend or split the file. If the ROCm build does not use it, exclude it."
        self.is_frozen = True
        if self._may_use_cuda:
            self.report(Word(problem.offset, problem.offset + 1, b""), UNREADABLE, problem.message, help)

    def replacements(self) -> list[Replacement]:
        if self.is_frozen:
            return []
        kept: list[Replacement] = []
        for edit in sorted(self._replacements, key=lambda edit: (edit[0], edit[0] != edit[1], -edit[1])):
            if not kept or edit[0] >= kept[-1][1]:
                kept.append(edit)
        return kept

    def finish(self) -> Translation:
        edits, suppressions = self.replacements(), self._suppressions
        rewritten = Spans((start, end) for start, end, _ in edits)
        findings = suppressions.kept(it for it, offset in self._findings.items() if offset not in rewritten)
        if not self.is_frozen:
            idle = (span for number, span in enumerate(suppressions.regions) if number not in self._held_back)
            findings += suppressions.unused(self._findings, idle)
        output = apply_replacements(self.data, edits)
        return Translation(output, edits, in_order(findings), includes_build_support=self._includes_support)
