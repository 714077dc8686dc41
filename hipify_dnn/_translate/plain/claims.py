"""Decides the tables' conditions on a call, such as `*beta == 0 || poolingDesc.mode != CUDNN_POOLING_MAX`."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from hipify_dnn._syntax.conditions import evaluate, words_of
from hipify_dnn._tables.plain_terms import TERM
from hipify_dnn._translate.plain.descriptors import has_attribute
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.outline import MAX_REACHING
from hipify_dnn._translate.plain.searches import is_found
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import UNKNOWN, Possible, Value

_MAX_COMBINATIONS = 256
# Conditions compare fractions only with 0 and 1.
_A_FRACTION = "(-1)"


def is_certain(known: Knowledge, site: Site, claims: Sequence[str]) -> bool:
    """Whether one of the claims holds for all the values that the source allows."""
    return any(all(_outcomes(known, site, claim)) for claim in claims)


def is_shown(known: Knowledge, site: Site, claims: Sequence[str]) -> bool:
    """Whether one of the claims holds for some values that the source shows."""
    return any(any(_outcomes(known, site, claim)) for claim in claims)


def _outcomes(known: Knowledge, site: Site, claim: str) -> Iterator[bool | None]:
    terms = {term[0]: term for term in TERM.finditer(claim)}
    choices = [_possible(known, site, term) for term in terms.values()]
    choices = [UNKNOWN if None in values else values for values in choices]
    if prod(map(len, choices)) > _MAX_COMBINATIONS:
        choices = [values if len(values) == 1 else UNKNOWN for values in choices]
    for combination in product(*choices):
        numbers = {term: _as_number(known, value) for term, value in zip(terms, combination, strict=True)}
        yield evaluate(words_of(_filled(claim, numbers)), {})


def _filled(claim: str, numbers: dict[str, str]) -> str:
    return TERM.sub(lambda term: numbers[term[0]], claim)


def _as_number(known: Knowledge, value: Value) -> str:
    if isinstance(value, str):
        entry = known.scan.vocabulary.tables.get(value)
        return entry.value if entry and entry.value else "unknown"
    if value is None:
        return "unknown"
    return f"({int(value)})" if isinstance(value, int) or value.is_integer() else _A_FRACTION


def _possible(known: Knowledge, site: Site, term: re.Match[str]) -> Possible:
    if term["test"]:
        operands = re.split(r"[,.]\s*", term["operands"])
        return frozenset([int(site.call is not None and _test(known, site, term["test"], *operands))])
    param, _, attribute = term["name"].partition(".")
    if param not in site.entry.param_names:
        return frozenset([param])
    if attribute:
        return known.descriptors.attribute(site, param, attribute)
    return (known.values.behind if term["star"] else known.values.of)(site.argument(param))


def _test(known: Knowledge, site: Site, test: str, param: str, other: str = "") -> bool:
    code, descriptors = site.argument(param), known.descriptors
    if test == "same":
        spell = known.outline.spelling
        second = spell(site.argument(other)) or other.encode()
        return spell(code) == second and known.values.of(code) != {0}
    if test == "found":
        return is_found(known, site, code, lambda call, claims: is_certain(known, call, claims))
    if test == "contained":
        return descriptors.is_contained(code)
    if test == "zeroed":
        return _is_zeroed(known, site, code)
    setters = descriptors.setters_of(descriptors.key(code))
    if test == "unset":
        return not setters and descriptors.is_contained(code) and _is_created_here(known, code)
    if test == "fresh":
        return _is_fresh(known, site, code, setters)
    givers = (setter for setter in setters[: MAX_REACHING * 4] if has_attribute(setter, other))
    return any(not known.outline.dominates(site.token, setter.token) for setter in givers)


def _is_created_here(known: Knowledge, code: list[int]) -> bool:
    key = known.descriptors.key(code)
    return any(known.outline.before(it) == b"&" for it in known.descriptors.mentions(key or b""))


def _earlier_mentions(known: Knowledge, site: Site, code: list[int]) -> Iterator[int]:
    """Nearest first, and only as far back as a mention is sure to run once before each run of the call."""
    name = known.descriptors.name_in(code)
    mentions = known.outline.mentions.get(known.outline.word(-1 if name is None else name), [])
    position = bisect_left(mentions, site.token)
    for token in reversed(mentions[max(0, position - MAX_REACHING) : position]):
        if known.outline.repeats_until(site.token, token):
            return
        yield token


def _is_fresh(known: Knowledge, site: Site, code: list[int], setters: list[Site]) -> bool:
    """Whether the descriptor is set anew for this call."""
    for token in _earlier_mentions(known, site, code):
        earlier = known.descriptors.site_round(token)
        if earlier is None or earlier.entry is site.entry:
            return False
        if earlier in setters:
            return known.outline.dominates(earlier.token, site.token)
    return False


def _is_zeroed(known: Knowledge, site: Site, code: list[int]) -> bool:
    """Whether the last thing done to the memory was to fill it with zeros."""
    outline = known.outline
    token = next(_earlier_mentions(known, site, code), None)
    callee = None if token is None else outline.callee(token)
    call = known.scan.calls.split(callee[0]) if callee and b"Memset" in outline.words[callee[0]] else None
    if call is None or len(call.arguments) < 3 or not outline.dominates(call.name, site.token):
        return False
    is_same = outline.spelling(call.arguments[0]) == outline.spelling(code)
    return is_same and known.values.of(call.arguments[1]) == {0}
