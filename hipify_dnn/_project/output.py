"""An output folder: only what changed is touched, and nothing of the user's is overwritten unasked."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePath

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import TEMPORARY_NAME, Access, naming_failures, replacing, write_atomically
from hipify_dnn._core.paths import real
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.manifest import (
    JOURNAL_NAME,
    NO_SOURCE,
    Record,
    announce,
    digest_of,
    fulfilled,
    read_journal,
    read_records,
    store_records,
)
from hipify_dnn._project.permissions import access_of_copy

if sys.platform != "win32":
    import fcntl

OnRemoval = Callable[[Path], None]


class OutputFolder:
    """The `put` methods may run in other processes. They leave their records in the journal."""

    def __init__(self, root: Path, force: bool) -> None:
        self.root = root
        self.real_root = real(root)
        self.records: dict[str, Record] = {}
        """What earlier runs wrote."""
        self.manifest_access: Access | None = None
        self.withheld = 0
        """Permissions that the root gives and the input does not, so that its entries must not."""
        self._force = force
        self._source_folders: dict[str, str] = {}

    @contextmanager
    def opened(self, on_removal: OnRemoval, failures: list[str]) -> Iterator[None]:
        """Waits for other runs, and takes over from one that was stopped."""
        with naming_failures(self.root):
            self.root.mkdir(parents=True, exist_ok=True)
        with locked(self.root):
            try:
                self.records = read_records(self.root)
                self._remove_leftovers(read_journal(self.root), on_removal)
            except HipifyError as error:
                if not self._force:
                    raise HipifyError(f"{error}; delete it, or use --force") from error
                self.store()
            if os.path.lexists(self.root / JOURNAL_NAME):
                self.store()
            try:
                yield
            finally:
                try:
                    announced = list(read_journal(self.root))
                    self._remove_leftovers(announced, on_removal)
                    self.records |= fulfilled(self.root, announced)
                    self.store()
                except HipifyError as error:
                    failures.append(str(error))

    def store(self) -> None:
        store_records(self.root, self.records, self.manifest_access)

    def put_translation(self, item: Item, data: bytes, source_digest: str = "") -> None:
        record = Record(sha256(data).hexdigest(), self._from_root(item.path), source_digest)
        access = self._access(item.relative, item.path)
        self._put(item.relative, record, access, partial(write_atomically, content=data, access=access))

    def put_own(self, name: str, data: bytes, source: str = NO_SOURCE) -> None:
        """A file that has no original."""
        self._put(
            name, Record(sha256(data).hexdigest(), source), None, partial(write_atomically, content=data)
        )

    def put_copy(self, item: Item) -> None:
        with naming_failures(item.path), open(item.path, "rb") as file:
            digest, access = digest_of(real(item.path)) or "", self._access(item.relative, item.path)
            record = Record(digest, self._from_root(item.path), digest)
            self._put(item.relative, record, access, partial(write_atomically, content=file, access=access))

    def put_link(self, item: Item) -> None:
        """A link into the tree points into the output; one that leaves it still reaches the same file."""
        end, tree = real(item.path), real(item.root or ".")
        target = os.path.relpath(end, (tree / item.relative).parent) if end.is_relative_to(tree) else end

        def write(path: Path) -> None:
            with replacing(path) as temporary:
                temporary.symlink_to(target)

        self._put(item.relative, Record(f"link:{target}", self._from_root(item.path)), None, write)

    def remove(self, name: str, on_removal: OnRemoval) -> None:
        path = self.path_of(name)
        with naming_failures(path):
            if (present := digest_of(path)) is not None:
                self._require_ours(name, present, "remove")
                path.unlink()
                on_removal(path)
        source = self.records.pop(name).source
        with suppress(OSError):
            for depth, folder in enumerate(PurePath(name).parents[:-1]):
                # A folder whose original is still there keeps the mode that the user may have given it.
                if source == NO_SOURCE or not (self.real_root / source).parents[depth].is_dir():
                    (self.root / folder).rmdir()

    def path_of(self, name: str) -> Path:
        """A folder of the output that is a link could lead a write anywhere."""
        path, folder = self.root / name, name
        while folder := os.path.dirname(folder):
            if os.path.islink(os.path.join(self.root, folder)):
                raise HipifyError(f"{path}: a folder on its path is a link; remove the link")
        return path

    def _put(self, name: str, record: Record, access: Access | None, write: Callable[[Path], None]) -> None:
        path, earlier = self.path_of(name), self.records.get(name)
        with naming_failures(path):
            present = digest_of(path)
            is_ours = earlier is not None and earlier.digest == present
            if present == record.digest and not is_ours and not self._force:
                # It stays the user's file, which no later run may change or remove.
                return
            self._require_ours(name, present, "overwrite")
            is_current = is_ours and present == record.digest
            is_current = is_current and (access is None or access.is_given_by(path.stat()))
            if record != earlier or not is_current:
                announce(self.root, name, record, self.manifest_access)
            if not is_current:
                write(path)

    def _require_ours(self, name: str, present: str | None, action: str) -> None:
        record = self.records.get(name)
        if present is not None and not self._force and (record is None or record.digest != present):
            cause = "was edited after it was written" if record else "was not written by hipify-dnn"
            raise HipifyError(f"{self.root / name}: {cause}; use --force to {action} it")

    def _access(self, name: str, source: str) -> Access:
        return access_of_copy(source, self.root / name, 0 if os.path.dirname(name) else self.withheld)

    def _from_root(self, source: str) -> str:
        folder, name = os.path.split(source)
        if folder not in self._source_folders:
            self._source_folders[folder] = os.path.relpath(real(folder), self.real_root)
        return os.path.join(self._source_folders[folder], name)

    def _remove_leftovers(self, announced: Iterable[tuple[str, Record]], on_removal: OnRemoval) -> None:
        """The temporary files of processes that were killed."""
        one_for_each_folder = {os.path.dirname(name): name for name, _ in announced}
        for name in (JOURNAL_NAME, *one_for_each_folder.values()):
            with suppress(HipifyError, OSError):
                folder = self.path_of(name).parent
                for leftover in filter(TEMPORARY_NAME.fullmatch, os.listdir(folder)):
                    (folder / leftover).unlink()
                    on_removal(folder / leftover)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock is on the folder itself, so there is no lock file to forge or to outlive a kill."""
    if sys.platform == "win32":
        yield
        return
    with naming_failures(folder):
        descriptor = os.open(folder, os.O_RDONLY)
    try:
        # Some network file systems have no locks.
        with suppress(OSError):
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
