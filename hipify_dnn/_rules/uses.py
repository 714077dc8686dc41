"""Finds the names of the tables in code."""

import re
from bisect import bisect_right

from hipify_dnn._scan import Scan, Spans, Use
from hipify_dnn._syntax.tokens import IDENTIFIER, SPLICE
from hipify_dnn._vocabulary import LOOK_ALIKE_PREFIXES

_SPLICE_BEFORE_WORD = re.compile(SPLICE.pattern + rb"(?=\w)")
_TEXT_DIRECTIVES = (b"include", b"include_next", b"import", b"error", b"warning", b"line")


def is_spliced(data: bytes) -> bool:
    """Whether a backslash-newline may hide a name from a byte search."""
    return _SPLICE_BEFORE_WORD.search(data) is not None


def find_uses(scan: Scan, candidates: list[re.Match[bytes]]) -> None:
    tokens, entry_of, untouched = scan.tokens, scan.vocabulary.entry, scan.untouched
    locations, lengths, kinds, base = tokens.locations, tokens.lengths, tokens.kinds, tokens.base
    text_lines = Spans((line.start, line.end) for line in scan.directives if line.name in _TEXT_DIRECTIVES)

    words = []
    for match in candidates:
        start, end = match.span()
        token = bisect_right(locations, start + base) - 1
        if token >= 0 and locations[token] == start + base and lengths[token] == end - start:
            words.append((token, start, end, match[0]))
    spliced = {tokens.at(match.start()) for match in _SPLICE_BEFORE_WORD.finditer(scan.data)}
    spliced -= {-1, *(word[0] for word in words)} if spliced else set()
    if spliced:
        words += ((token, tokens.start(token), tokens.end(token), tokens.text(token)) for token in spliced)
        words.sort()

    for token, start, end, word in words:
        if kinds[token] != IDENTIFIER or start in untouched or start in text_lines:
            continue
        if entry := entry_of(word):
            scan.uses.append(Use(token, start, end, entry))
        elif word.startswith(LOOK_ALIKE_PREFIXES):
            scan.look_alikes.append(token)
