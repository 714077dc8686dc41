"""One pass over a file's bytes finds all that the rules look for, several times as fast as a regex."""

import re
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, MutableSequence, Sequence
from functools import partial

from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind

Hits = Mapping["Mark | None", Sequence[int]]
"""The offsets of each mark's strings, if it has any. Those of a search's own strings are under None.

They are in order, but for strings that overlap.
"""

_Found = tuple[int, int, int]
_PIECE_BYTES = 128 * 1024
_LONGEST_STRING = 64
_MARKS: list["Mark"] = []


class Mark:
    """A regular expression that is tried only where one of a few strings starts. Make it at import."""

    def __init__(self, starts: bytes, pattern: bytes = b"") -> None:
        """`starts` has `|` between the strings, and is also the pattern if none is given."""
        self.strings = starts.split(b"|")
        self.pattern = re.compile(pattern or starts)
        _MARKS.append(self)

    def matches(self, data: bytes, hits: Hits) -> Iterator[re.Match[bytes]]:
        for start in hits.get(self, ()):
            if match := self.pattern.match(data, start):
                yield match


class Search:
    """For the given strings, and those of every mark."""

    def __init__(self, strings: Collection[bytes]) -> None:
        owned = [(mark, string) for mark in _MARKS for string in mark.strings]
        self._owners: list[Mark | None] = [*(mark for mark, _ in owned), *[None] * len(strings)]
        self._find = _automaton([*(string for _, string in owned), *strings]).find_matches_as_indexes
        self._mark_count = len(_MARKS)

    def __call__(self, data: bytes) -> Hits:
        assert self._mark_count == len(_MARKS), "a mark was made after the search, and would never be found"
        owners, is_short = self._owners, len(data) <= _PIECE_BYTES
        hits: dict[Mark | None, MutableSequence[int]] = defaultdict(list if is_short else partial(array, "I"))
        for string, start, _ in self._find(data, True) if is_short else _in_pieces(self._find, data):
            hits[owners[string]].append(start)
        return hits


def finder_of(strings: Iterable[bytes]) -> Callable[[bytes], Iterator[int]]:
    """For what only a few files need. The finder gives the offsets of the strings."""
    find = _automaton(shortest_prefixes(strings)).find_matches_as_indexes
    return lambda data: (start for _, start, _ in _in_pieces(find, data))


def shortest_prefixes(words: Iterable[bytes]) -> list[bytes]:
    """Without those that start with another."""
    kept: list[bytes] = []
    for word in sorted(words):
        if not kept or not word.startswith(kept[-1]):
            kept.append(word)
    return kept


def _automaton(strings: Iterable[bytes]) -> BytesAhoCorasick:
    return BytesAhoCorasick(strings, MatchKind.Standard, Implementation.DFA)


def _in_pieces(find: Callable[[bytes, bool], list[_Found]], data: bytes) -> Iterator[_Found]:
    """The library lists all that it finds, at 140 bytes each."""
    for base in range(0, len(data), _PIECE_BYTES):
        for string, start, end in find(data[base : base + _PIECE_BYTES + _LONGEST_STRING], True):
            if start < _PIECE_BYTES:
                yield string, base + start, base + end
