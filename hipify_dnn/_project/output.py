"""An output folder: only what changed is touched, and nothing of the user's is overwritten unasked."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from stat import S_IMODE

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import naming_failures, replace_by, write_new
from hipify_dnn._project.manifest import Record, manifest_lines, read_manifest, write_manifest

_BLOCK_BYTES = 1 << 20


class OutputFolder:
    """The `put` methods may run in other processes, so they return their record for `note` to keep."""

    def __init__(self, root: Path, force: bool) -> None:
        self.root = root
        self._prefix = os.path.join(root, "")
        self._real_root = os.path.realpath(root)
        self._force = force
        self._sources: dict[str, str] = {}
        self._lines: list[bytes] = []
        self._checked_folders: set[str] = set()
        try:
            self._written = read_manifest(root)
        except HipifyError as error:
            if not force:
                raise HipifyError(f"{error}; delete it, or use --force") from error
            self._written = {}

    def put_bytes(self, name: str, data: bytes, source: str = "", mode: int | None = None) -> Record:
        """Without a mode, a file that is there keeps its own."""
        if mode is None and (self._force or name in self._written):
            with suppress(OSError):
                mode = os.stat(self._prefix + name).st_mode
        return self._put(name, sha256(data).hexdigest(), source, mode, partial(write_new, data, mode))

    def put_copy(self, name: str, source: str) -> Record:
        import shutil

        with naming_failures(source):
            digest, mode = _digest(os.path.realpath(source)), os.stat(source).st_mode
        return self._put(name, digest, source, mode, partial(shutil.copy, source))

    def put_link(self, name: str, source: str) -> Record:
        """A link into the tree points into the output; one that leaves it still reaches the same file."""
        real = os.path.realpath(source)
        tree = os.path.realpath(source.removesuffix(name) or ".")
        is_inside = os.path.commonpath([real, tree]) == tree
        target = os.path.relpath(real, os.path.dirname(os.path.join(tree, name))) if is_inside else real
        return self._put(name, f"link:{target}", source, None, partial(os.symlink, target))

    def put_folder(self, name: str) -> None:
        with naming_failures(self.root / name):
            os.makedirs(self._inside(name), exist_ok=True)

    def _put(
        self, name: str, digest: str, source: str, mode: int | None, create: Callable[[str], object]
    ) -> Record:
        destination = self._inside(name)
        with naming_failures(destination):
            present = _digest(destination) if os.path.lexists(destination) else None
            if present != digest:
                self._require_ours(name, present, "overwrite")
                replace_by(destination, create)
            elif mode is not None and S_IMODE(os.stat(destination).st_mode ^ mode):
                os.chmod(destination, S_IMODE(mode))
        return Record(digest, self._from_root(source) if source else "")

    def _from_root(self, source: str) -> str:
        folder, separator, name = source.rpartition(os.sep)
        folder += separator
        if folder not in self._sources:
            self._sources[folder] = os.path.relpath(os.path.realpath(folder), self._real_root) + os.sep
        return self._sources[folder] + name

    def _inside(self, name: str) -> str:
        """A folder of the output that is a link could lead a write into the sources."""
        destination, folder = self._prefix + name, name.rstrip(os.sep).rpartition(os.sep)[0]
        if folder not in self._checked_folders:
            expected = os.path.normpath(os.path.join(self._real_root, folder))
            if os.path.realpath(self.root / folder) != expected:
                raise HipifyError(f"{destination}: a folder on its path is a link; remove the link")
            self._checked_folders.add(folder)
        return destination

    def _require_ours(self, name: str, present: str | None, action: str) -> None:
        record = self._written.get(name)
        if present is not None and not self._force and (record is None or record.digest != present):
            cause = "was edited after it was written" if record else "was not written by hipify-dnn"
            raise HipifyError(f"{self.root / name}: {cause}; use --force to {action} it")

    def remove_stale(self, wanted: Iterable[str]) -> list[str]:
        """Removes what we wrote for sources that are gone. Returns the failures.

        It comes before the writing, since a folder may have taken a file's name, or a file a folder's.
        """
        failures = []
        for name in sorted(self._written.keys() - set(wanted)):
            source = self._written[name].source
            path = os.path.join(self._real_root, source)
            if source and (os.path.islink(path) or os.path.isfile(path)):
                continue
            try:
                self._remove(name)
                del self._written[name]
            except HipifyError as error:
                failures.append(str(error))
        return failures

    def note(self, records: dict[str, Record]) -> None:
        self._lines += manifest_lines(records)
        for name in records:
            self._written.pop(name, None)

    def finish(self) -> list[str]:
        """Stores the manifest. Returns the failures."""
        try:
            self._lines += manifest_lines(self._written)
            write_manifest(self.root, self._lines)
        except HipifyError as error:
            return [str(error)]
        return []

    def _remove(self, name: str) -> None:
        path = self._inside(name)
        if not os.path.lexists(path):
            return
        with naming_failures(path):
            self._require_ours(name, _digest(path), "remove")
            os.unlink(path)
        with suppress(OSError):
            for folder in list(Path(name).parents)[:-1]:
                (self.root / folder).rmdir()


def _digest(path: str) -> str:
    if os.path.islink(path):
        return f"link:{os.readlink(path)}"
    if not os.path.isfile(path):
        return "not a file"
    digest = sha256()
    with open(path, "rb") as file:
        while block := file.read(_BLOCK_BYTES):
            digest.update(block)
    return digest.hexdigest()
