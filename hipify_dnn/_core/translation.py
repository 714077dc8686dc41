"""One file before and after its translation."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import Finding, TypeCheck


class Handover(NamedTuple):
    """A status or a renumbered enum as an argument of a function or macro that another file may define."""

    scope: bytes
    """The class or namespace that the call names, if it names one."""
    callee: bytes
    position: int
    argument_count: int
    enum: str
    has_prototype: bool
    """Whether one was found that takes the value as a number."""


@dataclass(frozen=True)
class Source:
    path: str
    data: bytes
    """Without a byte-order mark, and in UTF-8 if the file is in a wider encoding."""
    is_own_header: Callable[[str], bool] = lambda header: False
    """Whether an include of this name finds a header of the project's."""
    type_check: TypeCheck = field(default_factory=TypeCheck)
    inherited: Mapping[str, Collection[Hashable]] = field(default_factory=dict)
    """What the survey found in the project's files that it includes, by the names in its includes."""
    is_compiled_by_nvcc: bool = False
    """Whether it is a .cu file of the project, or one of those includes it, directly or not."""
    sets_own_switch: bool = True
    """Whether the project's build may define a macro such as USE_ROCM."""
    handed: Collection[Handover] = ()
    """What other files pass to functions or macros that this one may declare."""


@dataclass(frozen=True)
class Translation:
    output: bytes
    replacements: Sequence[Replacement] = ()
    findings: Sequence[Finding] = ()
    uses: Mapping[tuple[str, str], int] = field(default_factory=dict)
    """Counts by symbol and by what became of it."""
    uses_bridge: bool = False
    includes_build_support: bool = False
    """Whether it is a build file that includes rocm.mk or rocm.cmake."""
