"""Compares what a port prints with what the original printed."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest
from typing import NamedTuple

from hipify_dnn._core.encoding import detect_encoding, readable
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import naming_failures, read_bytes
from hipify_dnn._core.findings import Finding
from hipify_dnn._core.text import Text
from hipify_dnn._core.verification_kinds import OUTPUT_DIFFERS

# Digits that end a word, as in conv1, belong to it. A unit may follow a number.
_NUMBER = r"(?ai)((?<![\w.])[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|(?:nan|inf(?:inity)?)\b))"
_HEADER_LINE = r"# [\w-]+: "
_SHOWN_DIFFERENCES = 5
_SHOWN_CHARACTERS = 200


class _Line(NamedTuple):
    number: int
    text: str


class Difference(NamedTuple):
    position: int
    """In the expected line."""
    length: int
    message: str


class Expectation:
    def __init__(self, path: str, tolerance: float, ignored: Sequence[str]) -> None:
        if not 0 <= tolerance < math.inf:
            raise HipifyError(f"--tolerance: expected a number from 0 up, not {tolerance}")
        self.path, self.tolerance = path, tolerance
        try:
            self._ignored = [re.compile(pattern) for pattern in ignored]
        except re.error as error:
            raise HipifyError(f"--ignore-lines: {error.pattern!r}: {error}") from error
        with naming_failures(path):
            raw = read_bytes(path)
        if (encoding := detect_encoding(raw)) is None:
            raise HipifyError(f"{path}: not a text file")
        self._text = Text(path, encoding.narrow(raw, path))
        self._lines = self._compared(self._text.data)
        if not self.lines_for(b""):
            raise HipifyError(f"{path}: there is no line to compare")

    def lines_for(self, output: bytes) -> list[_Line]:
        """Lines such as `# card: H100` may head the file, unless the program prints its own."""
        header = list(takewhile(lambda line: re.match(_HEADER_LINE, line.text), self._lines))
        printed = list(takewhile(lambda line: re.match(_HEADER_LINE, line.text), self._compared(output)))
        return self._lines[max(len(header) - len(printed), 0) :]

    def differences(self, output: bytes) -> tuple[int, list[Finding]]:
        """How many lines differ, and a finding for each of the first."""
        found = list(self._differences(output))
        return len(found), [self._finding(*each) for each in found[:_SHOWN_DIFFERENCES]]

    def _compared(self, data: bytes) -> list[_Line]:
        lines = (_Line(number, readable(line)) for number, line in enumerate(data.splitlines(), 1))
        return [
            line
            for line in lines
            if line.text.strip() and not any(pattern.search(line.text) for pattern in self._ignored)
        ]

    def _differences(self, output: bytes) -> Iterator[tuple[_Line, Difference, _Line | None]]:
        for expected, printed in zip_longest(self.lines_for(output), self._compared(output)):
            if expected is None:
                yield self._lines[-1], Difference(0, 0, "The program printed more after this line."), printed
            elif printed is None:
                yield expected, Difference(0, 0, "The program did not print this line."), None
            elif difference := line_difference(expected.text, printed.text, self.tolerance):
                yield expected, difference, printed

    def _finding(self, expected: _Line, difference: Difference, printed: _Line | None) -> Finding:
        start = self._text.line_start(expected.number) + len(expected.text[: difference.position].encode())
        help = f"Line {printed.number} of the output is: {_shortened(printed.text)}" if printed else ""
        return self._text.finding(
            start, start + difference.length, OUTPUT_DIFFERS, "", difference.message, help
        )


def line_difference(expected: str, printed: str, tolerance: float) -> Difference | None:
    """The first one. The amount of white space does not count, since columns move with their numbers."""
    ours, theirs = re.split(_NUMBER, expected), re.split(_NUMBER, printed)
    if [part.split() for part in ours[::2]] != [part.split() for part in theirs[::2]]:
        return Difference(
            0, len(expected.encode()), "The program printed other words, or more or fewer numbers."
        )
    pairs = {index: (ours[index], theirs[index]) for index in range(1, len(ours), 2)}
    sizes = (abs(float(old)) for old, new in pairs.values() if not _is_same_integer(old, new))
    allowed = tolerance * max(filter(math.isfinite, sizes), default=0)
    for index, (old, new) in pairs.items():
        if not _is_close(old, new, allowed):
            message = f"The program printed {new} for {old}; the error allowed here is {allowed:.2g}."
            return Difference(len("".join(ours[:index])), len(old), message)
    return None


def _is_same_integer(old: str, new: str) -> bool:
    """A count may end a sentence."""
    return old.strip("+-").removesuffix(".").isdigit() and float(old) == float(new)


def _is_close(old: str, new: str, allowed: float) -> bool:
    first, second = float(old), float(new)
    if math.isnan(first) or math.isnan(second):
        return math.isnan(first) and math.isnan(second)
    if first == second and old.isdigit() and new.isdigit() and not allowed:
        # A checksum has more digits than a float.
        return old.lstrip("0") == new.lstrip("0")
    return first == second or abs(first - second) <= allowed


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}..."
