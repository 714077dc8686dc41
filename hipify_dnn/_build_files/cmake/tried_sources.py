"""The sources that `try_compile` and `try_run` build. They may use CUDA where no command names it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from hipify_dnn._core.limits import MAX_FILE_BYTES

_TRIAL = re.compile(rb"(?i)\btry_(?:compile|run)\b")
_SOURCE = re.compile(rb"(?<![\w.+-])[\w.+-][\w./+-]{0,200}\.(?:c|cc|cpp|cxx|cu)\b")
_NAMES_CUDA = re.compile(rb"\b(?:cu(?:da|dnn|blas|rand|fft|solver|sparse)|CUDA|CUDNN|nccl|__global__)")
_MAX_SOURCES = 100


def tried_cuda_code(path: str, data: bytes) -> bytes:
    """The texts of those that use it. Variables may hold a path, so any that the file names counts."""
    names = _SOURCE.findall(data)[:_MAX_SOURCES] if _TRIAL.search(data) else ()
    return b"\n".join(text for name in names for text in _texts(path, name) if _NAMES_CUDA.search(text))


def _texts(path: str, name: bytes) -> Iterator[bytes]:
    """A variable before the name stands for the CMake file's folder, or one above."""
    for folder in Path(path).absolute().parents:
        source = folder / name.decode()
        with suppress(OSError):
            if source.is_file():
                with source.open("rb") as file:
                    yield file.read(MAX_FILE_BYTES)
                return
