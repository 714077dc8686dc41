"""The files of the bridge, as they are written into an output tree."""

import os
import re
from functools import cache
from pathlib import Path

from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._tables import BRIDGE_HEADER, load_tables
from hipify_dnn._tables.bridge_header import declarations
from hipify_dnn._translate.settling import Decisions

BRIDGE_FOLDER = "hipify_dnn_bridge"
PLAIN_FOLDER = "hipify_rocm"
"""Under `plain` there is no bridge, and this holds what translated build files include."""
_SOURCES = Path(__file__).parent.parent / "bridge"
_VERSIONS = "cuda_versions.txt"
_WITH_DECISIONS = ("include/hipify_dnn_project.h", "rocm_find.cmake")


def support_folder_name(is_plain: bool) -> str:
    return PLAIN_FOLDER if is_plain else BRIDGE_FOLDER


def build_support_files(version: CudnnVersion) -> dict[str, bytes]:
    files = {name: _read(name) for name in sorted(os.listdir(_SOURCES)) if name.startswith("rocm")}
    return files | {_VERSIONS: version.fill(_read(f"{_VERSIONS}.in").decode()).encode()}


def bridge_file_names() -> list[str]:
    """Their paths inside the bridge's folder."""
    return [name.removesuffix(".in") for name in _shipped_names()]


def bridge_files(version: CudnnVersion) -> dict[str, bytes]:
    files = {name: _read(name) for name in _shipped_names() if not name.endswith(".in")}
    header = f"include/{BRIDGE_HEADER}"
    files[header] = _read(f"{header}.in").replace(
        b"@DECLARATIONS@", declarations(load_tables(), version).encode()
    )
    return files | build_support_files(version)


def with_decisions(files: dict[str, bytes], decisions: Decisions) -> dict[str, bytes]:
    def decided(header: bytes) -> bytes:
        header = re.sub(rb"(?<=set\(uses_blas_lt )\d", b"%d" % decisions.uses_blas_lt, header)
        header = re.sub(rb"(?<=CUDA_ARCH )\d+", b"%d" % decisions.capability, header)
        return re.sub(rb"(?<=PLAIN_VECTORS )\d", b"%d" % decisions.has_plain_vectors, header)

    return {name: decided(data) if name in _WITH_DECISIONS else data for name, data in files.items()}


@cache
def _shipped_names() -> tuple[str, ...]:
    paths = (path for path in _SOURCES.rglob("*") if path.is_file())
    return tuple(sorted(path.relative_to(_SOURCES).as_posix() for path in paths))


def _read(name: str) -> bytes:
    return (_SOURCES / name).read_bytes()
