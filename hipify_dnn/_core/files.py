"""Reading our own formats, and writes that leave a file either old or new, whatever stops them."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from stat import S_IMODE
from typing import Any, BinaryIO, NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.limits import MAX_FILE_BYTES
from hipify_dnn._core.settings import StrPath

TEMPORARY_NAME = re.compile(r"\.hipify-dnn-[0-9a-f]{16}\.tmp")
_ANY = -1


class Access(NamedTuple):
    """Who may use a file."""

    mode: int
    group: int = _ANY
    owner: int = _ANY

    @classmethod
    def of(cls, status: os.stat_result) -> "Access":
        return cls(S_IMODE(status.st_mode), status.st_gid, status.st_uid)

    @classmethod
    def for_copy(cls, mode: int, group: int) -> "Access":
        """A copy gets no set-ID bit. Its group matters only if that may read what others may not."""
        return cls(mode & 0o777, group if mode >> 3 & ~mode & 0o5 else _ANY)

    def is_given_by(self, status: os.stat_result) -> bool:
        return self.mode == S_IMODE(status.st_mode) and self.group in (_ANY, status.st_gid)

    def apply(self, path: StrPath) -> None:
        """If we may not give the file to the group, the group that has it gets no more than others."""
        mode = self.mode
        if sys.platform != "win32":
            try:
                os.chown(path, _ANY, self.group)
            except OSError:
                mode &= 0o707 | (mode & 0o7) << 3
            try:
                os.chown(path, self.owner, _ANY)
            except OSError:
                mode &= 0o777
        os.chmod(path, mode)


def read_bytes(path: StrPath) -> bytes:
    """It stops just past the limit on a file's size."""
    with open(path, "rb") as file:
        # Asking for that much allocates it, which takes longer than reading a usual file.
        is_within_limit = 0 < os.fstat(file.fileno()).st_size <= MAX_FILE_BYTES
        return file.read(-1 if is_within_limit else MAX_FILE_BYTES + 1)


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Gives a free name beside `path`. The file made there takes the place of `path` once it is whole."""
    temporary = Path(path).with_name(f".hipify-dnn-{os.urandom(8).hex()}.tmp")
    try:
        yield temporary
        os.replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def write_atomically(path: StrPath, content: bytes | BinaryIO, access: Access | None = None) -> None:
    """Without `access`, an existing file keeps its own, and the umask decides for a new one."""
    if access is None and os.path.isfile(path) and not os.path.islink(path):
        access = Access.of(os.stat(path))
    first_mode = 0o600 if access else 0o666
    if not os.path.isdir(folder := os.path.dirname(path) or os.curdir):
        os.makedirs(folder, exist_ok=True)
    with replacing(path) as temporary:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, first_mode)) as file:
            shutil.copyfileobj(BytesIO(content) if isinstance(content, bytes) else content, file)
        if access:
            access.apply(temporary)


@contextmanager
def naming_failures(path: StrPath) -> Iterator[None]:
    """Turns an OSError into a HipifyError that names the path."""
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


def read_json(path: Path, version: int) -> dict[str, object]:
    document = load_json(path)
    if not isinstance(document, dict) or "version" not in document:
        raise HipifyError(f"{path}: expected an object with a `version`")
    if document["version"] != version:
        raise HipifyError(f"{path}: this release reads only version {version}, not {document['version']!r}")
    return document
