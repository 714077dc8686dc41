"""Keeps what is slow to derive from the package's own files, much as Python keeps bytecode."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from zlib import crc32

from hipify_dnn._core.files import read_bytes, write_atomically

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_SEAL_BYTES = 4


def key_of(paths: Iterable[str], key: int = 0) -> int:
    """It changes with the files' contents. A relative path is inside the package."""
    for path in paths:
        key = crc32(read_bytes(os.path.join(_PACKAGE, path)), key)
    return key


def cached(name: str, key: int, make: Callable[[], bytes]) -> bytes | memoryview:
    for path in _places(name):
        with suppress(OSError):
            stored = memoryview(read_bytes(path))
            if stored[:_SEAL_BYTES] == _seal(stored[_SEAL_BYTES:], key):
                return stored[_SEAL_BYTES:]
    made = make()
    for path in _places(name):
        with suppress(OSError):
            write_atomically(path, _seal(made, key) + made)
            break
    return made


def _seal(data: bytes | memoryview, key: int) -> bytes:
    """It fits neither a stale file nor a damaged one."""
    return crc32(data, key).to_bytes(_SEAL_BYTES, "little")


def _places(name: str) -> tuple[str, str]:
    """The second serves where the package's folder is read-only."""
    file = f"{name}.{sys.implementation.cache_tag}"
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(_PACKAGE, "__pycache__", file), os.path.join(user_cache, "hipify-dnn", file)
