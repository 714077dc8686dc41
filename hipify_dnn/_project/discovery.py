"""Finds the files that a run handles."""

import os
import stat
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Literal, NamedTuple

from hipify_dnn._core.languages import language_of
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.vendored import is_vendored_copy
from hipify_dnn._project.bridge import BRIDGE_FOLDER, PLAIN_FOLDER
from hipify_dnn._project.ignoring import Patterns, exclusions, gitignores_above, is_matched, read_gitignore
from hipify_dnn._project.manifest import MANIFEST_NAME

_NEVER_ENTERED = frozenset((".git", ".hg", ".svn", BRIDGE_FOLDER, PLAIN_FOLDER, MANIFEST_NAME))
_BUILD_PRODUCTS = (".o", ".obj", ".a", ".so", ".lib", ".dll", ".exe", ".d", ".pyc", ".cubin", ".fatbin")
_BUILD_FOLDER_MARKS = ("CMakeCache.txt", "pyvenv.cfg")


class Item(NamedTuple):
    path: str
    """As the user would write it."""
    relative: str
    """Its place in an output folder."""
    role: Literal["source", "other", "link", "folder"]


class Discovery:
    def __init__(
        self, settings: Settings, *, mirrors: bool, skipped: frozenset[str], nvidia_headers: frozenset[str]
    ) -> None:
        self.settings = settings
        self.mirrors = mirrors
        """Whether it also lists what an output folder needs besides the sources."""
        self.skipped = skipped
        """Real paths of output folders that lie inside the input."""
        self.items: list[Item] = []
        self.failures: list[str] = []
        self.escaping_links: list[str] = []
        self._nvidia_headers = nvidia_headers
        self._namesakes: list[str] = []
        """Files that have the name of one of those, even if they are ignored or excluded."""

    def add(self, paths: Sequence[str]) -> None:
        roots = (os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path)) for path in paths)
        self._excluded = exclusions(self.settings.exclude, [os.getcwd(), *roots])
        self._real_inputs = tuple(os.path.join(os.path.realpath(path), "") for path in paths)
        for path in paths:
            try:
                self._add_argument(path)
            except OSError as error:
                self.failures.append(f"{path}: {error.strerror}")

    def _add_argument(self, path: str) -> None:
        mode = os.stat(path).st_mode
        absolute, is_folder = os.path.abspath(path), stat.S_ISDIR(mode)
        if self.settings.force_exclude and self._is_forced_out(absolute, is_folder):
            return
        if is_folder:
            self._walk(path, absolute)
        elif stat.S_ISREG(mode):
            if os.path.basename(path) in self._nvidia_headers:
                self._namesakes.append(absolute)
            self.items.append(Item(os.path.normpath(path), os.path.basename(path), "source"))
        else:
            self.failures.append(f"{path}: not a file or a folder")

    def _is_forced_out(self, absolute: str, is_folder: bool) -> bool:
        return BRIDGE_FOLDER in absolute.split(os.sep) or is_matched(self._excluded, absolute, is_folder)

    def _walk(self, root: str, absolute_root: str) -> None:
        prefix = "" if os.path.normpath(root) == "." else os.path.join(os.path.normpath(root), "")
        ignores = gitignores_above(absolute_root) if self.settings.respect_gitignore else ()
        pending = [self._visit(prefix, "", absolute_root, ignores, is_excluded=False)]
        while pending:
            inner = next(pending[-1], None)
            if inner is None:
                pending.pop()
            else:
                pending.append(self._visit(prefix, *inner))

    def _visit(
        self, prefix: str, relative: str, absolute: str, ignores: tuple[Patterns, ...], is_excluded: bool
    ) -> Iterator[tuple[str, str, tuple[Patterns, ...], bool]]:
        """Lists a folder, and yields its subfolders: a deep tree must not overflow the stack."""
        try:
            with os.scandir(absolute) as listing:
                entries = sorted(listing, key=attrgetter("name"))
        except OSError as error:
            self.failures.append(f"{prefix}{relative}: {error.strerror}")
            return
        if self.settings.respect_gitignore and any(entry.name == ".gitignore" for entry in entries):
            ignores = read_gitignore(absolute) + ignores
        if self.mirrors and not entries and relative:
            self.items.append(Item(prefix + relative, relative, "folder"))
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            is_source = not is_folder and language_of(entry.name) is not None
            if is_source and entry.name in self._nvidia_headers:
                self._namesakes.append(entry.path)
            if entry.name in _NEVER_ENTERED or not (
                is_folder or is_source or self.mirrors or entry.is_symlink()
            ):
                continue
            excluded = is_excluded or is_matched(self._excluded, entry.path, is_folder)
            if (excluded and not self.mirrors) or self._is_ignored(entry, ignores, is_folder):
                continue
            name = relative + entry.name
            if is_folder:
                if not self.skipped or os.path.realpath(entry.path) not in self.skipped:
                    yield name + os.sep, entry.path, ignores, excluded
            elif entry.is_symlink():
                self._add_link(Item(prefix + name, name, "link"), is_source, excluded)
            elif entry.is_file():
                self.items.append(
                    Item(prefix + name, name, "source" if is_source and not excluded else "other")
                )

    def _is_ignored(self, entry: os.DirEntry[str], ignores: tuple[Patterns, ...], is_folder: bool) -> bool:
        """An output folder must build, so it gets ignored files too, except stale build products."""
        if not ignores:
            return False
        if self.mirrors:
            marks = (os.path.join(entry.path, mark) for mark in _BUILD_FOLDER_MARKS)
            if not (any(map(os.path.exists, marks)) if is_folder else entry.name.endswith(_BUILD_PRODUCTS)):
                return False
        return is_matched(ignores, entry.path, is_folder)

    def _add_link(self, item: Item, is_source: bool, is_excluded: bool) -> None:
        """Links are never followed: what they point to inside the tree is met under its own name."""
        leaves_tree = not os.path.join(os.path.realpath(item.path), "").startswith(self._real_inputs)
        holds_code = os.path.isdir(item.path) or (is_source and os.path.exists(item.path))
        if leaves_tree and holds_code and not is_excluded:
            self.escaping_links.append(item.path)
        if self.mirrors:
            self.items.append(item)

    def own_headers(self) -> frozenset[str]:
        """Each way that an include could name a header of the tree that could be mistaken for NVIDIA's."""
        paths = (path.split(os.sep) for path in self._namesakes if not is_vendored_copy(path))
        return frozenset("/".join(parts[start:]) for parts in paths for start in range(len(parts)))
