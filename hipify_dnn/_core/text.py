"""A file's bytes, with the lines and columns that people know them by."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from hipify_dnn._core.encoding import readable
from hipify_dnn._core.findings import Finding, FindingKind, Severity

NEWLINE = re.compile(rb"\r\n?|\n")
_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
_BLOCK_BYTES = 256
_EXCERPT_MARGIN = 120


class Text:
    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.data = data
        self._is_multibyte: dict[int, bool] = {}

    @cached_property
    def _line_starts(self) -> list[int]:
        lines = self.data.splitlines(keepends=True)
        whole_lines = lines if self.data.endswith((b"\n", b"\r")) else lines[:-1]
        return [0, *accumulate(map(len, whole_lines))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def line_start(self, line: int) -> int:
        return self._line_starts[line - 1] if line <= len(self._line_starts) else len(self.data)

    def newline_at(self, offset: int) -> bytes:
        """The line break to use for a line that is added here."""
        line = min(self.line_of(offset), len(self._line_starts) - 1)
        end = self._line_starts[line]
        return b"\r\n" if self.data.endswith(b"\r\n", 0, end) else self.data[end - 1 : end] if end else b"\n"

    def column_of(self, offset: int) -> int:
        """It counts characters: those of UTF-8 in a line that is valid UTF-8, else bytes."""
        line = self.line_of(offset)
        start = self.line_start(line)
        if line not in self._is_multibyte:
            whole = self.data[start : self.line_start(line + 1)]
            self._is_multibyte[line] = len(readable(whole)) < len(whole)
        if not self._is_multibyte[line]:
            return offset - start + 1
        return self._characters_before(offset) - self._characters_before(start) + 1

    def finding(
        self,
        start: int,
        end: int,
        kind: FindingKind,
        symbol: str,
        message: str,
        help: str,
        severity: Severity | None = None,
    ) -> Finding:
        """About `data[start:end]`. `severity` is for one that is not the kind's usual."""
        line, column = self.line_of(start), self.column_of(start)
        first = max(self.line_start(line), self._character_start(start - _EXCERPT_MARGIN))
        before = readable(self.data[first:start])
        return Finding(
            path=self.path,
            line=line,
            column=column,
            end_column=column + len(self._rest_of_line(start, end)),
            code=kind.code,
            name=kind.name,
            severity=severity or kind.severity,
            symbol=symbol,
            message=message,
            help=help,
            excerpt=before + self._rest_of_line(start, self._character_start(start + 2 * _EXCERPT_MARGIN)),
            excerpt_column=column - len(before),
        )

    def _rest_of_line(self, start: int, end: int) -> str:
        line_break = NEWLINE.search(self.data, start, end)
        return readable(self.data[start : line_break.start() if line_break else end])

    def _character_start(self, offset: int) -> int:
        """Steps back over UTF-8's continuation bytes."""
        for start in range(offset, max(offset - 4, -1), -1):
            if start >= len(self.data) or self.data[start] not in _CONTINUATION_BYTES:
                return start
        return offset

    def _characters_before(self, offset: int) -> int:
        """Counted by blocks, so that many findings on one long line take linear time."""
        block, rest = divmod(offset, _BLOCK_BYTES)
        return self._characters_before_block[block] + _characters(self.data[offset - rest : offset])

    @cached_property
    def _characters_before_block(self) -> list[int]:
        starts = range(0, len(self.data), _BLOCK_BYTES)
        return [0, *accumulate(_characters(self.data[start : start + _BLOCK_BYTES]) for start in starts)]


def _characters(utf8: bytes) -> int:
    return len(utf8.translate(None, _CONTINUATION_BYTES))
