"""What rules produce: replacements of byte ranges, and problems at byte offsets."""

from collections.abc import Iterable
from typing import NamedTuple

from hipify_dnn._core.findings import FindingKind, Severity

Replacement = tuple[int, int, bytes]
"""Start, end and new text. A plain tuple, since there is one for nearly every use."""


class Problem(NamedTuple):
    """A finding that does not know its line yet."""

    start: int
    end: int
    rule: FindingKind
    symbol: str
    message: str
    help: str
    severity: Severity | None = None
    """If it is not the rule's."""
    unless_declared: bool = False
    """Dropped if any scanned file declares the symbol."""


def pop_before(last_first: list[Replacement], end: int) -> list[Replacement]:
    """Takes out those that start before `end`, and gives them in order."""
    taken = []
    while last_first and last_first[-1][0] < end:
        taken.append(last_first.pop())
    return taken


def apply_replacements(
    data: bytes, replacements: Iterable[Replacement], start: int = 0, end: int = -1
) -> bytes:
    """Gives `data[start:end]` with sorted replacements made. An overlap is our bug, and raises."""
    output = bytearray()
    for first, stop, text in replacements:
        if first < start:
            raise AssertionError(f"edits overlap at byte {first}")
        output += data[start:first]
        output += text
        start = stop
    output += data[start:] if end < 0 else data[start:end]
    return bytes(output)
