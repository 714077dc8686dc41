"""What `hipify-dnn:` comments mean, in any language. Callers find the comments."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import FindingKind

UNUSED_SUPPRESSION = FindingKind(
    "SUP001",
    "unused-suppression",
    "warning",
    "A `hipify-dnn:` comment has no effect: nothing on its line has that code, its region holds nothing to "
    "translate, or it is misspelt. Left in place, it would hide a later problem.",
)

MARK = b"hipify-dnn:"
SUPPRESSION = re.compile(MARK + rb"[ \t]*(?:(off|on)\b|ignore\[([^\]\r\n]{1,200})\])?")
REMOVE_COMMENT = "Remove the comment."
_FORMS = "Write `hipify-dnn: ignore[CODE]`, `hipify-dnn: off` or `hipify-dnn: on`."


class Suppressions:
    def __init__(self, data: bytes, line_break: re.Pattern[bytes]) -> None:
        self._data, self._line_break = data, line_break
        self._ignores: dict[tuple[int, str], re.Match[bytes]] = {}
        """By the line that they apply to, and the code or name."""
        self._is_off = False
        self.regions: list[tuple[re.Match[bytes], int]] = []
        """Each `off`, and the offset at which its region ends."""

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in self._line_break.finditer(self._data))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def read(self, match: re.Match[bytes], line: int, opens_comment: bool) -> list[Problem]:
        """`line` is the one that an `ignore` applies to. Gives what is wrong with the comment."""
        if match[2]:
            self._ignores |= {(line, code.strip()): match for code in match[2].decode("latin-1").split(",")}
        elif match[1] == b"off" and not self._is_off:
            self.regions.append((match, len(self._data)))
            self._is_off = True
        elif match[1] == b"on" and self._is_off:
            self.regions[-1] = (self.regions[-1][0], match.start())
            self._is_off = False
        elif match[1]:
            return [
                _unused(match.span(), f"Translation is already {match[1].decode()} here.", REMOVE_COMMENT)
            ]
        elif opens_comment:
            return [_unused(match.span(), "This comment is not understood.", _FORMS)]
        return []

    def apply(self, problems: Iterable[Problem]) -> tuple[list[Problem], list[Problem]]:
        """The problems that are not silenced, and one for each code that silences none."""
        if not self._ignores:
            return list(problems), []
        kept, unused = [], dict(self._ignores)
        for problem in problems:
            line = self.line_of(problem.start)
            keys = {(line, problem.rule.code), (line, problem.rule.name)} & self._ignores.keys()
            for key in keys:
                unused.pop(key, None)
            if not keys:
                kept.append(problem)
        return kept, [
            _unused(match.span(), f"Nothing on this line is reported as {code}.", "Remove the code.", code)
            for (_, code), match in unused.items()
        ]


def empty_region(span: tuple[int, int], help: str) -> Problem:
    return _unused(span, "Nothing in this region would be translated.", help)


def _unused(span: tuple[int, int], message: str, help: str, symbol: str = "") -> Problem:
    return Problem(*span, UNUSED_SUPPRESSION, symbol, message, help)
