"""The files of the bridge, as they are written into an output tree."""

import os

from hipify_dnn._core.files import read_bytes
from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._tables import BRIDGE_HEADER, load_tables
from hipify_dnn._tables.bridge_header import declarations

BRIDGE_FOLDER = "hipify_dnn_bridge"
PLAIN_FOLDER = "hipify_rocm"
"""Under `plain` there is no bridge, and this holds what translated build files include."""
_SOURCES = os.path.join(os.path.dirname(os.path.dirname(__file__)), "bridge")
_VERSIONS = "cuda_versions.txt"


def support_folder_name(is_plain: bool) -> str:
    return PLAIN_FOLDER if is_plain else BRIDGE_FOLDER


def build_support_files(version: CudnnVersion) -> dict[str, bytes]:
    files = {name: _read(name) for name in sorted(os.listdir(_SOURCES)) if name.startswith("rocm")}
    return files | {_VERSIONS: version.fill(_read(f"{_VERSIONS}.in").decode()).encode()}


def bridge_files(version: CudnnVersion) -> dict[str, bytes]:
    """By their paths inside the bridge's folder."""
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(_SOURCES) for name in names)
    names = sorted(path[len(_SOURCES) + 1 :].replace(os.sep, "/") for path in paths)
    files = {name: _read(name) for name in names if not name.endswith(".in")}
    header = f"include/{BRIDGE_HEADER}"
    files[header] = _read(f"{header}.in").replace(
        b"@DECLARATIONS@", declarations(load_tables(), version).encode()
    )
    return files | build_support_files(version)


def _read(name: str) -> bytes:
    return read_bytes(f"{_SOURCES}/{name}")
