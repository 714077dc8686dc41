"""The folder in which a verification works."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.paths import is_within, real
from hipify_dnn._core.settings import StrPath
from hipify_dnn._verify.cache import Cache


@contextmanager
def work_folder(cache: Cache, keep: StrPath | None, path: str) -> Iterator[Path]:
    if is_within(cache.root, path):
        raise HipifyError(f"the cache {cache.root} lies inside {path}; name another with HIPIFY_DNN_CACHE")
    if keep is None:
        with _free_folder(cache) as folder:
            yield folder
        return
    if is_within(keep, path):
        raise HipifyError(f"--keep: {keep} lies inside {path}, which is never written to")
    if os.path.lexists(keep) and not (os.path.isdir(keep) and not os.listdir(keep)):
        raise HipifyError(f"--keep: {keep} is in the way; name a new or empty folder")
    real(keep).mkdir(mode=0o700, parents=True, exist_ok=True)
    yield real(keep)


@contextmanager
def _free_folder(cache: Cache) -> Iterator[Path]:
    """Its path enters the objects, so the same few are used again."""
    with ExitStack() as stack:
        for number in count():
            with suppress(BlockingIOError):
                stack.enter_context(cache.lock(f"work/{number}", waits=False))
                break
        folder = cache.folder("work") / str(number)
        _remove(folder)
        folder.mkdir(mode=0o700)
        stack.callback(_remove, folder)
        yield folder


def _remove(folder: Path) -> None:
    """The copy of a folder that is read-only is so too."""
    for parent, names, _ in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            if not path.is_symlink():
                path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)
