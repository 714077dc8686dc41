"""The files of the bridge, as they are written into an output tree."""

from pathlib import Path, PurePosixPath

from hipify_dnn._bridge_header import declarations
from hipify_dnn._tables import BRIDGE_HEADER, load_tables
from hipify_dnn._version import CudnnVersion

BRIDGE_FOLDER = "hipify_dnn_bridge"
PLAIN_FOLDER = "hipify_rocm"
"""Under `plain` there is no bridge, and this holds what translated build files include."""
_SOURCES = Path(__file__).with_name("bridge")
_VERSIONS = PurePosixPath("cuda_versions.txt")


def support_folder_name(is_plain: bool) -> str:
    return PLAIN_FOLDER if is_plain else BRIDGE_FOLDER


def build_support_files(version: CudnnVersion) -> dict[PurePosixPath, bytes]:
    files = {PurePosixPath(path.name): path.read_bytes() for path in sorted(_SOURCES.glob("rocm*"))}
    return files | {_VERSIONS: version.fill((_SOURCES / f"{_VERSIONS}.in").read_text()).encode()}


def bridge_files(version: CudnnVersion) -> dict[PurePosixPath, bytes]:
    files = {
        PurePosixPath(path.relative_to(_SOURCES).as_posix()): path.read_bytes()
        for path in sorted(_SOURCES.rglob("*"))
        if path.is_file()
    }
    header = PurePosixPath("include", BRIDGE_HEADER)
    template = files.pop(header.with_suffix(".h.in"))
    files[header] = template.replace(b"@DECLARATIONS@", declarations(load_tables(), version).encode())
    del files[_VERSIONS.with_suffix(".txt.in")]
    return files | build_support_files(version)
