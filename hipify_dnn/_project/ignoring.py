"""Patterns in `.gitignore` syntax."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hipify_dnn._core.errors import HipifyError

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class Patterns(NamedTuple):
    folder: str
    """Absolute, with a separator at its end. Patterns with a slash are relative to it."""
    spec: "GitIgnoreSpec"

    def verdict(self, path: str, is_folder: bool) -> bool | None:
        """True if the absolute path is matched, False if a `!` pattern takes it back."""
        if not path.startswith(self.folder):
            return None
        name = path[len(self.folder) :]
        if not is_folder:
            return self.spec.check_file(name).include
        # In git the last match decides. `check_file` lets an earlier `*` win over `!*/`.
        patterns = (pattern for pattern in reversed(self.spec.patterns) if pattern.include is not None)
        return next((pattern.include for pattern in patterns if pattern.match_file(name + "/")), None)


def is_matched(layers: Iterable[Patterns], path: str, is_folder: bool) -> bool:
    """The first layer that has an opinion decides."""
    for layer in layers:
        if (verdict := layer.verdict(path, is_folder)) is not None:
            return verdict
    return False


def exclusions(patterns: Iterable[str], folders: Iterable[str]) -> tuple[Patterns, ...]:
    """The same patterns, relative to each of the folders. `/name` may be an absolute path too."""
    if not (lines := list(patterns)):
        return ()
    if invalid := [line for line in lines if not _is_valid(line)]:
        raise HipifyError(f"exclude: {invalid[0]!r} is not a valid pattern")
    absolute = _compile(os.sep, [line for line in lines if line.lstrip("!").startswith("/")])
    return (absolute, *(_compile(folder, lines) for folder in dict.fromkeys(folders)))


def read_gitignore(folder: str) -> tuple[Patterns, ...]:
    try:
        text = os.fsdecode(Path(folder, ".gitignore").read_bytes()).removeprefix("\ufeff")
    except OSError:
        return ()
    with suppress(Exception):
        return (_compile(folder, text.splitlines()),)
    # git passes over a pattern that it cannot read.
    return (_compile(folder, [line for line in text.splitlines() if _is_valid(line)]),)


def gitignores_above(folder: str) -> tuple[Patterns, ...]:
    """Nearest first, up to the repository's root. A folder that was asked for by name is never ignored."""
    layers: list[Patterns] = []
    for parent in (Path(folder), *Path(folder).parents):
        if parent != Path(folder):
            layers += read_gitignore(str(parent))
        if os.path.exists(parent / ".git"):
            return tuple(layer for layer in layers if not layer.verdict(folder, is_folder=True))
    return ()


def _compile(folder: str, lines: list[str]) -> Patterns:
    from pathspec import GitIgnoreSpec

    return Patterns(os.path.join(folder, ""), GitIgnoreSpec.from_lines(lines))


def _is_valid(line: str) -> bool:
    try:
        _compile("", [line])
    except Exception:  # pathspec raises its own errors, and those of whichever regex engine it found.
        return False
    return True
