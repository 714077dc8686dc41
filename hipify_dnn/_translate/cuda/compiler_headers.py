"""A header for nvcc alone and one for hipcc alone, included side by side. Translated, both would be read."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.edits import Replacement
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._syntax.directives import HeaderName
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_NVCC = (b"__CUDACC__", b"__NVCC__")
_HIPCC = (b"__HIPCC__", b"__HIP__")


@dataclass(frozen=True)
class _ForOneCompiler:
    """Under any other, the header declares nothing."""

    file_name: str
    is_for_nvcc: bool


@survey(words=(*_NVCC, *_HIPCC))
def _for_one_compiler(unit: Unit) -> Iterator[_ForOneCompiler]:
    is_for_nvcc = unit.tokens.has_any(_NVCC)
    if is_for_nvcc == unit.tokens.has_any(_HIPCC):
        return
    without = Liveness(dict.fromkeys((*_NVCC, *_HIPCC)))
    statements = unit.tokens.spelt([b";"])
    macros = (it.token for it in unit.directives.macros.values() if it.body)
    if statements and all(without.is_dead(unit.branch_at(it)) for it in (*statements, *macros)):
        yield _ForOneCompiler(os.path.basename(unit.path), is_for_nvcc)


@on_file(Phase.EDIT, only=Only.CUDA)
def keep_one_compilers_header(unit: Unit) -> Changes:
    """The one of the side that is built on ROCm."""
    if len({it.is_for_nvcc for it in unit.inherited(_ForOneCompiler)}) < 2:
        return
    lines = [
        (line, unit.branches.at(line.start), is_for_nvcc)
        for line, header in unit.directives.includes
        for is_for_nvcc in (True, False)
        if _is_for(unit, header, is_for_nvcc) and line.start not in unit.untouched
    ]
    kinds = {(branch, is_for_nvcc) for _, branch, is_for_nvcc in lines}
    for line, branch, is_for_nvcc in lines:
        if is_for_nvcc == unit.source.sets_own_switch and (branch, not is_for_nvcc) in kinds:
            newline = unit.text.newline_at(line.start)
            opening = b"#if 0 /* The header for the other compiler takes its place on ROCm. */"
            yield Replacement.insertion(line.start, opening + newline)
            yield Replacement.insertion(line.end, newline + b"#endif")


def _is_for(unit: Unit, header: HeaderName, is_for_nvcc: bool) -> bool:
    return _ForOneCompiler(os.path.basename(header.text), is_for_nvcc) in unit.source.inherited.get(
        header.text, ()
    )
