"""Writes that leave a file either old or new, whatever stops them."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """Without a mode, an existing file keeps its own."""
    if mode is None:
        with suppress(FileNotFoundError):
            mode = path.stat().st_mode
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".hipify-dnn-{os.urandom(8).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                os.chmod(temporary, mode & 0o7777)
            file.write(data)
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
