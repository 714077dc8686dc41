"""Finds the `hipify-dnn:` comments of a source."""

import re

from hipify_dnn._core.spans import Span
from hipify_dnn._core.suppressions import SUPPRESSION, Suppressions
from hipify_dnn._core.text import Text
from hipify_dnn._syntax.tokens import Tokens

_OPENS_COMMENT = re.compile(rb"(?://|/\*)[/*!\s]*")


def read_suppressions(text: Text, tokens: Tokens) -> Suppressions:
    suppressions = Suppressions(text)
    for start, end in tokens.comments:
        for match in SUPPRESSION.finditer(text.data, start, end):
            opens_comment = bool(_OPENS_COMMENT.fullmatch(text.data, start, match.start()))
            suppressions.read(match, _line_meant(text, tokens, start), opens_comment)
    return suppressions


def switched_off(suppressions: Suppressions, tokens: Tokens) -> list[Span]:
    """A region that holds all the code takes in the file's start too, so that nothing is added there."""
    whole = (0, len(tokens.data))
    return [
        whole if tokens.at(start) < 0 and end == whole[1] else (start, end)
        for start, end in suppressions.regions
    ]


def _line_meant(text: Text, tokens: Tokens, comment: int) -> int:
    """A comment on a line without code before it applies to the next line of code."""
    line, previous = text.line_of(comment), tokens.at(comment)
    follows_code = previous >= 0 and text.line_of(tokens.ends[previous] - 1) == line
    return line if follows_code or previous + 1 == len(tokens) else text.line_of(tokens.starts[previous + 1])
