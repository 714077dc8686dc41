"""The record of what we wrote into a folder, by which a later run tells our files from the user's.

Each write is announced in a journal first, so that a run may stop at any moment. The manifest then takes
over the entries whose files really have the announced content.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import Access, naming_failures, read_json, write_atomically

MANIFEST_NAME = ".hipify-dnn-manifest.json"
JOURNAL_NAME = ".hipify-dnn-journal"
NO_SOURCE = ""
"""The source of a file of the bridge."""
UNKNOWN_SOURCE = "unknown"
"""It lies in no input, so the file is never removed."""
_FORBIDDEN_PARTS = frozenset(("", ".", "..", ".git", MANIFEST_NAME, JOURNAL_NAME))
_FORMAT_VERSION = 1
_BLOCK_BYTES = 1 << 20


class Record(NamedTuple):
    digest: str
    source: str
    """Relative to the folder."""
    source_digest: str = ""


def digest_of(path: Path) -> str | None:
    """None if nothing is there. A link is not followed."""
    if os.path.islink(path):
        return f"link:{os.readlink(path)}"
    if not os.path.isfile(path):
        return "not a file" if os.path.exists(path) else None
    digest = sha256()
    with naming_failures(path), open(path, "rb") as file:
        while block := file.read(_BLOCK_BYTES):
            digest.update(block)
    return digest.hexdigest()


def has_manifest(folder: Path) -> bool:
    return os.path.lexists(folder / JOURNAL_NAME) or os.path.lexists(folder / MANIFEST_NAME)


def read_records(folder: Path) -> dict[str, Record]:
    # The journal first: a run that ends meanwhile moves its entries to the manifest.
    announced = list(read_journal(folder))
    return _read_manifest(folder / MANIFEST_NAME) | fulfilled(folder, announced)


def fulfilled(folder: Path, announced: Iterable[tuple[str, Record]]) -> dict[str, Record]:
    return {name: record for name, record in announced if digest_of(folder / name) == record.digest}


def read_journal(folder: Path) -> Iterator[tuple[str, Record]]:
    path = folder / JOURNAL_NAME
    if not _is_there(path):
        return
    with naming_failures(path):
        lines = path.read_bytes().splitlines()
    for line in lines:
        # A line that was cut short announced a write that never began.
        with suppress(ValueError, TypeError, RecursionError, HipifyError):
            name, fields = json.loads(line)
            yield name, _checked(path, name, fields)


def announce(folder: Path, name: str, record: Record, access: Access | None) -> None:
    """Several processes may do this at once, since each line is appended by one system call."""
    mode = access.mode if access else 0o666
    line = f"\n{json.dumps([name, record._asdict()])}\n".encode()
    with open(folder / JOURNAL_NAME, "ab", opener=lambda path, flags: os.open(path, flags, mode)) as journal:
        journal.write(line)


def store_records(folder: Path, records: Mapping[str, Record], access: Access | None) -> None:
    """Writes the manifest if it differs, and ends the journal."""
    lines = (f"  {json.dumps(name)}: {json.dumps(records[name]._asdict())}" for name in sorted(records))
    data = b'{"version": %d, "files": {\n%s\n}}\n' % (_FORMAT_VERSION, ",\n".join(lines).encode())
    path = folder / MANIFEST_NAME
    with naming_failures(path):
        if digest_of(path) != sha256(data).hexdigest() or (access and not access.is_given_by(path.stat())):
            write_atomically(path, data, access)
        (folder / JOURNAL_NAME).unlink(missing_ok=True)


def _is_there(path: Path) -> bool:
    if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
        raise HipifyError(f"{path}: not a regular file")
    return os.path.exists(path)


def _read_manifest(path: Path) -> dict[str, Record]:
    files = read_json(path, _FORMAT_VERSION).get("files") if _is_there(path) else {}
    if not isinstance(files, dict):
        raise HipifyError(f"{path}: `files` is missing")
    return {name: _checked(path, name, fields) for name, fields in files.items()}


def _checked(path: Path, name: str, fields: object) -> Record:
    """A manifest may come with someone else's repository."""
    if os.path.splitdrive(name)[0] or not _FORBIDDEN_PARTS.isdisjoint(name.replace(os.sep, "/").split("/")):
        raise HipifyError(f"{path}: {name!r} lies outside the folder's own files")
    match fields:
        case {"digest": str(digest), "source": str(source), **rest} if _can_be_path(name + source):
            return Record(digest, source, str(rest.get("source_digest", "")))
    raise HipifyError(f"{path}: the entry for {name!r} needs `digest` and `source`")


def _can_be_path(text: str) -> bool:
    try:
        return b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False
