"""Which files of an output have lost their source. They may be the only copy, so doubt keeps them."""

import os
import stat
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from hipify_dnn._core.paths import real
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.manifest import UNKNOWN_SOURCE, Record, digest_of
from hipify_dnn._project.output import OutputFolder


def stale_names(
    output: OutputFolder, folders: Sequence[str], items: Sequence[Item], notices: list[str]
) -> Iterator[str]:
    wanted = {item.relative for item in items if item.role != "empty folder"}
    for folder in folders:
        root = real(folder)
        records = {
            name: record
            for name, record in output.records.items()
            if os.path.normpath(output.real_root / record.source) == str(root / name)
        }
        gone = sorted(name for name in records.keys() - wanted if _is_gone(root / name))
        if not gone:
            continue
        found = [it for it in items if it.root and real(it.root) == root and it.role != "empty folder"]
        found = [item for item in found if not _is_hidden(item.relative)]
        if _is_same_project(records, found):
            yield from gone
            continue
        notices.append(f"{folder} holds none of the files that it held, so {output.root} keeps their copies.")
        if found:
            # Else the next run would know the folder by what this one writes.
            output.records |= {name: records[name]._replace(source=UNKNOWN_SOURCE) for name in gone}
            output.store()


def _is_same_project(records: dict[str, Record], found: Sequence[Item]) -> bool:
    """Not a volume that is not mounted, nor another folder that a moved output has come to lie beside."""
    digests = {record.source_digest for record in records.values()}
    return any(item.relative in records for item in found) or any(
        digest_of(Path(item.path)) in digests for item in found
    )


def _is_hidden(name: str) -> bool:
    """Such as the `.gitkeep` of a mount point."""
    return any(part.startswith(".") for part in PurePath(name).parts)


def _is_gone(source: Path) -> bool:
    """A file that we cannot reach is not known to be gone."""
    if real(source.parent) != source.parent:
        return False
    try:
        return stat.S_ISDIR(source.lstat().st_mode)
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
