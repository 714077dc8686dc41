"""The edits and problems of one build file, and the `# hipify-dnn:` comments that hold them back."""

import re
import string
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hipify_dnn._build_files.findings import OWN_ROCM_BRANCH, UNREADABLE
from hipify_dnn._core.edits import Replacement, apply_replacements
from hipify_dnn._core.encoding import readable
from hipify_dnn._core.findings import Finding, FindingKind, in_order
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.spans import Span, Spans
from hipify_dnn._core.suppressions import MARKER, SUPPRESSION, Suppressions
from hipify_dnn._core.text import Text
from hipify_dnn._core.translation import Translation

_MAX_SYMBOL = 80
_MAX_SIGNS = 200_000
_IN_WORDS = (string.ascii_letters + string.digits + "_./-").encode()
_BLANK = re.compile(rb"\s*")
_ROCM_MARKS = (b"hip", b"rocm", b"rocblas", b"miopen", b"offload-arch")
_ROCM = re.compile(
    rb"(?i)(?<![a-z])(?:hip(?:cc|cxx|config|blas|rand|ify)?|rocm|rocblas|miopen)(?![a-z])|amdhip64|-lMIOpen"
    rb"|-lhip(?:blas|rand)|offload-arch"
)
_PORTED = re.compile(rb"(?i)miopen|hipify")
_LINKS_CUDNN = re.compile(rb"(?i)-lcudnn|\bcudnn::|\bcudnn_librar|\blibcudnn|(?<=[\s(])cudnn(?=[\s)])")


class Word(NamedTuple):
    start: int
    end: int
    text: bytes


class SyntaxProblem(Exception):
    def __init__(self, offset: int, message: str) -> None:
        self.offset, self.message = offset, message


def require_few_signs(data: bytes) -> None:
    """Time and memory go by the number of words and brackets, not by size."""
    if len(data.translate(None, _IN_WORDS)) > _MAX_SIGNS:
        raise SyntaxProblem(0, f"This file has more than {_MAX_SIGNS:,} spaces and punctuation marks.")


class Revision:
    def __init__(self, path: str, data: bytes, settings: Settings, way_to_bridge: bytes) -> None:
        self.path, self.data, self.settings, self.way_to_bridge = path, data, settings, way_to_bridge
        self.newline = b"\r\n" if data[: data.find(b"\n") + 1].endswith(b"\r\n") else b"\n"
        self.ports_cuda = settings.only is None
        self._replacements: list[Replacement] = []
        self._texts: dict[int, bytes] = {}
        self._text = Text(path, data)
        self._findings: dict[Finding, int] = {}
        """Each with its offset."""
        self._comments: Sequence[Span] = ()
        self._off = Spans([])
        self._is_frozen = False
        self._includes_support = False
        self._suppressions = Suppressions(self._text)
        self._held_back: set[int] = set()

    def replace(self, start: int, end: int, text: bytes) -> None:
        """Of two edits that overlap, the one that starts first, or else the longer, is made."""
        if self.data[start:end] != text and not self.is_off(start):
            self._replacements.append(Replacement(start, end, text))
            self._texts[start] = text

    def insert(self, offset: int, text: bytes) -> None:
        self.replace(offset, offset, text)

    def insert_lines(self, offset: int, lines: Iterable[bytes]) -> None:
        """Lines that other edits depend on, so no `off` comment holds them back."""
        self._replacements.append(
            Replacement.insertion(offset, b"".join(line + self.newline for line in lines))
        )

    def include_support(self, heading: re.Pattern[bytes], lines: Iterable[bytes]) -> None:
        """Below the leading comments, but not below a suppression, which belongs to the line after it."""
        self._includes_support |= not self._is_frozen
        comments = heading.match(self.data)
        self.insert_lines(comments.end() if comments and MARKER not in comments[0] else 0, lines)

    def report(self, word: Word, kind: FindingKind, message: str, help: str) -> None:
        """`{}` in the message stands for the word."""
        if not self.is_off(word.start):
            symbol = readable(word.text[:_MAX_SYMBOL].partition(b"\n")[0]).strip()
            finding = self._text.finding(
                word.start, word.end, kind, symbol, message.replace("{}", symbol), help
            )
            self._findings[finding] = word.start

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
        return bool(self._replacements) and not self._is_frozen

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

    def leave_to_own_rocm_branch(self, how_to_add_bridge: str) -> bool:
        """Whether the file's author has ported it. Our own output is still checked, but never edited."""
        lowered = self.data.lower()
        if not any(mark in lowered for mark in _ROCM_MARKS) or not self.search_code(_ROCM):
            return False
        self._is_frozen = True
        if self.search_code(re.compile(rb"\brocm\.(?:mk|cmake)\b")):
            self._includes_support = True
            return False
        if (cudnn := self.search_code(_LINKS_CUDNN)) and not self.search_code(_PORTED):
            message = "This file has a ROCm branch of its own, so {} is left as it is."
            self.report(cudnn, OWN_ROCM_BRANCH, message, f"In that branch, {how_to_add_bridge}")
        return True

    def give_up(self, word: Word, kind: FindingKind, message: str, help: str) -> None:
        self._is_frozen = True
        self.report(word, kind, message, help)

    def give_up_reading(self, problem: SyntaxProblem) -> None:
        help = "Mend or split the file. If the ROCm build does not use it, exclude it."
        self.give_up(Word(problem.offset, problem.offset + 1, b""), UNREADABLE, problem.message, help)

    def replacements(self) -> list[Replacement]:
        if self._is_frozen:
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
        if not self._is_frozen:
            idle = (span for number, span in enumerate(suppressions.regions) if number not in self._held_back)
            findings += suppressions.unused(self._findings, idle)
        output = apply_replacements(self.data, edits)
        return Translation(output, edits, in_order(findings), includes_build_support=self._includes_support)
