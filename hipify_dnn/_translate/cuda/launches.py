"""Kernel launches that an editor has spaced out, as in `kernel << <1, 1 >> > ()`. Only nvcc reads those."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from hipify_dnn._syntax.tokens import PUNCTUATION
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

_OPENER = Mark(b"<<<|<< <|<<  |<< \t|<<\t|< <|<  |< \t|<\t", rb"<[ \t]*<[ \t]*<")
_GAP = re.compile(rb"[ \t]+")
_CLOSER = re.compile(rb">[ \t]*>[ \t]*>(?=[\s\\]*\()")


def join_launch_brackets(scan: Scan) -> None:
    if _OPENER not in scan.hits or scan.settings.only or not (scan.has_device_code or scan.uses):
        return
    for opener, following in pairwise(chain(_openers(scan), [None])):
        assert opener is not None
        closers = _CLOSER.finditer(
            scan.data, opener.end(), following.start() if following else len(scan.data)
        )
        if closer := next((match for match in closers if _is_launch_bracket(scan, match)), None):
            gaps = (gap for match in (opener, closer) for gap in _GAP.finditer(scan.data, *match.span()))
            scan.replacements += ((*gap.span(), b"") for gap in gaps)
            scan.claimed.update(range(scan.tokens.at(closer.start()), scan.tokens.at(closer.end() - 1) + 1))


def _openers(scan: Scan) -> Iterator[re.Match[bytes]]:
    end = 0
    for match in scan.matches(_OPENER):
        if match.start() >= end and _is_launch_bracket(scan, match):
            end = match.end()
            yield match


def _is_launch_bracket(scan: Scan, match: re.Match[bytes]) -> bool:
    tokens = scan.tokens
    token = tokens.at(match.start())
    if token < 0 or tokens.kinds[token] != PUNCTUATION or match.start() in scan.untouched:
        return False
    return tokens.text(tokens.before(token)) != b"operator"
