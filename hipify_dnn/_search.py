"""Searches for many byte strings at once, several times as fast as a regular expression does."""

from collections.abc import Callable, Iterable

from ahocorasick_rs import BytesAhoCorasick, Implementation, MatchKind

Search = Callable[[bytes], list[tuple[int, int, int]]]
"""Gives the number, start and end of each string found. They do not overlap."""


def search_for(strings: Iterable[bytes]) -> Search:
    automaton = BytesAhoCorasick(strings, MatchKind.LeftmostFirst, Implementation.DFA)
    return automaton.find_matches_as_indexes
