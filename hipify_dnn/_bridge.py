"""The files of the bridge, as they are written into an output tree."""

from pathlib import Path, PurePosixPath

from hipify_dnn._bridge_header import declarations
from hipify_dnn._tables import BRIDGE_HEADER, load_tables
from hipify_dnn._version import CudnnVersion

BRIDGE_FOLDER = "hipify_dnn_bridge"
_SOURCES = Path(__file__).with_name("bridge")


def bridge_files(version: CudnnVersion) -> dict[PurePosixPath, bytes]:
    files = {
        PurePosixPath(path.relative_to(_SOURCES).as_posix()): path.read_bytes()
        for path in sorted(_SOURCES.rglob("*"))
        if path.is_file()
    }
    header = PurePosixPath("include", BRIDGE_HEADER)
    template = files.pop(header.with_suffix(".h.in"))
    files[header] = template.replace(b"@DECLARATIONS@", declarations(load_tables(), version).encode())
    return files
