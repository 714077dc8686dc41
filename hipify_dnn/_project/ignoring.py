"""Patterns in `.gitignore` syntax, and what git ignores."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.paths import repository_of
from hipify_dnn._project.git import Repository, read_text

GITIGNORE = ".gitignore"


class Patterns(NamedTuple):
    folder: str
    """Absolute, with a separator at its end. Patterns with a slash are relative to it."""
    spec: GitIgnoreSpec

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

    def sparing(self, folder: str) -> "Patterns":
        """If they ignore this folder as a whole, only the patterns that choose among its files."""
        if not self.verdict(folder, is_folder=True):
            return self
        name = folder[len(self.folder) :] + "/"
        return Patterns(
            self.folder, GitIgnoreSpec([it for it in self.spec.patterns if not it.match_file(name)])
        )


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


class Ignoring(NamedTuple):
    """What git ignores in one folder. Paths are real, and patterns are listed nearest first."""

    is_for_copy: bool
    """A copy must spread no secret, so it also heeds patterns that a check has no reason to."""
    repository: Repository | None = None
    inner: tuple[Patterns, ...] = ()
    """From `.gitignore` files in the input, which are copied with it."""
    outer: tuple[Patterns, ...] = ()
    covers_all: bool = False
    """The folder itself is matched."""

    @classmethod
    def above(cls, folder: Path, is_for_copy: bool) -> "Ignoring":
        """A folder that was asked for by name is never ignored."""
        top = repository_of(folder)
        repository = Repository(top) if top else None
        parents = (it for it in folder.parents if is_for_copy or (top and it.is_relative_to(top)))
        layers = [layer for parent in parents for layer in _read(parent / GITIGNORE, parent)]
        if repository and is_for_copy:
            layers += _read(repository.exclude_file, repository.top)
        return cls(is_for_copy, repository, outer=tuple(layer.sparing(str(folder)) for layer in layers))

    def below(self, folder: str) -> "Ignoring":
        if os.path.exists(os.path.join(folder, ".git")) and not self.ignores(folder, is_folder=True):
            return Ignoring.above(Path(folder), self.is_for_copy)
        return self._replace(covers_all=self._matches(folder, is_folder=True))

    def with_gitignore_of(self, folder: str) -> "Ignoring":
        return self._replace(inner=_read(Path(folder, GITIGNORE), Path(folder)) + self.inner)

    def ignores(self, path: str, is_folder: bool) -> bool:
        return self._matches(path, is_folder) and not (self.repository and self.repository.tracks(path))

    def copy_ignores(self, path: str) -> bool:
        """Whether the input's own `.gitignore` files are enough to ignore this file."""
        are_copied = not any(self.ignores(layer.folder + GITIGNORE, is_folder=False) for layer in self.inner)
        return are_copied and is_matched(self.inner, path, is_folder=False)

    def _matches(self, path: str, is_folder: bool) -> bool:
        return self.covers_all or is_matched(self.inner + self.outer, path, is_folder)


def _read(file: Path, folder: Path) -> tuple[Patterns, ...]:
    """git passes over a pattern that it cannot read."""
    lines = [line for line in read_text(file).splitlines() if _is_valid(line)]
    return (_compile(str(folder), lines),) if lines else ()


def _compile(folder: str, lines: list[str]) -> Patterns:
    return Patterns(os.path.join(folder, ""), GitIgnoreSpec.from_lines(lines))


def _is_valid(line: str) -> bool:
    try:
        _compile("", [line])
    except Exception:  # pathspec raises its own errors, and those of whichever regex engine it found.
        return False
    return True
