"""Writing to the terminal."""

import os
import sys
import time
from collections.abc import Iterable
from itertools import islice
from typing import TextIO

from hipify_dnn._reports.styles import unstyled

_QUIET_SECONDS = 0.5
_BAR_WIDTH = 30
_LINES_AT_ONCE = 2000


def write_lines(lines: Iterable[str], stream: TextIO) -> None:
    has_colour = stream.isatty() and not os.environ.get("NO_COLOR")
    encoding, remaining = stream.encoding or "utf-8", iter(lines)
    while text := "".join(f"{line}\n" for line in islice(remaining, _LINES_AT_ONCE)):
        write_bytes((text if has_colour else unstyled(text)).encode(encoding, "backslashreplace"), stream)


def write_bytes(data: bytes, stream: TextIO) -> None:
    rest = memoryview(data)
    # Under PYTHONUNBUFFERED a write may take only a part.
    while rest:
        rest = rest[stream.buffer.write(rest) :]
    stream.buffer.flush()


class ProgressBar:
    """Shows on a terminal, and only once a run has taken a while."""

    def __init__(self) -> None:
        self._start = time.monotonic()
        self._is_shown = False

    def __call__(self, done: int, total: int) -> None:
        if done == total:
            text = "\r\x1b[K" if self._is_shown else ""
        elif sys.stderr.isatty() and time.monotonic() - self._start > _QUIET_SECONDS:
            self._is_shown = True
            text = f"\r[{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done}/{total} files"
        else:
            return
        write_bytes(text.encode(), sys.stderr)
