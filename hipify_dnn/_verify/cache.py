"""Downloads and build products, kept per user and shared by processes."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


def digest(*parts: object) -> str:
    """A short hash of values, and of files by name and content."""
    hashed = hashlib.sha256()
    for part in parts:
        content = part.name.encode() + part.read_bytes() if isinstance(part, Path) else repr(part).encode()
        hashed.update(content + b"\0")
    return hashed.hexdigest()[:20]


class Cache(NamedTuple):
    root: Path

    @classmethod
    def of_user(cls, variable: str = "HIPIFY_DNN_CACHE", name: str = "hipify-dnn") -> "Cache":
        caches = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
        return cls(Path(os.environ.get(variable) or caches / name).resolve())

    def folder(self, name: str) -> Path:
        path = self.root / name
        path.mkdir(parents=True, exist_ok=True)
        return path

    @contextmanager
    def lock(self, name: str, waits: bool = True) -> Iterator[None]:
        """Unless it `waits`, a lock that is taken raises BlockingIOError."""
        with open(self.folder("locks") / name.replace("/", "-"), "w") as file:
            fcntl.flock(file, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
            yield

    def cached(self, name: str, make: Callable[[Path], object]) -> Path:
        """The file or folder `name`, which make(path) creates if it is missing.

        That path is renamed afterwards, so nobody sees half a product. Its parent is scratch space.
        """
        path = self.root / name
        if not path.exists():
            with self.lock(name):
                if not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    with self._scratch(name) as scratch:
                        make(scratch / path.name)
                        (scratch / path.name).rename(path)
        return path

    @contextmanager
    def _scratch(self, name: str) -> Iterator[Path]:
        folder = self.folder("partial") / digest(name)
        # A run that was killed may have left it.
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)
