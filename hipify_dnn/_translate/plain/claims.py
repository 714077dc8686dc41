"""Decides the tables' conditions on a call, such as `*beta == 0 || poolingDesc.mode != CUDNN_POOLING_MAX`."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import product
from math import prod

from hipify_dnn._syntax.conditions import evaluate, words_of
from hipify_dnn._tables.plain_model import Claims
from hipify_dnn._tables.plain_terms import TERM
from hipify_dnn._translate.plain.flow import between
from hipify_dnn._translate.plain.foreign import Sign
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import NOT_NULL, UNKNOWN, Possible, Value

_MAX_COMBINATIONS = 256
# Conditions compare fractions only with 0 and 1.
_A_FRACTION = "(-1)"
MASK_VALUES = b"INFINITY HUGE_VAL HUGE_VALF FLT_MAX infinity lowest CUDART_INF_F __builtin_inff".split()


def is_certain(known: Knowledge, site: Site, claims: Claims) -> bool:
    """Whether one of the claims holds for all the values that the source allows."""
    return any(all(_outcomes(known, site, claim)) for claim in claims)


def is_shown(known: Knowledge, site: Site, claims: Claims) -> bool:
    """Whether one of the claims holds for some values that the source shows."""
    return any(any(_outcomes(known, site, claim)) for claim in claims)


def _outcomes(known: Knowledge, site: Site, claim: str) -> Iterator[bool | None]:
    choices = [_possible(known, site, term) for term in _terms(claim).values()]
    if prod(map(len, choices)) > _MAX_COMBINATIONS:
        choices = [values if len(values) == 1 else UNKNOWN for values in choices]
    for combination in product(*choices):
        yield _evaluated(claim, tuple(_as_number(known, value) for value in combination))


@cache
def _terms(claim: str) -> dict[str, re.Match[str]]:
    return {term[0]: term for term in TERM.finditer(claim)}


@lru_cache(maxsize=4096)
def _evaluated(claim: str, numbers: tuple[str, ...]) -> bool | None:
    by_term = dict(zip(_terms(claim), numbers, strict=True))
    return evaluate(words_of(TERM.sub(lambda term: by_term[term[0]], claim)), {})


def _as_number(known: Knowledge, value: Value) -> str:
    if isinstance(value, str):
        entry = known.unit.vocabulary.tables.get(value)
        return entry.value if entry and entry.value else "unknown"
    if value is None:
        return "unknown"
    return f"({int(value)})" if isinstance(value, int) or value.is_integer() else _A_FRACTION


def _possible(known: Knowledge, site: Site, term: re.Match[str]) -> Possible:
    if term["test"]:
        param, other, *_ = [*re.split(r"[,.]\s*", term["operands"]), ""]
        holds = site.call is not None and _TESTS[term["test"]](known, site, site.argument(param), other)
        return frozenset([int(holds)])
    param, _, attribute = term["name"].partition(".")
    if param not in site.entry.param_names:
        return frozenset([param])
    if attribute:
        return known.descriptors.attribute(site, param, attribute)
    if term["star"]:
        return known.values.behind(site.argument(param))
    is_allocated = site.type_of(param).endswith("void*") and _is_allocated(known, site, site.argument(param))
    return NOT_NULL if is_allocated else known.values.of(site.argument(param))


def _is_allocated(known: Knowledge, site: Site, code: range) -> bool:
    """Whether it is a local pointer that only `cudaMalloc` writes, and has written."""
    variable = known.variables.at(code[0]) if len(code) == 1 else None
    if (
        variable is None
        or not variable.is_own
        or not known.variables.has_only(variable, known.variables.is_read_or_allocated)
    ):
        return False
    mentions = between(known.unit.tokens.by_text[known.unit.tokens.text(code[0])], variable.name, site.token)
    calls = (known.variables.callee(it) for it in mentions if known.unit.tokens.text(it - 1) == b"&")
    return any(call is not None and known.flow.precedes(call, site.token) for call in calls)


def _is_same(known: Knowledge, site: Site, code: range, other: str) -> bool:
    words = known.unit.tokens.words
    return words(code) == (words(site.argument(other)) or [other.encode()]) and known.values.of(code) != {0}


def _are_apart(known: Knowledge, site: Site, code: range, other: str) -> bool:
    both = code, site.argument(other)
    if any(known.values.of(it) == {0} for it in both):
        return True
    return all(_is_allocated(known, site, it) for it in both) and not _is_same(known, site, code, other)


def _is_found(known: Knowledge, site: Site, code: range, _: str) -> bool:
    search = known.searches.behind(site, code)
    if search is None or search.details.finds is None:
        return False
    has_no_workspace = is_certain(known, site, ("workSpaceSizeInBytes == 0", "workSpace == 0"))
    return not has_no_workspace or is_certain(known, search, search.details.finds.bare)


def _may_be_given(known: Knowledge, site: Site, code: range, attribute: str) -> bool:
    variable = known.descriptors.contained(code)
    if variable is None or not known.descriptors.is_followed(code):
        return True
    reach = known.flow.reach(variable.name, site.token)
    earlier = between(known.descriptors.history(variable, attribute), variable.name, reach)
    is_set = any(not known.unit.tokens.text(it).startswith(b"cudnnCreate") for it in earlier)
    return is_set or known.foreign.has_macro(variable.name, reach, Sign.LIKELY)


def _is_unset(known: Knowledge, _: Site, code: range, __: str) -> bool:
    variable = known.descriptors.contained(code)
    calls = map(known.unit.tokens.text, known.descriptors.history(variable)[:2]) if variable else ()
    return variable is not None and all(it.startswith(b"cudnnCreate") for it in calls)


def _previous_call(known: Knowledge, site: Site) -> int | None:
    """The library call that makes up the statement before, if it runs once before each run of this one."""
    flow, text = known.flow, known.unit.tokens.text
    end = flow.statement_start(site.token) - 1
    last = flow.head(end)[-1:] if text(end) == b";" else []
    opener = known.unit.brackets.partner(last[0]) if last else None
    if opener is None:
        return None
    name = opener + 1 if known.foreign.is_status_check(opener - 1) else opener - 1
    is_in_step = flow.precedes(name, site.token) and not {b"for", b"while"} & {*flow.head_words(site.token)}
    return name if is_in_step and known.foreign.is_library_call(name) else None


def _is_fresh(known: Knowledge, site: Site, code: range, _: str) -> bool:
    name, words = _previous_call(known, site), known.unit.tokens.words
    setter = None if name is None else known.site_at(name)
    return setter is not None and words(setter.argument(setter.details.sets)) == words(code)


def _is_zeroed(known: Knowledge, site: Site, code: range, _: str) -> bool:
    name, tokens = _previous_call(known, site), known.unit.tokens
    call = (
        known.unit.calls.split(name)
        if name and tokens.text(name) in (b"cudaMemset", b"cudaMemsetAsync")
        else None
    )
    if call is None or len(call.arguments) < 3 or not known.values.is_path(code):
        return False
    return tokens.words(call.arguments[0]) == tokens.words(code) and known.values.of(call.arguments[1]) == {0}


_TESTS: dict[str, Callable[[Knowledge, Site, range, str], bool]] = {
    "same": _is_same,
    "apart": _are_apart,
    "found": _is_found,
    "given": _may_be_given,
    "unset": _is_unset,
    "fresh": _is_fresh,
    "zeroed": _is_zeroed,
    "contained": lambda known, _, code, __: known.descriptors.is_followed(code),
    "masked": lambda known, *_: known.unit.tokens.has_any(MASK_VALUES),
}
