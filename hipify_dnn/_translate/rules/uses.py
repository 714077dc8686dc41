"""Finds the names of the tables in code."""

from bisect import bisect_right

from hipify_dnn._syntax.directives import INCLUDES
from hipify_dnn._syntax.tokens import IDENTIFIER, LITERAL, SPLICE
from hipify_dnn._tables.index import LOOK_ALIKE_PREFIXES
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan, Spans, Use

SPLICE_BEFORE_WORD = Mark(b"\\\n|\\\r|\\ |\\\t|\\\v|\\\f", SPLICE.pattern + rb"(?=\w)")
"""It may hide a name from a byte search."""
_TEXT_DIRECTIVES = frozenset((*INCLUDES, b"error", b"warning", b"line"))


def leave_nvidia_branches(scan: Scan) -> None:
    if branches := scan.branches.left_to_nvidia():
        scan.untouched = Spans([*scan.untouched, *branches])


def find_uses(scan: Scan) -> None:
    """This runs for every name of every file, so it reads the token arrays itself."""
    tokens, data, uses, known = scan.tokens, scan.data, scan.uses, scan.vocabulary.entries
    locations, lengths, kinds, base = tokens.locations, tokens.lengths, tokens.kinds, tokens.base
    text_ends = [line.end for line in scan.directives if line.name in _TEXT_DIRECTIVES]
    last_passed_over = max([scan.untouched.end, *text_ends[-1:]])
    starts = scan.hits.get(None, ())
    spliced: dict[int, int] = {}
    if SPLICE_BEFORE_WORD in scan.hits:
        holders = {tokens.at(match.start()) for match in scan.matches(SPLICE_BEFORE_WORD)} - {-1}
        spliced = {token: tokens.start(token) for token in holders}
        starts = sorted({*starts, *spliced.values()})
    for start in starts:
        token = bisect_right(locations, start + base) - 1
        kind = kinds[token]
        if kind != IDENTIFIER:
            if kind == LITERAL and token not in scan.literals[-1:]:
                scan.literals.append(token)
            continue
        if token in spliced:
            if start != spliced[token]:
                continue
            end, word = tokens.end(token), tokens.text(token)
        elif locations[token] == start + base:
            end = start + lengths[token]
            word = data[start:end]
        else:
            continue
        if start < last_passed_over and _is_passed_over(scan, start):
            continue
        if entry := known.get(word) or scan.vocabulary.entry(word):
            uses.append(use := Use(token, start, end, entry))
            if entry.is_special:
                scan.special_uses.append(use)
        elif word.startswith(LOOK_ALIKE_PREFIXES):
            scan.look_alikes.append(token)


def _is_passed_over(scan: Scan, offset: int) -> bool:
    directive = scan.directive_at(offset)
    return (directive is not None and directive.name in _TEXT_DIRECTIVES) or offset in scan.untouched
