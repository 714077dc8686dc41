"""Specialisations that a macro writes, in any of a project's files, for types that are one on ROCm."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._translate.changes import Changes, Confirm
from hipify_dnn._translate.cuda.merged_overloads import type_on_rocm
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

MERGED_SPECIALISATIONS = FindingKind(
    "CUDA030",
    "merged-specialisations",
    "error",
    "A macro specialises a template for several types that are one type on ROCm, such as CUstream and "
    "cudaStream_t, and one source includes more than one of these specialisations.",
)

# `template <>`, or a comment inside it. This spares lexing every header that has a template.
_MAY_SPECIALISE = re.compile(rb"template[\s\\]*(?:/|<[\s\\]*[>/])")


@dataclass(frozen=True)
class _Specialises(NarrowFact):
    """The macro's first parameter is all that its specialisation is for."""

    macro: bytes


@dataclass(frozen=True)
class _Expansion:
    macro: bytes
    type: str
    type_on_rocm: str


def _is_type(entry: Entry) -> bool:
    return entry.category == "type" and entry.library != CUDNN and entry.target is not None


@survey(words=[b"template"])
def _specialising_macros(unit: Unit) -> Iterator[_Specialises]:
    if not _MAY_SPECIALISE.search(unit.data):
        return
    for macro in unit.directives.macros.values():
        body = b" ".join(unit.tokens.words(macro.body))
        if macro.params and b"template < >" in body and b"< %s > {" % macro.params[0] in body:
            yield _Specialises(macro.name)


@survey(_is_type)
def _expansions_in_header(unit: Unit) -> Iterator[_Expansion]:
    return iter(_expansions(unit).values())


def _expansions(unit: Unit) -> dict[int, _Expansion]:
    text = unit.tokens.text
    return {
        token: _Expansion(text(token - 2), entry.name, type_on_rocm(unit, entry.target))
        for token, entry in unit.uses(_is_type)
        if entry.target and text(token - 2).isupper() and text(token - 1) == b"(" and text(token + 1) in b",)"
    }


@on_file(Phase.CHECK, only=Only.CUDA)
def merged_specialisations(unit: Unit) -> Changes:
    """A finding stands only if some file sees two of them."""
    own, inherited = _expansions(unit), unit.inherited(_Expansion)
    if not (own or inherited):
        return
    macros = {it.macro for it in (*_specialising_macros(unit), *unit.inherited(_Specialises))}
    merged = defaultdict(set)
    for it in (*own.values(), *inherited):
        if it.macro in macros:
            merged[it.macro, it.type_on_rocm].add(it.type)
    for types in merged.values():
        yield from (Confirm(MERGED_SPECIALISATIONS.code, type) for type in types if len(types) > 1)
    for token, it in own.items():
        if it.macro in macros:
            message = f"{it.type} is {it.type_on_rocm} on ROCm, as is another type that this macro is given."
            help = "Specialise on a tag type of your own for each."
            yield unit.finding(token, MERGED_SPECIALISATIONS, message, help)
