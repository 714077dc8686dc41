"""Tells device code from host code, and CUDA's from HIP's."""

from collections.abc import Iterable
from itertools import islice

from hipify_dnn._core.spans import Spans
from hipify_dnn._syntax.branches import Branch, names_amd
from hipify_dnn._translate.unit import Unit, per_unit

DIALECT_HEADER = "hipify_dnn_dialect.h"
_MAX_HEAD_TOKENS = 100


@per_unit
def is_cuda_device_code(unit: Unit) -> bool:
    """Not so for a file that was written for HIP: it has no name that only CUDA has."""
    if unit.settings.only or not unit.has_device_code:
        return False
    return not unit.mentions_hip or any(not entry.also_in_hip for entry in unit.entries)


@per_unit
def amd_branches(unit: Unit) -> set[Branch]:
    """Code in these was written for HIP."""
    return unit.branches.under(names_amd)


@per_unit
def device_functions(unit: Unit) -> Spans:
    """The tokens in the bodies of the functions that only the device runs."""
    bodies = []
    for qualifier in unit.tokens.spelt((b"__global__", b"__device__")):
        before = _until_statement_edge(unit, range(qualifier, qualifier - _MAX_HEAD_TOKENS, -1))
        after = _until_statement_edge(unit, unit.brackets.outermost(qualifier, len(unit.tokens)))
        is_for_host = b"__host__" in map(unit.tokens.text, before + after)
        is_in_same_code = unit.directives.at(qualifier) == unit.directives.at(after[-1])
        if not is_for_host and is_in_same_code and unit.tokens.text(after[-1]) == b"{":
            bodies.append((after[-1], unit.brackets.partner(after[-1]) or len(unit.tokens)))
    return Spans(bodies)


def head_of(unit: Unit, token: int) -> range:
    """From the start of its statement up to the token."""
    first = token
    while token - first < _MAX_HEAD_TOKENS and unit.directives.before(first) == first - 1 >= 0:
        if unit.tokens.text(first - 1) in (b";", b"{", b"}"):
            break
        first -= 1
    return range(first, token)


def is_in_namespace(unit: Unit, token: int) -> bool:
    """The global one counts."""
    opener = unit.brackets.enclosing(token)
    head = unit.tokens.words(head_of(unit, opener))
    return opener < 0 or b"namespace" in head or head[-2:-1] == [b"extern"]


def _until_statement_edge(unit: Unit, tokens: Iterable[int]) -> list[int]:
    """With the token that is the edge."""
    passed = []
    for token in islice(tokens, _MAX_HEAD_TOKENS):
        passed.append(token)
        if unit.tokens.text(token) in (b";", b"{", b"}"):
            break
    return passed
