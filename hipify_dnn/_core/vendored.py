"""Copies of cuDNN's own headers inside a project."""

import os
import re
from pathlib import Path

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.text import Text

VENDORED_HEADER = FindingKind(
    "DNN007",
    "vendored-header",
    "warning",
    "The project holds a copy of one of cuDNN's headers. It is left as it is, and lines that include it "
    "are pointed at the bridge.",
)

_HEADER_NAME = re.compile(r"cudnn\w*\.h")
_NVIDIA_ONLY = re.compile(rb"#\s*define\s+(?:CUDNNWINAPI|CUDNN_MAJOR\s+\d)|\bCUDNNWINAPI\s+cudnn[A-Z]\w+\(")
_NVIDIA_NOTICE = b"NOTICE TO LICENSEE"


def find_vendored_copy(path: str, data: bytes) -> Finding | None:
    if "cudnn" not in path or b"NVIDIA" not in data[:1000]:
        return None
    name = os.path.basename(path)
    if not _HEADER_NAME.fullmatch(name):
        return None
    if _NVIDIA_NOTICE not in data[:1000] and not _NVIDIA_ONLY.search(data):
        return None
    help = "Nothing includes it after the translation; you can delete it there."
    return Text(path, data).finding(
        0, 0, VENDORED_HEADER, name, f"{name} is a copy of cuDNN's own header.", help
    )


def is_vendored_copy(path: str) -> bool:
    try:
        is_suspect = bool(_HEADER_NAME.fullmatch(os.path.basename(path))) and os.path.isfile(path)
        return is_suspect and find_vendored_copy(path, Path(path).read_bytes()) is not None
    except OSError:
        return False
