"""Finds the files that a run handles."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Literal, NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import TEMPORARY_NAME, naming_failures
from hipify_dnn._core.languages import build_system_of, language_of
from hipify_dnn._core.paths import is_same, real
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.vendored import is_vendored_copy
from hipify_dnn._project.bridge import BRIDGE_FOLDER, PLAIN_FOLDER, bridge_file_names
from hipify_dnn._project.ignoring import GITIGNORE, Ignoring, exclusions, is_matched
from hipify_dnn._project.manifest import JOURNAL_NAME, MANIFEST_NAME, NO_SOURCE, has_manifest, read_records

_NEVER_ENTERED = frozenset((".git", ".hg", ".svn", MANIFEST_NAME, JOURNAL_NAME))
_BUILD_PRODUCTS = (".o", ".obj", ".a", ".so", ".lib", ".dll", ".exe", ".d", ".pyc", ".cubin", ".fatbin")
_BUILD_FOLDER_FILES = ("CMakeCache.txt", "pyvenv.cfg")


class Item(NamedTuple):
    path: str
    """As the user would write it."""
    relative: str
    """Its place in an output folder."""
    role: Literal["source", "other", "link", "empty folder"]
    root: str | None = None
    """The input folder in which it was found."""
    must_be_ignored: bool = False
    """git ignores it, by a pattern that does not reach the output."""


class _Folder(NamedTuple):
    root: str
    relative: str
    real: str
    ignoring: Ignoring | None
    is_excluded: bool = False


class Discovery:
    def __init__(
        self, settings: Settings, output: Path | None, mirrors: bool, nvidia_headers: frozenset[str]
    ) -> None:
        self.items: list[Item] = []
        self.failures: list[str] = []
        self.escaping_links: list[str] = []
        self.left_out: list[Item] = []
        """Ignored files that are not copied, since they may be secrets."""
        self.leftovers: list[Path] = []
        """Temporary files of a run that was killed."""
        self.unknown: dict[str, Item] = {}
        """By path, the files that are not sources by their names. A source may yet include one."""
        self.excluded: list[str] = []
        self._settings = settings
        self._output = output
        self._mirrors = mirrors
        """Whether it also lists what an output folder needs besides the sources."""
        self._nvidia_headers = nvidia_headers
        self._namesakes: list[str] = []
        """Files that have the name of one of those, even if they are ignored or excluded."""
        self._bridge_files: set[str] = set()
        self._bridge_files_in = cache(bridge_files_in)
        self._ignoring_in = cache(
            lambda folder: Ignoring.above(folder, mirrors).with_gitignore_of(str(folder))
        )

    def add(self, paths: Sequence[str]) -> None:
        roots = (os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path)) for path in paths)
        self._excluded = exclusions(self._settings.exclude, [os.getcwd(), *roots])
        self._real_inputs = [real(path) for path in paths]
        for path in paths:
            try:
                with naming_failures(path):
                    self._add_argument(path)
            except HipifyError as error:
                self.failures.append(str(error))

    def own_headers(self) -> frozenset[str]:
        """Each way that an include could name a header of the tree that could be mistaken for NVIDIA's."""
        paths = (path.split(os.sep) for path in self._namesakes if not is_vendored_copy(path))
        return frozenset("/".join(parts[start:]) for parts in paths for start in range(len(parts)))

    def _add_argument(self, path: str) -> None:
        mode = os.stat(path).st_mode
        # After a link, `..` does not undo the name before it.
        path = os.path.normpath(path) if is_same(path, os.path.normpath(path)) else os.path.realpath(path)
        if self._settings.force_exclude and self._is_forced_out(path, stat.S_ISDIR(mode)):
            return
        if stat.S_ISDIR(mode):
            self._walk(path)
        elif stat.S_ISREG(mode):
            if os.path.basename(path) in self._nvidia_headers:
                self._namesakes.append(os.path.abspath(path))
            self.items.append(
                Item(path, os.path.basename(path), "source", None, self._is_ignored(real(path)))
            )
        else:
            self.failures.append(f"{path}: not a file or a folder")

    def _is_ignored(self, named: Path) -> bool:
        """A file that is named is read even so, but its copy stays ignored."""
        if not (self._mirrors and self._settings.respect_gitignore):
            return False
        return self._ignoring_in(named.parent).ignores(str(named), is_folder=False)

    def _is_forced_out(self, path: str, is_folder: bool) -> bool:
        is_of_bridge = any(str(real(path)) in self._bridge_files_in(it) for it in real(path).parents)
        return is_of_bridge or self._is_excluded(path, is_folder)

    def _is_excluded(self, path: str, is_folder: bool) -> bool:
        return bool(self._excluded) and is_matched(self._excluded, os.path.abspath(path), is_folder)

    def _walk(self, root: str) -> None:
        """Without recursion, so that a deep tree does not overflow the stack."""
        respects = self._settings.respect_gitignore
        ignoring = Ignoring.above(real(root), is_for_copy=self._mirrors) if respects else None
        pending: list[_Folder | Item] = [_Folder(root, "", str(real(root)), ignoring)]
        while pending:
            found = pending.pop()
            if isinstance(found, Item):
                self.items.append(found)
                continue
            try:
                with naming_failures(_shown(found.root, found.relative)):
                    pending += reversed(self._contents(found))
            except HipifyError as error:
                self.failures.append(str(error))

    def _contents(self, folder: _Folder) -> list[_Folder | Item]:
        with os.scandir(folder.real) as listing:
            entries = sorted(listing, key=attrgetter("name"))
        if self._mirrors and not entries and folder.relative:
            return [Item(_shown(folder.root, folder.relative), folder.relative, "empty folder", folder.root)]
        names = {entry.name for entry in entries}
        if folder.ignoring and GITIGNORE in names:
            folder = folder._replace(ignoring=folder.ignoring.with_gitignore_of(folder.real))
        if not names.isdisjoint(("rocm.mk", MANIFEST_NAME, JOURNAL_NAME)):
            self._bridge_files |= bridge_files_in(Path(folder.real))
        return [found for entry in entries if (found := self._classify(entry, folder))]

    def _classify(self, entry: os.DirEntry[str], folder: _Folder) -> _Folder | Item | None:
        relative = os.path.join(folder.relative, entry.name)
        path, is_folder = _shown(folder.root, relative), entry.is_dir(follow_symlinks=False)
        if entry.name in _NEVER_ENTERED or entry.path in self._bridge_files:
            return None
        if TEMPORARY_NAME.fullmatch(entry.name) and not is_folder:
            self.leftovers.append(Path(path))
            return None
        is_source = not is_folder and language_of(entry.name) is not None
        if is_source and entry.name in self._nvidia_headers:
            self._namesakes.append(os.path.abspath(path))
        is_excluded = folder.is_excluded or self._is_excluded(path, is_folder)
        if is_excluded and not folder.is_excluded and not entry.is_symlink():
            self.excluded.append(path)
        if is_excluded and not self._mirrors:
            return None
        ignoring = folder.ignoring
        is_ignored = ignoring is not None and ignoring.ignores(entry.path, is_folder)
        must_be_ignored = is_ignored and not (ignoring and ignoring.copy_ignores(entry.path))
        item = Item(path, relative, "other", folder.root, must_be_ignored)
        if is_ignored and not (self._mirrors and _build_may_need(entry)):
            if self._mirrors and not is_folder and not entry.name.endswith(_BUILD_PRODUCTS):
                self.left_out.append(item)
            return None
        if is_folder:
            if self._output and is_same(entry.path, self._output):
                return None
            return _Folder(
                folder.root, relative, entry.path, ignoring and ignoring.below(entry.path), is_excluded
            )
        if entry.is_symlink():
            return self._link(item._replace(role="link"), is_source, is_excluded)
        if not entry.is_file():
            return None
        if is_source and not is_excluded:
            return item._replace(role="source")
        if not is_excluded:
            self.unknown[path] = item
        return item if self._mirrors else None

    def _link(self, item: Item, is_source: bool, is_excluded: bool) -> Item | None:
        """Links are never followed: what they point to inside the tree is met under its own name."""
        leaves_tree = not any(map(real(item.path).is_relative_to, self._real_inputs))
        holds_code = os.path.isdir(item.path) or (is_source and os.path.exists(item.path))
        if leaves_tree and holds_code and not is_excluded:
            self.escaping_links.append(item.path)
        return item if self._mirrors and item.relative not in (BRIDGE_FOLDER, PLAIN_FOLDER) else None


def bridge_files_in(folder: Path) -> set[str]:
    """The files of a bridge that was written to this folder. Other files there are the user's."""
    names: list[str] = []
    if folder.name in (BRIDGE_FOLDER, PLAIN_FOLDER) and os.path.isfile(folder / "rocm.mk"):
        names += bridge_file_names()
    if has_manifest(folder):
        with suppress(HipifyError):
            names += (name for name, record in read_records(folder).items() if record.source == NO_SOURCE)
    return {str(folder / name) for name in names}


def _shown(root: str, relative: str) -> str:
    return os.path.normpath(os.path.join(root, relative))


def _build_may_need(ignored: os.DirEntry[str]) -> bool:
    """A configured header or Makefile, or a link to a dependency, but no product of an earlier build."""
    if ignored.is_dir(follow_symlinks=False):
        return not any(os.path.exists(os.path.join(ignored.path, name)) for name in _BUILD_FOLDER_FILES)
    is_code = language_of(ignored.name) == "c" or build_system_of(ignored.name) in ("make", "cmake")
    return is_code or ignored.is_dir()
