"""Reading our own formats, and writes that leave a file either old or new, whatever stops them."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from stat import S_IMODE
from typing import Any

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.limits import MAX_FILE_BYTES

_BINARY = getattr(os, "O_BINARY", 0)
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | _BINARY


def read_bytes(path: str) -> bytes:
    return read_with_mode(path)[0]


def read_with_mode(path: str) -> tuple[bytes, int]:
    """It stops just past the limit on a file's size, and takes half the system calls of `open` and `read`."""
    file = os.open(path, os.O_RDONLY | _BINARY)
    try:
        status = os.fstat(file)
        data = os.read(file, min(status.st_size, MAX_FILE_BYTES) + 1)
        if len(data) != status.st_size:
            with open(file, "rb", closefd=False) as rest:
                data += rest.read(MAX_FILE_BYTES + 1 - len(data))
        return data, status.st_mode
    finally:
        os.close(file)


def replace_by(path: str, create: Callable[[str], object]) -> None:
    """`create` makes a file at the path that it is given. That takes the place of `path` once it is whole."""
    folder, separator, _ = path.rpartition(os.sep)
    temporary = f"{folder}{separator}.hipify-dnn-{os.urandom(8).hex()}.tmp"
    try:
        try:
            create(temporary)
        except FileNotFoundError:
            os.makedirs(folder or os.curdir, exist_ok=True)
            create(temporary)
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(temporary)
        raise


def write_atomically(path: str, data: bytes | bytearray) -> None:
    """An existing file keeps its mode, and its owner where we may give it."""
    try:
        old = os.stat(path)
    except FileNotFoundError:
        replace_by(path, partial(write_new, data, None))
        return

    def create(temporary: str) -> None:
        write_new(data, old.st_mode, temporary)
        if hasattr(os, "chown"):
            with suppress(PermissionError):
                os.chown(temporary, old.st_uid, old.st_gid)
                # A change of owner clears the set-ID bits.
                os.chmod(temporary, S_IMODE(old.st_mode))

    replace_by(path, create)


def write_new(data: bytes | bytearray, mode: int | None, path: str) -> None:
    """Without a mode, the umask decides."""
    file = os.open(path, _CREATE, 0o666 if mode is None else 0o600)
    try:
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(file, rest) :]
        if mode is not None:
            os.chmod(file if os.chmod in os.supports_fd else path, S_IMODE(mode))
    finally:
        os.close(file)


def write_if_changed(path: Path, data: bytes | bytearray) -> None:
    """For a path that the user named, which may be a link or a device such as /dev/stdout."""
    with naming_failures(path):
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        elif not path.exists() or path.read_bytes() != data:
            write_atomically(os.path.realpath(path), data)


class naming_failures:
    """Turns an OSError into a HipifyError that names the path."""

    def __init__(self, path: Path | str) -> None:
        self._path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, OSError) and not isinstance(error, BrokenPipeError):
            raise HipifyError(f"{self._path}: {error.strerror or error}") from error


def load_json(path: Path) -> Any:
    import json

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
