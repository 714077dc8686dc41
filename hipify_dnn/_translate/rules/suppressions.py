"""Finds the `hipify-dnn:` comments of a source."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from hipify_dnn._core.suppressions import MARK, SUPPRESSION, Suppressions, empty_region
from hipify_dnn._syntax.tokens import COMMENT, NEWLINE
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan, Spans

SUPPRESSION_MARK = Mark(MARK)
_OPENS_COMMENT = re.compile(rb"(?://|/\*)[/*!\s]*")


def read_suppressions(scan: Scan) -> None:
    if SUPPRESSION_MARK not in scan.hits:
        return
    tokens, found = scan.tokens, Suppressions(scan.data, NEWLINE)
    following = -1
    for match in SUPPRESSION.finditer(scan.data):
        token = tokens.at(match.start())
        if tokens.kinds[token] == COMMENT:
            following = following if following > token else tokens.after(token)
            opens_comment = bool(_OPENS_COMMENT.fullmatch(scan.data, tokens.start(token), match.start()))
            scan.problems += found.read(match, _line_meant(scan, found, token, following), opens_comment)
    candidates = scan.vocabulary.candidates(scan.data, scan.hits) if found.regions else ()
    offsets = sorted(offset for offset in candidates if tokens.kinds[tokens.at(offset)] != COMMENT)
    for off, end in found.regions:
        if bisect_right(offsets, off.start()) == bisect_right(offsets, end):
            scan.problems.append(empty_region(off.span(), "Remove the comments round it."))
    scan.suppressions, scan.untouched = found, Spans(_switched_off(scan, found))


def apply_suppressions(scan: Scan) -> None:
    if scan.suppressions:
        kept, unused = scan.suppressions.apply(scan.problems)
        scan.problems = kept + unused


def _switched_off(scan: Scan, found: Suppressions) -> Iterator[tuple[int, int]]:
    tokens = scan.tokens
    for off, end in found.regions:
        is_whole_file = end == len(scan.data) and tokens.before(tokens.at(off.start())) < 0
        yield 0 if is_whole_file else off.start(), end


def _line_meant(scan: Scan, found: Suppressions, comment: int, following: int) -> int:
    """A comment on a line of its own applies to the next line of code."""
    tokens = scan.tokens
    line, previous = found.line_of(tokens.start(comment)), comment - 1
    follows_code = previous >= 0 and found.line_of(tokens.end(previous) - 1) == line
    return line if follows_code or following >= len(tokens) else found.line_of(tokens.start(following))
