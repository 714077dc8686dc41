"""Where a run writes, and the checks that keep it off its inputs before anything is written."""

import os
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.paths import is_same, is_within, real, refuse_escaping_links
from hipify_dnn._core.settings import Settings, StrPath
from hipify_dnn._project.bridge import support_folder_name
from hipify_dnn._project.discovery import Item, bridge_files_in
from hipify_dnn._project.manifest import has_manifest, read_records


class Destination(NamedTuple):
    """What a run makes. The default writes nothing."""

    output: Path | None = None
    in_place: bool = False
    diff: bool = False
    bridge_dir: Path | None = None
    force: bool = False
    sources_only: bool = False
    protected: Sequence[StrPath] = ()
    keeps_edits: bool = False
    """Whether the run tells how each written file came from its original."""

    def bridge_folder(self, paths: Sequence[str], settings: Settings) -> Path:
        if self.bridge_dir:
            return self.bridge_dir
        return (self.output or common_folder(paths)) / support_folder_name(settings.plain)


def common_folder(paths: Sequence[str]) -> Path:
    folders = [_folder_of(path) for path in paths] or ["."]
    are_plain = all(is_same(folder, os.path.abspath(folder)) for folder in folders)
    common = os.path.commonpath([(os.path.abspath if are_plain else os.path.realpath)(it) for it in folders])
    return Path(common if os.path.isabs(folders[0]) else os.path.relpath(common))


class Inputs:
    """All that a run reads."""

    def __init__(self, paths: Sequence[str], items: Iterable[Item], others: Iterable[StrPath]) -> None:
        self.paths = paths
        self.folders = [path for path in paths if os.path.isdir(path)]
        linked = (item.path for item in items if item.role == "link")
        files = (path for path in (*paths, *others, *linked) if os.path.isfile(path))
        self._files = {_identity(path) for path in files}

    def has_file(self, path: Path) -> bool:
        """Whether it was named, or is what a link of the input leads to. Replacing a link harms no file."""
        return not os.path.islink(path) and os.path.isfile(path) and _identity(path) in self._files

    def refuse_overlap(
        self, to: Destination, bridge: Path, names: Collection[str], bridge_names: Collection[str]
    ) -> None:
        """`names` and `bridge_names` are the files that the run may write to its output and to the bridge."""
        for path in self.paths if to.in_place else ():
            refuse_escaping_links(path, self.folders)
        if to.output:
            self._check_output(to.output, names)
        self.check_way_to_bridge(to, bridge)
        self._check_bridge(bridge, bridge_names)
        if to.output and (is_within(bridge, to.output) or is_within(to.output, bridge)):
            output, support = real(to.output), real(bridge)
            if shared := {output / name for name in names} & {support / name for name in bridge_names}:
                raise HipifyError(f"{min(shared)}: both an input and the bridge would be written there")

    def check_way_to_bridge(self, to: Destination, bridge: Path) -> None:
        if not to.bridge_dir and os.path.islink(bridge):
            raise HipifyError(
                f"{bridge}: is a link; remove it, or name the bridge's folder with --bridge-dir"
            )
        refuse_escaping_links(bridge, [*self.folders, *filter(None, [to.output])])

    def _check_output(self, output: Path, names: Collection[str]) -> None:
        refuse_escaping_links(output, self.folders)
        if any(is_same(output, folder) for folder in set(map(_folder_of, self.paths))):
            raise HipifyError(f"{output}: the output folder is the input's own; use --in-place for that")
        self._check_files(output, names)
        if self.hold(output) and not has_manifest(output):
            paths = (path for path in output.rglob("*") if language_of(path.name) and not path.is_dir())
            if (source := next(paths, None)) and not has_manifest(output):
                raise HipifyError(f"{output}: holds the input {source}; choose another output folder")

    def _check_bridge(self, bridge: Path, names: Collection[str]) -> None:
        if any(is_same(bridge, folder) for folder in self.folders):
            raise HipifyError(f"{bridge}: is an input folder; give the bridge a folder of its own")
        self._check_files(bridge, names)

    def _check_files(self, root: Path, names: Collection[str]) -> None:
        if os.path.lexists(root) and not os.path.isdir(root):
            raise HipifyError(f"{root}: not a folder")
        inner = [real(folder) for folder in self.folders if is_within(folder, root)]
        present = [name for name in names if os.path.lexists(root / name)]
        place = real(root)
        inputs = [name for name in names if any(map((place / name).is_relative_to, inner))] if inner else []
        inputs += (name for name in present if self.has_file(root / name))
        if present and self.hold(root):
            ours = bridge_files_in(place)
            with suppress(HipifyError):
                ours |= {str(place / name) for name in read_records(root)}
            inputs += (name for name in present if str(place / name) not in ours)
        if inputs:
            raise HipifyError(
                f"{root / inputs[0]}: belongs to the input, so it cannot be written; choose another folder"
            )

    def hold(self, path: Path) -> bool:
        return any(is_within(path, folder) for folder in self.folders)


def _folder_of(path: str) -> str:
    return path if os.path.isdir(path) else os.path.dirname(path) or "."


def _identity(path: StrPath) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino
