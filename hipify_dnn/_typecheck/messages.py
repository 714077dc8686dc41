"""What the translator and the process that parses a file send to each other."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.settings import Settings


class Request(NamedTuple):
    """All paths are real paths."""

    file: str
    arguments: tuple[str, ...]
    """For clang."""
    settings: Settings
    checked: frozenset[str]
    """The files that findings are wanted for."""
    stand_ins: str
    """The folder of our headers in place of NVIDIA's."""


@dataclass
class Answer:
    findings: list[Finding] = field(default_factory=list)
    own_names: set[tuple[str, str]] = field(default_factory=set)
    """Each file with each name in cuDNN's style that means something of the project's own there."""
    nvidia_names: set[tuple[str, str]] = field(default_factory=set)
    """Likewise for the names that mean cuDNN's."""
    failure: str = ""
    """Why the file was not parsed."""
