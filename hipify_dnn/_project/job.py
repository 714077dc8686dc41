"""What workers are asked to do, and what they give back."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.findings import Finding, TypeCheck
from hipify_dnn._core.results import FileResult
from hipify_dnn._core.settings import Settings
from hipify_dnn._project.manifest import Record
from hipify_dnn._translate.settling import Context

if TYPE_CHECKING:
    from hipify_dnn._project.output import OutputFolder


class Destination(NamedTuple):
    """What a run makes. The default writes nothing."""

    output: Path | None = None
    in_place: bool = False
    diff: bool = False
    bridge_dir: Path | None = None
    force: bool = False
    sources_only: bool = False
    counts_uses: bool = True
    """They are most of what is kept of each file."""


class Job(NamedTuple):
    settings: Settings
    own_headers: frozenset[str]
    bridge: Path
    """Where translated build files will find it."""
    output: "OutputFolder | None"
    to: Destination
    own_targets: frozenset[bytes]
    type_checks: dict[str, TypeCheck]


class Outcome:
    def __init__(self, items: int = 0) -> None:
        self.items = items
        self.files: list[FileResult] = []
        self.findings: list[Finding] = []
        self.contexts: dict[str, Context] = {}
        self.records: dict[str, Record] = {}
        self.failures: list[str] = []
        self.scanned = 0
        self.needs_bridge = False
        self.build_files: list[Path] = []

    def add(self, other: "Outcome") -> None:
        """All but the records, which are the output folder's."""
        self.items += other.items
        self.files += other.files
        self.findings += other.findings
        self.contexts |= other.contexts
        self.failures += other.failures
        self.scanned += other.scanned
        self.needs_bridge |= other.needs_bridge
        self.build_files += other.build_files


def describe_failure(path: str, error: Exception) -> str:
    if isinstance(error, HipifyError):
        return str(error)
    if isinstance(error, OSError):
        return f"{path}: {error.strerror}"
    if isinstance(error, MemoryError):
        return f"{path}: not enough memory; exclude it or split it"
    return f"{path}: internal error, please report it: {error!r}"
