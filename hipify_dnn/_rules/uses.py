"""Finds the names of the tables in code."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from hipify_dnn._scan import Scan, Spans, Use
from hipify_dnn._syntax.tokens import IDENTIFIER, SPLICE, Tokens
from hipify_dnn._vocabulary import LOOK_ALIKE_PREFIXES

_SPLICE_BEFORE_WORD = re.compile(SPLICE.pattern + rb"(?=\w)")
_TEXT_DIRECTIVES = (b"include", b"include_next", b"import", b"error", b"warning", b"line")


def is_spliced(data: bytes) -> bool:
    """Whether a backslash-newline may hide a name from a byte search."""
    return _SPLICE_BEFORE_WORD.search(data) is not None


def find_uses(scan: Scan, candidates: Sequence[int]) -> None:
    kinds, entry_of = scan.tokens.kinds, scan.vocabulary.entry
    text_lines = ((line.start, line.end) for line in scan.directives if line.name in _TEXT_DIRECTIVES)
    passed_over = Spans((*text_lines, *scan.untouched))
    for token, start, end, word in _words(scan.tokens, candidates):
        if kinds[token] != IDENTIFIER or start in passed_over:
            continue
        if entry := entry_of(word):
            scan.uses.append(Use(token, start, end, entry))
        elif word.startswith(LOOK_ALIKE_PREFIXES):
            scan.look_alikes.append(token)


def _words(tokens: Tokens, candidates: Sequence[int]) -> Iterator[tuple[int, int, int, bytes]]:
    """The tokens that start at a candidate or hold a splice, in order, with their extents and texts."""
    data, locations, lengths, base = tokens.data, tokens.locations, tokens.lengths, tokens.base
    spliced = {tokens.at(match.start()) for match in _SPLICE_BEFORE_WORD.finditer(data)} - {-1}
    for start in sorted({*candidates, *map(tokens.start, spliced)}) if spliced else candidates:
        token = bisect_right(locations, start + base) - 1
        if token in spliced:
            if start == tokens.start(token):
                yield token, start, tokens.end(token), tokens.text(token)
        elif token >= 0 and locations[token] == start + base:
            end = start + lengths[token]
            yield token, start, end, data[start:end]
