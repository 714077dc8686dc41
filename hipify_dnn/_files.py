"""Reading our own formats, and writes that leave a file either old or new, whatever stops them."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from hipify_dnn._errors import HipifyError

# Given, so that `open` need not ask whether the file is a terminal.
_BUFFER_BYTES = 4096


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """Yields a path to create. It takes the place of `path` only if the block ends well."""
    folder = os.path.dirname(path)
    temporary = os.path.join(folder, f".hipify-dnn-{os.urandom(8).hex()}.tmp")
    if folder and not os.path.isdir(folder):
        os.makedirs(folder, exist_ok=True)
    try:
        yield temporary
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def write_atomically(path: str, data: bytes, mode: int | None = None) -> None:
    """Without a mode, an existing file keeps its own, and its owner where we may give it."""
    old = None
    if mode is None:
        with suppress(FileNotFoundError):
            old = os.stat(path)
            mode = old.st_mode
    with replacing(path) as temporary, open(temporary, "xb", _BUFFER_BYTES) as file:
        if old and hasattr(os, "chown"):
            with suppress(PermissionError):
                os.chown(temporary, old.st_uid, old.st_gid)
        if mode is not None:
            os.chmod(temporary, mode & 0o7777)
        file.write(data)


def write_if_changed(path: Path, data: bytes) -> None:
    """For a path that the user named, which may be a link or a device such as /dev/stdout."""
    with naming_failures(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        elif not path.exists() or path.read_bytes() != data:
            write_atomically(os.path.realpath(path), data)


@contextmanager
def naming_failures(path: Path | str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror or error}") from error


def load_json(path: Path) -> Any:
    with naming_failures(path):
        data = path.read_bytes()
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise HipifyError(f"{path}: not valid JSON: {error}") from error


def read_json(path: Path, version: int) -> dict[str, Any]:
    document = load_json(path)
    if not isinstance(document, dict) or "version" not in document:
        raise HipifyError(f"{path}: expected an object with a `version`")
    if document["version"] != version:
        raise HipifyError(f"{path}: this release reads only version {version}, not {document['version']!r}")
    return document
