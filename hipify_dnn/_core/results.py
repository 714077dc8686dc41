"""What the library returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import AnyStr, Generic

from hipify_dnn._core.findings import Finding


@dataclass(frozen=True)
class Edit(Generic[AnyStr]):
    """`source[start:end]` becomes `replacement`. Line and column are those of `start`."""

    start: int
    end: int
    line: int
    column: int
    replacement: AnyStr


@dataclass(frozen=True)
class SourceResult(Generic[AnyStr]):
    output: AnyStr
    findings: tuple[Finding, ...]
    edits: tuple[Edit[AnyStr], ...]
    uses: Mapping[tuple[str, str], int]
    """As in `FileResult`."""


@dataclass(frozen=True)
class FileResult:
    """A file that uses cuDNN or CUDA."""

    path: str
    changed: bool
    uses: Mapping[tuple[str, str], int]
    """Counts by symbol and by what became of it: rename, rewrite, bridge or unsupported."""
    diff: bytes = field(default=b"", repr=False)
    """A unified diff, if one was asked for."""


@dataclass(frozen=True)
class Result:
    files: tuple[FileResult, ...]
    findings: tuple[Finding, ...]
    failures: tuple[str, ...]
    """One message for each file that could not be read or written. The other files were still handled."""
    scanned: int
    """How many files were read."""
    bridge: Path | None = None
    """Where the bridge was written."""
    build_files: tuple[Path, ...] = ()
    """The Makefiles and CMake files that now build for ROCm, where they were written."""
    removed: tuple[Path, ...] = ()
    """The files of earlier runs that were removed."""
    notices: tuple[str, ...] = ()
    """What was left out of the output, or kept there although its source is gone."""

    @property
    def ok(self) -> bool:
        """Nothing needs a person."""
        return not self.failures and all(finding.severity != "error" for finding in self.findings)
