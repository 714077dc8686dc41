"""Kernel launches that an editor has spaced out, as in `kernel << <1, 1 >> > ()`. Only nvcc reads those."""

from itertools import islice

from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_MAX_CONFIGURATION_TOKENS = 200


@on_file(Phase.CLAIM, only=Only.CUDA)
def join_launch_brackets(unit: Unit) -> Changes:
    tokens = unit.tokens
    if not (unit.has_device_code or unit.entries):
        return
    # A launch follows a name or a bracket, so only the first of a row of `<` can open one.
    for first in unit.occurrences((b"<", b"<<")):
        if tokens.text(first + 1) in (b"<", b"<<") and tokens.text(first - 1) not in (
            b"<",
            b"<<",
            b"operator",
        ):
            opener = _spelling(tokens, first, b"<<<")
            if opener and (closer := _closer(unit, opener.stop)):
                yield from _joined(unit, opener, "<<<")
                yield from _joined(unit, closer, ">>>")


def _closer(unit: Unit, first: int) -> range | None:
    text = unit.tokens.text
    for token in islice(unit.brackets.outermost(first, len(unit.tokens)), _MAX_CONFIGURATION_TOKENS):
        if text(token) == b";" or _spelling(unit.tokens, token, b"<<<"):
            break
        if (closer := _spelling(unit.tokens, token, b">>>")) and text(closer.stop) == b"(":
            return closer
    return None


def _spelling(tokens: Tokens, first: int, bracket: bytes) -> range | None:
    """The two or three tokens from here on that spell it."""
    spans = (range(first, first + count) for count in (2, 3))
    return next((span for span in spans if b"".join(tokens.words(span)) == bracket), None)


def _joined(unit: Unit, tokens: range, bracket: str) -> Changes:
    if unit.tokens.ends[tokens[-1]] - unit.tokens.starts[tokens[0]] > len(bracket):
        yield unit.replace(tokens, bracket)
    yield Claim(tokens)
