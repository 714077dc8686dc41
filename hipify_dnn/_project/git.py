"""What a git repository tracks.

Its index is read here because git may be missing, refuses a repository that another user owns, and runs
commands that the repository's configuration names. `man gitformat-index` has the format.
"""

import os
import re
import struct
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import naming_failures, read_bytes

_HEADER = struct.Struct(">4sII")
_STAT_BYTES = 40
_HAS_MORE_FLAGS = 0x40


class Repository:
    def __init__(self, top: Path) -> None:
        self.top = top
        # In a submodule or a linked worktree, `.git` is a file that names the folder.
        named = read_text(top / ".git").removeprefix("gitdir:").strip()
        self._own_folder = top / (named or ".git")
        self._shared_folder = self._own_folder / read_text(self._own_folder / "commondir").strip()
        self.exclude_file = self._shared_folder / "info/exclude"

    def tracks(self, path: str) -> bool:
        """Whether it tracks the file at this real path, or something in the folder."""
        return Path(path).relative_to(self.top).as_posix() in self._tracked

    @cached_property
    def _tracked(self) -> set[str]:
        is_sha256 = re.search(r"(?i)objectformat\s*=\s*sha256", read_text(self._shared_folder / "config"))
        tracked: set[str] = set()
        for index in (self._own_folder / "index", *self._own_folder.glob("sharedindex.*")):
            for name in _read_index(index, hash_bytes=32 if is_sha256 else 20):
                while name and name not in tracked:
                    tracked.add(name)
                    name = name.rpartition("/")[0]
        return tracked


def read_text(path: Path) -> str:
    """Empty unless it is a readable file. As git does, we go on without it."""
    try:
        return os.fsdecode(read_bytes(path)).removeprefix("\ufeff") if os.path.isfile(path) else ""
    except OSError:
        return ""


def _read_index(path: Path, hash_bytes: int) -> list[str]:
    if not os.path.isfile(path):
        return []
    with naming_failures(path):
        data = path.read_bytes()
    try:
        return [os.fsdecode(name) for name in _names(data, hash_bytes)]
    except (ValueError, IndexError, struct.error) as error:
        raise HipifyError(f"{path}: not a git index that we can read; use --no-respect-gitignore") from error


def _names(data: bytes, hash_bytes: int) -> Iterator[bytes]:
    signature, version, count = _HEADER.unpack_from(data)
    if signature != b"DIRC" or version not in (2, 3, 4):
        raise ValueError
    entry, name = _HEADER.size, b""
    for _ in range(count):
        flags = entry + _STAT_BYTES + hash_bytes
        start = flags + (4 if data[flags] & _HAS_MORE_FLAGS else 2)
        # Version 4 gives a name as a change to the end of the one before, and has no padding.
        dropped, start = _number(data, start) if version == 4 else (len(name), start)
        end = data.index(b"\0", start)
        name = name[: len(name) - dropped] + data[start:end]
        entry = end + (1 if version == 4 else 8 - (end - entry) % 8)
        yield name


def _number(data: bytes, start: int) -> tuple[int, int]:
    """One of git's integers of variable width, and where it ends."""
    value = -1
    for position in range(start, start + 8):
        value = (value + 1) << 7 | data[position] & 0x7F
        if data[position] < 0x80:
            return value, position + 1
    raise ValueError
