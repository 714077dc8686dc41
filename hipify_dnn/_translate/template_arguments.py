"""Finds the template parameter that a value is given to."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice, pairwise

from hipify_dnn._syntax.brackets import ANGLE_CLOSERS
from hipify_dnn._translate.unit import Unit, per_unit

_MAX_TOKENS = 60


def template_opener_round(unit: Unit, code: range) -> int | None:
    """The `<` of the list in which this is one whole argument."""
    previous, following = unit.expressions.neighbours(code)
    if previous not in (b"<", b",") or following not in (b",", *ANGLE_CLOSERS):
        return None
    for token in islice(unit.brackets.outermost_before(code[0]), _MAX_TOKENS):
        if token <= unit.brackets.enclosing(code[0]) or unit.tokens.text(token) == b";":
            break
        if (arguments := unit.brackets.template_arguments(token)) and arguments.closer >= code.stop:
            return token
    return None


def template_parameter(unit: Unit, opener: int, argument: int) -> range:
    """Its tokens, if this file declares the template."""
    arguments = unit.brackets.template_arguments(opener)
    position = bisect_right(arguments.commas, argument) if arguments else 0
    parameters = _templates(unit).get(unit.tokens.text(opener - 1), [])
    return parameters[position] if position < len(parameters) else range(0)


def parameter_lists(unit: Unit) -> Iterator[list[range]]:
    for keyword in unit.tokens.spelt([b"template"]):
        head = unit.brackets.template_arguments(keyword + 1)
        if head and head.closer > keyword + 2:
            yield [
                range(left + 1, right) for left, right in pairwise([keyword + 1, *head.commas, head.closer])
            ]


def declared_name(unit: Unit, parameters: list[range]) -> int | None:
    """Of the function, class or variable that follows the parameters."""
    following = islice(unit.brackets.outermost(parameters[-1].stop + 1, len(unit.tokens)), _MAX_TOKENS)
    for token in following:
        if unit.tokens.text(token) in (b";", b"{"):
            break
        if unit.declarations.at(token):
            return token
    return None


@per_unit
def _templates(unit: Unit) -> dict[bytes, list[range]]:
    named = ((declared_name(unit, it), it) for it in reversed(list(parameter_lists(unit))))
    return {unit.tokens.text(name): parameters for name, parameters in named if name is not None}
