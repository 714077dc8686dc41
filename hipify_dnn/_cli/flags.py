"""What the command line and the configuration say."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import cast

import click

from hipify_dnn._core.settings import Options, Settings, StrPath
from hipify_dnn._reports.saving import Saver

STDIN = "-"


@dataclass(frozen=True)
class Flags(Settings):
    """Each field is the flag of the same name, with its default."""

    paths: Sequence[str] = ()
    output: Path | None = None
    in_place: bool = False
    diff: bool = False
    bridge_dir: Path | None = None
    force: bool = False
    sources_only: bool = False
    extend_exclude: Sequence[str] = ()
    jobs: int = 0
    config: Path | None = None
    """The configuration that was read, whether it was named or found."""
    exit_zero: bool = False
    output_format: str = "full"
    output_file: Path | None = None
    statistics: bool = False
    stdin_filename: str = "<stdin>"
    baseline: Path | None = None
    update_baseline: bool = False

    @property
    def library_options(self) -> Options:
        return cast(Options, {field.name: getattr(self, field.name) for field in fields(Settings)})

    @property
    def reads_stdin(self) -> bool:
        if STDIN in self.paths and len(self.paths) > 1:
            raise click.UsageError("'-' cannot be combined with other paths.")
        return STDIN in self.paths

    @property
    def files_read(self) -> list[StrPath]:
        """Those that are read by name."""
        database = self.compile_commands
        if database and os.path.isdir(database):
            database = Path(database, "compile_commands.json")
        sources = [self.stdin_filename, "/dev/stdin"] if self.reads_stdin else self.paths
        return [*sources, *self.mappings, *(path for path in (self.config, self.baseline, database) if path)]

    @property
    def saver(self) -> Saver:
        folders = [*filter(os.path.isdir, self.paths), self.output, self.bridge_dir]
        return Saver([folder for folder in folders if folder], self.files_read)
