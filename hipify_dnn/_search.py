"""Searches for many byte strings at once, several times as fast as a regular expression does."""

import re
from collections.abc import Callable, Iterable, Iterator

from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind

Search = Callable[[bytes], list[tuple[int, int, int]]]
"""Gives the number, start and end of each string found. They do not overlap."""


def search_for(strings: Iterable[bytes]) -> Search:
    automaton = BytesAhoCorasick(strings, MatchKind.LeftmostFirst, Implementation.DFA)
    return automaton.find_matches_as_indexes


class QuickPattern:
    """A regular expression that is tried only where one of a few strings starts."""

    def __init__(self, starts: bytes, pattern: bytes = b"") -> None:
        """`starts` has `|` between the strings, and is also the pattern if none is given."""
        self._search = search_for(starts.split(b"|"))
        self.match = re.compile(pattern or starts).match

    def finditer(self, data: bytes) -> Iterator[re.Match[bytes]]:
        return (match for _, start, _ in self._search(data) if (match := self.match(data, start)))

    def search(self, data: bytes) -> re.Match[bytes] | None:
        return next(self.finditer(data), None)
