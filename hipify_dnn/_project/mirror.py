"""Prepares an output folder for a run's files: its folders, who may read them, and what git ignores."""

import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import and_
from pathlib import Path, PurePath

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import Access, naming_failures, write_atomically
from hipify_dnn._project.bridge import BRIDGE_FOLDER, PLAIN_FOLDER
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.ignoring import GITIGNORE
from hipify_dnn._project.manifest import MANIFEST_NAME, UNKNOWN_SOURCE, digest_of
from hipify_dnn._project.output import OutputFolder
from hipify_dnn._project.permissions import closed_by, make_folder

_HEADING = b"# hipify-dnn: git ignores the originals of these files.\n"
_ENDING = b"# hipify-dnn: end\n"
_IGNORED_BLOCK = re.compile(b"%s(.*?)%s" % (re.escape(_HEADING), re.escape(_ENDING)), re.DOTALL)


def prepare(
    output: OutputFolder, items: Sequence[Item], left_out: Sequence[Item], failures: list[str]
) -> list[Item]:
    """Returns the items that remain to be written."""
    with naming_failures(output.root):
        _narrow_root(output, items)
        _narrow_manifest(output, items)
    unusable: set[str] = set()
    for name, original in dict.fromkeys(pair for item in items for pair in _folders_of(item)):
        try:
            if os.path.dirname(name) in unusable:
                unusable.add(name)
            else:
                _make_folder(output, name, original)
        except HipifyError as error:
            failures.append(str(error))
            unusable.add(name)
    items = [it for it in items if it.role != "empty folder" and os.path.dirname(it.relative) not in unusable]
    try:
        is_written = _keep_ignored(output, items, [it for it in left_out if it.relative in output.records])
    except HipifyError as error:
        failures.append(str(error))
        return [item for item in items if not item.must_be_ignored and item.relative != GITIGNORE]
    return [item for item in items if not (is_written and item.relative == GITIGNORE)]


def _folders_of(item: Item) -> Iterator[tuple[str, str]]:
    """Each folder that it needs in the output, outermost first, with the original."""
    parts = item.relative.split(os.sep)
    for count in range(1, len(parts) + (item.role == "empty folder")):
        name = os.sep.join(parts[:count])
        yield name, os.path.join(item.root or "", name)


def _make_folder(output: OutputFolder, name: str, original: str) -> None:
    path = output.path_of(name)
    if os.path.islink(path):
        raise HipifyError(f"{path}: a link stands where a folder is needed; remove the link")
    with naming_failures(path):
        make_folder(path, os.stat(original), 0 if os.path.dirname(name) else output.withheld)


def _narrow_root(output: OutputFolder, items: Sequence[Item]) -> None:
    """A root that also serves others, such as /tmp, keeps its mode, and what we put there is narrowed."""
    ours = {PurePath(name).parts[0] for name in output.records} | {MANIFEST_NAME, BRIDGE_FOLDER, PLAIN_FOLDER}
    ours |= {name for item in items for name, _ in _folders_of(item)}
    is_shared = output.root.stat().st_mode & stat.S_ISVTX or not ours.issuperset(os.listdir(output.root))
    for original in map(os.stat, {item.root for item in items if item.root}):
        if not is_shared:
            with suppress(PermissionError):
                make_folder(output.root, original)
        if output.root.stat().st_mode & closed_by(original):
            output.withheld |= closed_by(original)


def _narrow_manifest(output: OutputFolder, items: Sequence[Item]) -> None:
    """It holds names, and digests by which a short secret could be guessed."""
    paths = {path for item in items for _, path in _folders_of(item)} | {item.path for item in items}
    paths.add(str(output.root / MANIFEST_NAME))
    modes = (os.stat(path).st_mode for path in paths if os.path.exists(path) and not os.path.islink(path))
    common = reduce(and_, modes, 0o666 & ~output.withheld)
    if not common & stat.S_IROTH:
        output.manifest_access = Access(0o600 | common & 0o060)


def _keep_ignored(output: OutputFolder, items: Sequence[Item], copied_earlier: Sequence[Item]) -> bool:
    """Lists copies of ignored files in a block of the output's `.gitignore`. Returns whether it has one."""
    path = output.root / GITIGNORE
    original = next((item for item in items if item.relative == GITIGNORE and item.role != "link"), None)
    with naming_failures(path):
        present = path.read_bytes() if os.path.isfile(path) and not os.path.islink(path) else b""
        block = _IGNORED_BLOCK.search(present)
        patterns = {_pattern(item) for item in (*items, *copied_earlier) if item.must_be_ignored}
        if block:
            patterns |= set(block[1].splitlines(keepends=True)) - set(map(_pattern, items))
        elif not patterns:
            return False
        if os.path.islink(path):
            raise HipifyError(f"{path}: git reads no {GITIGNORE} that is a link; remove the link")
        rest = Path(original.path).read_bytes() if original else _IGNORED_BLOCK.sub(b"", present)
        separator = b"\n" if rest and not rest.endswith(b"\n") else b""
        data = b"".join((rest, separator, _HEADING, *sorted(patterns), _ENDING)) if patterns else rest
        record = output.records.get(GITIGNORE)
        if original:
            output.put_translation(original, data)
        elif not os.path.exists(path) or (record and record.digest == digest_of(path)):
            output.put_own(GITIGNORE, data, UNKNOWN_SOURCE)
        elif data != present:
            # The user's own file, in which only the block changes.
            write_atomically(path, data)
    return True


def _pattern(item: Item) -> bytes:
    name = re.sub(r"([*?\[\]\\ ])", r"\\\1", PurePath(item.relative).as_posix())
    return os.fsencode("/" + re.sub(r"[\r\n]", "?", name) + "\n")
