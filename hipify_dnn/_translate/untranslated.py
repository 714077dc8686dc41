"""Finds what a translation breaks in a file that it leaves alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._syntax.branches import CONDITIONALS, names_amd
from hipify_dnn._tables import VERSION_MACROS
from hipify_dnn._translate.headers import header_entry
from hipify_dnn._translate.unit import Unit

_COMPILER_MACROS = (b"__CUDACC", b"__NVCC", b"__CUDA_ARCH")


@dataclass(frozen=True, order=True)
class NeedsTranslation:
    path: str
    line: int
    symbol: str
    only_under_nvcc: bool


def needs_of(unit: Unit) -> Iterator[NeedsTranslation]:
    """The first reason that holds for any compiler, and the first that holds for nvcc."""
    if unit.mentions_hip or any(names_amd(branch.condition) for branch in unit.branches.all):
        return
    supplied = () if unit.settings.plain else VERSION_MACROS
    for_nvcc = unit.branches.under(
        lambda condition: any(word.startswith(_COMPILER_MACROS) for word in condition)
    )
    reasons = [(it.start, it.text) for _, it in unit.directives.includes if header_entry(unit, it)]
    for token, entry in unit.uses(lambda entry: entry.name not in supplied and entry.target != entry.name):
        directive = unit.directives.at(token)
        is_tested = directive is not None and directive.name in CONDITIONALS
        if is_tested or not (entry.also_in_hip or entry.name.islower() or unit.declarations.of(token)):
            reasons.append((unit.tokens.starts[token], entry.name))
    firsts = {
        unit.branches.at(offset) in for_nvcc: (offset, name) for offset, name in sorted(reasons, reverse=True)
    }
    for only_under_nvcc, (offset, symbol) in firsts.items():
        yield NeedsTranslation(unit.path, unit.text.line_of(offset), symbol, only_under_nvcc)
