"""The files through which `verify` and the stand-in for the compilers talk."""

import json
import os
import re
import time
from pathlib import Path
from typing import Literal, NamedTuple

Target = Literal["gpu", "amd", "cpu"]
"""A build for "amd" is only checked, and never run."""
# CMake's trials are meant to fail, and build nothing of the project.
_TRIAL = r"/CMakeFiles/(CMakeScratch|CMakeTmp|[\d.]+)(/|$)"


class Setup(NamedTuple):
    target: Target
    cache: str
    rocm: str
    clang: str
    device_libraries: str | None
    architectures: list[str]
    link_flags: list[str]
    hipcc_link_flags: list[str]
    host_compilers: dict[str, str]
    project: str
    bridge: str | None
    bridge_id: str

    def save(self, stage: Path) -> None:
        (stage / "setup.json").write_text(json.dumps(self._asdict()))
        (stage / "records").mkdir()

    @classmethod
    def load(cls, stage: Path) -> "Setup":
        return cls(**json.loads((stage / "setup.json").read_text()))


class Record(NamedTuple):
    """One compilation, or with no `source` one link."""

    folder: str
    source: str | None
    failure: str | None
    """What the tool printed, if it failed."""
    files_read: list[str]
    """Of the project."""
    device_only: dict[str, int]
    """By file, the first line that the compiler saw for the GPU and not for the host."""

    def save(self, stage: Path) -> None:
        path = stage / "records" / f"{time.time_ns()}-{os.getpid()}"
        path.write_text(json.dumps(self._asdict()))
        path.rename(path.with_suffix(".json"))


def take_records(stage: Path) -> list[Record]:
    """Those since the last call, in an order that does not depend on the number of cores."""
    records = []
    for path in sorted(stage.glob("records/*.json")):
        records.append(Record(**json.loads(path.read_text())))
        path.unlink()
    kept = (record for record in records if not re.search(_TRIAL, record.folder))
    return sorted(kept, key=lambda record: (record.source is None, record.source or ""))
