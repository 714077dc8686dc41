"""Edits of byte ranges, for sources and build files alike."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import NamedTuple

Translated = Callable[[int, int], bytes]
"""Gives a range of the file, with the edits inside it made."""


class Replacement(NamedTuple):
    start: int
    end: int
    text: bytes

    @classmethod
    def insertion(cls, offset: int, text: bytes) -> "Replacement":
        return cls(offset, offset, text)


class Rewrite(NamedTuple):
    """A replacement whose text is made from parts of its own range, such as a call's arguments."""

    start: int
    end: int
    write: Callable[[Translated], bytes]


def flatten(data: bytes, edits: Iterable[Replacement | Rewrite]) -> list[Replacement]:
    """Sorts edits, and lets each rewrite take in those inside it. Insertions at one place stay in order."""
    last_first: list[Replacement] = []
    for edit in sorted(edits, key=itemgetter(0, 1))[::-1]:
        if isinstance(edit, Rewrite):
            inner = []
            while last_first and last_first[-1].start < edit.end:
                inner.append(last_first.pop())
            edit = Replacement(edit.start, edit.end, edit.write(partial(_translated, data, inner)))
        last_first.append(edit)
    return last_first[::-1]


def _translated(data: bytes, edits: Sequence[Replacement], start: int, end: int) -> bytes:
    inside = edits and edits[bisect_left(edits, (start,)) : bisect_left(edits, (end,))]
    return apply_replacements(data, inside, start, end) if inside else data[start:end]


def apply_replacements(
    data: bytes, replacements: Iterable[tuple[int, int, bytes]], start: int = 0, end: int | None = None
) -> bytes:
    """Gives `data[start:end]` with sorted replacements made. An overlap is our bug, and raises."""
    pieces: list[bytes] = []
    for first, stop, text in replacements:
        if first < start:
            raise AssertionError(f"edits overlap at byte {first}")
        pieces += (data[start:first], text)
        start = stop
    pieces.append(data[start:end])
    return b"".join(pieces)
