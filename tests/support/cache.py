"""Downloads and build products, kept per user and shared by processes and checkouts."""

import fcntl
import hashlib
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

_USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
ROOT = Path(os.environ.get("HIPIFY_DNN_TEST_CACHE") or _USER_CACHE / "hipify-dnn-tests").resolve()


def digest(*parts):
    """A short hash of texts, and of files by name and content."""
    hashed = hashlib.sha256()
    for part in parts:
        content = part.name.encode() + part.read_bytes() if isinstance(part, Path) else repr(part).encode()
        hashed.update(content + b"\0")
    return hashed.hexdigest()[:20]


def folder(name):
    path = ROOT / name
    path.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def lock(name):
    with open(folder("locks") / name.replace("/", "-"), "w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(name, make):
    """The file or folder `name`, which make(path) creates if it is missing.

    That path is renamed afterwards, so nobody sees half a product. Its parent is scratch space.
    """
    path = ROOT / name
    if not path.exists():
        with lock(name):
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(dir=folder("partial")) as scratch:
                    make(Path(scratch, path.name))
                    Path(scratch, path.name).rename(path)
    return path
