"""A file's bytes, with the lines and columns that people know them by."""

from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from hipify_dnn._core.encoding import readable
from hipify_dnn._core.findings import Finding, FindingKind, Severity

_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
_BLOCK_BYTES = 256
_EXCERPT_MARGIN = 120


class _Line(NamedTuple):
    start: int
    end: int
    """Before its line break."""
    is_multibyte: bool


class Text:
    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.data = data
        self._lines: dict[int, _Line] = {}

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
        return self._column(self._line(self.line_of(offset)), offset)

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
        data, number = self.data, self.line_of(start)
        line = self._line(number)
        column = self._column(line, start)
        before = readable(data[max(line.start, self._character_start(start - _EXCERPT_MARGIN)) : start])
        after = readable(data[start : min(line.end, self._character_start(start + 2 * _EXCERPT_MARGIN))])
        end_column = column + len(readable(data[start : min(line.end, end)]))
        return Finding(
            self.path,
            number,
            column,
            end_column,
            kind.code,
            kind.name,
            severity or kind.severity,
            symbol,
            message,
            help,
            excerpt=before + after,
            excerpt_column=column - len(before),
        )

    def _line(self, number: int) -> _Line:
        if number not in self._lines:
            start = self.line_start(number)
            text = self.data[start : self.line_start(number + 1)].rstrip(b"\r\n")
            self._lines[number] = _Line(start, start + len(text), len(readable(text)) < len(text))
        return self._lines[number]

    def _column(self, line: _Line, offset: int) -> int:
        if not line.is_multibyte:
            return offset - line.start + 1
        return self._characters_before(offset) - self._characters_before(line.start) + 1

    def _character_start(self, offset: int) -> int:
        """Steps back over UTF-8's continuation bytes, of which a character has up to three."""
        start = offset
        while 0 <= start < len(self.data) and self.data[start] in _CONTINUATION_BYTES:
            start -= 1
            if start < 0 or offset - start > 3:
                return offset
        return start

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
