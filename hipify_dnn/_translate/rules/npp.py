"""The names of nppdefs.h, of which the tables port only the limits of types."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.shared_kinds import UNSUPPORTED_CUDA
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_NAME = re.compile(rb"Npp[ip]?[A-Z0-9]\w*|NPPI?_\w+")


@dataclass(frozen=True)
class IncludesNppDefinitions:
    pass


@survey(words=[b"nppdefs"])
def includes_definitions(unit: Unit) -> Iterator[IncludesNppDefinitions]:
    if any(header.text == "nppdefs.h" for _, header in unit.directives.includes):
        yield IncludesNppDefinitions()


@on_file(Phase.CHECK, only=Only.CUDA, fragments=(b"Npp", b"NPP"))
def other_npp_names(unit: Unit) -> Changes:
    """The first in a file stands for the rest. NPP's other headers are reported where they are included."""
    if unit.inherited(IncludesNppDefinitions) or any(includes_definitions(unit)):
        names = (word for word in unit.tokens.by_text if _NAME.fullmatch(word))
        foreign = (
            it for it in unit.occurrences(names) if not (unit.entry_at(it) or unit.declarations.of(it))
        )
        if (token := next(foreign, None)) is not None:
            message = "Of NPP, hipify-dnn ports only the limits of types."
            yield unit.finding(token, UNSUPPORTED_CUDA, message, "Use a type or constant of your own.")
