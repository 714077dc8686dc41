"""Writes a report or a baseline to a path that the user or a configuration named."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import naming_failures, read_bytes, write_atomically
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.paths import is_same, is_within, real, refuse_escaping_links
from hipify_dnn._core.settings import StrPath

_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/(\d{1,9})")
_START_OF_REPORT = re.compile(
    rb"""\s*\Z                                                      # text without findings
    | [^\n]*:\d+:\d+:\ (?:error|warning|note)\ [A-Z]+\d+\ \[        # full, concise
    | \ *\d+\ \ [A-Z]+\d+\ +(?:error|warning|note)\                 # statistics
    | \{\s*"version":\ 1,\s*"findings":                             # json
    | \{\s*"\$schema":[^{]*\{\s*"tool":\s*\{\s*"driver":\s*\{\s*"name":\ "hipify-dnn"
    | ::\w+\ title=hipify-dnn                                       # github
    | \[\s*(?:\]\s*\Z|\{\s*"description":[^\n]*\s*"check_name":)    # gitlab
    | <!doctype\ html>\s*<html[^\n]*<title>Porting\ [^\n]*\ to\ MIOpen</title>
    """,
    re.VERBOSE,
)


class Saver(NamedTuple):
    folders: Sequence[StrPath]
    """Those that the run reads or writes. Only an earlier report is replaced there."""
    files: Sequence[StrPath]
    """Those that it reads by name."""

    def check_report(self, path: Path) -> None:
        """Call it before the run too, so that a refused command writes nothing."""
        self.check(path)
        if _descriptor(path) is not None or not os.path.isfile(path):
            return
        with naming_failures(path):
            has_other_name = os.path.islink(path) or path.stat().st_nlink > 1
            is_in_run = any(is_within(path, folder) for folder in self.folders)
            if (has_other_name or is_in_run) and not _is_report(path):
                raise HipifyError(f"{path}: is not a report, so it is not replaced; choose another name")

    def check(self, path: Path) -> None:
        if _descriptor(path) is not None:
            return
        refuse_escaping_links(path, self.folders)
        if any(
            is_same(path, file) for file in self.files if os.path.isfile(file) or not os.path.exists(file)
        ):
            raise HipifyError(f"{path}: is an input of this run; choose another name")
        if _is_source_name(path.name) or _is_source_name(real(path).name) or ".git" in real(path).parts:
            raise HipifyError(f"{path}: has the name of a source or a repository's file; choose another name")

    def save_report(self, path: Path, data: bytes) -> None:
        self.check_report(path)
        self.save(path, data)

    def save(self, path: Path, data: bytes) -> None:
        self.check(path)
        with naming_failures(path):
            if (descriptor := _descriptor(path)) is not None:
                # The stream may lead to a log, which opening it by name would empty.
                with open(descriptor, "wb", closefd=False) as stream:
                    stream.write(data)
            elif path.exists() and not path.is_file():
                path.write_bytes(data)
            elif not path.exists() or path.read_bytes() != data:
                write_atomically(real(path), data)


def _descriptor(path: Path) -> int | None:
    match = _DESCRIPTOR.fullmatch(path.as_posix())
    return int(match[1]) if match else _STREAMS.get(path.as_posix())


def _is_report(path: Path) -> bool:
    return real(path).suffix == ".sarif" or bool(_START_OF_REPORT.match(read_bytes(path)))


def _is_source_name(name: str) -> bool:
    """`cudnn.txt` may be a CMake file, but is more likely a report."""
    return name.lower() == "cmakelists.txt" or (language_of(name) is not None and not name.endswith(".txt"))
