"""CUDA_VERSION becomes a number, although only a program that includes cuda.h sees the macro."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS
from hipify_dnn._syntax.branches import CONDITIONALS
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.headers import header_entry
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_MACRO = b"CUDA_VERSION"


@dataclass(frozen=True)
class _IncludesDriver(NarrowFact):
    pass


@survey(words=[b"cuda"])
def _driver_header(unit: Unit) -> Iterator[_IncludesDriver]:
    for _, header in unit.directives.includes if unit.settings.plain else ():
        if (entry := header_entry(unit, header)) and entry.name == "cuda.h":
            yield _IncludesDriver()


@on_file(Phase.CHECK, only=Only.CUDA | Only.PLAIN)
def version_without_header(unit: Unit) -> Changes:
    """The first test stands for the rest. Other uses do not compile without the macro."""
    lines = ((it, unit.directives.at(it)) for it in unit.occurrences([_MACRO]))
    test = next((token for token, line in lines if line and line.name in CONDITIONALS), None)
    if test and not (any(_driver_header(unit)) or unit.inherited(_IncludesDriver)):
        message = (
            "This file does not include cuda.h, so the macro may have been undefined. Now it is a number."
        )
        help = "If the branch for CUDA 12 is meant, include cuda.h first. If not, remove that branch."
        yield unit.finding(test, BEHAVIOUR_DIFFERS, message, help, "error")
