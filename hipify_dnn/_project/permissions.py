"""Nobody may read a copy who may not read its original, and no later run opens what the user has closed."""

import os
import stat
from pathlib import Path

from hipify_dnn._core.files import Access


def access_of_copy(source: str, copy: Path, withheld: int) -> Access:
    original = os.stat(source)
    mode = original.st_mode & ~withheld
    if os.path.isfile(copy) and not os.path.islink(copy):
        present = copy.stat().st_mode
        # A script that became executable becomes so for those who may read the copy.
        mode &= 0o700 | present | (present & 0o044) >> 2
    return Access.for_copy(mode, original.st_gid)


def closed_by(folder: os.stat_result) -> int:
    """The permissions that a folder denies to its group and to others."""
    denied = ~folder.st_mode & 0o055
    return denied | (denied & 0o011) << 1


def make_folder(path: Path, original: os.stat_result, withheld: int = 0) -> None:
    """Makes a folder, or narrows one that is there. We must be able to write to it."""
    mode = 0o700 | original.st_mode & (0o055 if original.st_mode & stat.S_ISVTX else 0o077)
    path.mkdir(mode & ~withheld, exist_ok=True)
    present = path.stat()
    wanted = Access.for_copy(present.st_mode & ~closed_by(original) & ~withheld, original.st_gid)
    wanted = wanted._replace(mode=wanted.mode | stat.S_IMODE(present.st_mode) & ~0o777)
    is_too_open = present.st_mode & (closed_by(original) | withheld)
    is_for_one_group = original.st_mode >> 3 & ~original.st_mode & 0o5
    if is_too_open or (is_for_one_group and not wanted.is_given_by(present)):
        wanted.apply(path)
