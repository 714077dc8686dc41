"""The record of what we wrote into a folder, by which a later run tells our files from the user's."""

from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import read_json, write_if_changed

MANIFEST_NAME = ".hipify-dnn-manifest.json"
_FORMAT_VERSION = 1


class Record(NamedTuple):
    digest: str
    source: str
    """Relative to the folder. Empty for a file of the bridge."""


def read_manifest(folder: Path) -> dict[str, Record]:
    path = folder / MANIFEST_NAME
    if not path.exists():
        return {}
    files = read_json(path, _FORMAT_VERSION).get("files")
    if not isinstance(files, dict):
        raise HipifyError(f"{path}: `files` is missing")
    records = {}
    for name, fields in files.items():
        values = [fields.get(key) for key in Record._fields] if isinstance(fields, dict) else [None]
        if not all(isinstance(value, str) for value in values) or "\0" in name + str(values[-1]):
            raise HipifyError(f"{path}: the entry for {name!r} needs `digest` and `source`")
        if PurePath(name).is_absolute() or ".." in PurePath(name).parts:
            raise HipifyError(f"{path}: {name!r} lies outside the folder")
        records[name] = Record(fields["digest"], fields["source"])
    return records


def manifest_lines(records: Mapping[str, Record]) -> list[bytes]:
    """Half the size of the records, which matters in a large tree."""
    from json.encoder import encode_basestring_ascii as quoted

    return [
        f'  {quoted(name)}: {{"digest": {quoted(digest)}, "source": {quoted(source)}}}'.encode()
        for name, (digest, source) in records.items()
    ]


def write_manifest(folder: Path, lines: list[bytes]) -> None:
    """Empties `lines`."""
    lines.sort(reverse=True)
    text = bytearray(b'{"version": %d, "files": {\n' % _FORMAT_VERSION)
    while lines:
        text += lines.pop() + (b",\n" if lines else b"")
    text += b"\n}}\n"
    write_if_changed(folder / MANIFEST_NAME, text)
