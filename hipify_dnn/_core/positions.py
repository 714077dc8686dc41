"""Lines, columns and excerpts from byte offsets."""

import re
from typing import NamedTuple

from hipify_dnn._core.encoding import readable

_LINE_BREAK = re.compile(rb"[\r\n]")
_EXCERPT_MARGIN = 120


class Position(NamedTuple):
    line: int
    column: int


class Cursor:
    """Moves forward only, so that many findings on one long line take linear time."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._offset = self._line_start = 0
        self._line = self._column = 1

    def move_to(self, offset: int) -> Position:
        passed = self._data[self._offset : offset]
        last_break = max(passed.rfind(b"\n"), passed.rfind(b"\r"))
        if last_break >= 0:
            self._line += passed.count(b"\n") + passed.count(b"\r") - passed.count(b"\r\n")
            self._line_start, self._column = self._offset + last_break + 1, 1
        self._column += len(readable(passed[last_break + 1 :]))
        self._offset = offset
        return Position(self._line, self._column)

    def rest_of_line(self, end: int) -> str:
        line_break = _LINE_BREAK.search(self._data, self._offset, end)
        return readable(self._data[self._offset : line_break.start() if line_break else end])

    def excerpt(self) -> tuple[str, int]:
        """The text round the cursor, and the column at which it starts."""
        start = self._character_start(max(self._line_start, self._offset - _EXCERPT_MARGIN))
        end = self._character_start(min(len(self._data), self._offset + 2 * _EXCERPT_MARGIN))
        before = readable(self._data[max(start, self._line_start) : self._offset])
        return before + self.rest_of_line(end), self._column - len(before)

    def _character_start(self, offset: int) -> int:
        """Steps back over UTF-8's continuation bytes."""
        for start in range(offset, max(offset - 4, -1), -1):
            if start == len(self._data) or self._data[start] & 0xC0 != 0x80:
                return start
        return offset
