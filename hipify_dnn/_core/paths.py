"""Where a path really leads."""

import os
from collections.abc import Iterable
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.settings import StrPath


def real(path: StrPath) -> Path:
    """Unlike `Path.resolve`, it accepts a loop of links."""
    return Path(os.path.realpath(path))


def is_same(first: StrPath, second: StrPath) -> bool:
    """Under any two names: links, mounts, or spellings on a disk that ignores case."""
    try:
        return os.path.samefile(first, second)
    except OSError:
        return real(first) == real(second)


def is_within(path: StrPath, folder: StrPath) -> bool:
    place = real(path)
    return any(is_same(step, folder) for step in (place, *place.parents))


def repository_of(folder: Path) -> Path | None:
    """The top of the git working tree that holds a real path."""
    return next((step for step in (folder, *folder.parents) if os.path.exists(step / ".git")), None)


def refuse_escaping_links(path: StrPath, trees: Iterable[StrPath]) -> None:
    """A project may come from anyone, so its links must not choose where we write.

    A link must stay in the innermost tree that holds it: one of `trees`, a repository or the working
    directory. Links elsewhere are the user's own, but one at the end of the path must stay in its folder.
    """
    known = {real(tree) for tree in trees} | ({real(".")} - {real(os.sep), real(os.path.expanduser("~"))})
    parts, place = Path(path).absolute().parts, Path()
    for number, part in enumerate(parts, 1):
        folder, place = place, real(place / part)
        if not os.path.islink(folder / part):
            continue
        holders = known | {repository_of(folder)}
        fallback = folder if number == len(parts) else None
        tree = next((step for step in (folder, *folder.parents) if step in holders), fallback)
        if tree and not place.is_relative_to(tree):
            raise HipifyError(
                f"{path}: the link {folder / part} leads out of {tree}; remove it, or name its target"
            )
