"""One run over files and folders, from discovery to findings."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hipify_dnn._build_files import own_targets
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.results import Result
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.text import Text
from hipify_dnn._project.bridge import bridge_files, build_support_files, support_folder_name
from hipify_dnn._project.discovery import Discovery, Item
from hipify_dnn._project.job import Destination, Job, Outcome, describe_failure
from hipify_dnn._project.pool import available_cores, running
from hipify_dnn._translate.engine import Engine
from hipify_dnn._typecheck import check_files

if TYPE_CHECKING:
    from hipify_dnn._project.output import OutputFolder

Progress = Callable[[int, int], None]

LINK_LEAVES_TREE = FindingKind(
    "FILE001",
    "link-leaves-tree",
    "warning",
    "A symbolic link points to code outside the paths given. Links are not followed, so that code is neither "
    "checked nor translated.",
)


def run(
    paths: Sequence[str], settings: Settings, to: Destination, jobs: int, progress: Progress | None
) -> Result:
    engine = Engine(settings)
    _refuse_overlap(paths, to)
    found = _discover(paths, engine, to)
    items = _without_repeats(found.items, by_place=to.output is not None)
    if to.sources_only:
        items = [item for item in items if language_of(item.path) not in ("build", "binding")]
    output = _output_folder(to.output, to.force) if to.output and (items or not found.failures) else None
    sources = [item.path for item in items if item.role == "source"]
    bridge = to.bridge_dir or _default_bridge_dir(paths, to, settings)
    type_checks = check_files(sources, settings, jobs or available_cores())
    job = Job(settings, found.own_headers(), bridge, output, to, own_targets(sources), type_checks)

    outcome = Outcome()
    outcome.failures += found.failures
    for link in found.escaping_links:
        texts = "This link is not followed.", "Name its target too."
        outcome.findings.append(Text(link, b"").finding(0, 0, LINK_LEAVES_TREE, "", *texts))
    if output:
        outcome.failures += output.remove_stale(item.relative for item in items)
    is_bridge_early = bool(output) and not settings.plain and not to.bridge_dir
    with running(job, engine, items, jobs) as outcomes:
        # An output folder's own bridge shares no file with the rest, so it need not wait for it.
        bridge_failures = write_bridge(bridge, settings, to.force) if is_bridge_early else []
        for more in outcomes:
            outcome.add(more)
            if output:
                output.note(more.records)
            if progress:
                progress(outcome.items, len(items))
    if output:
        outcome.failures += output.finish()
    has_bridge = is_bridge_early or bool(to.bridge_dir)
    has_bridge |= to.in_place and outcome.needs_bridge and not settings.plain
    if not is_bridge_early and (has_bridge or outcome.build_files):
        bridge_failures = write_bridge(bridge, settings, to.force)
    outcome.failures += bridge_failures
    findings = engine.settle(outcome.findings, outcome.contexts)
    written = bridge if has_bridge and not settings.plain else None
    files, failures = tuple(outcome.files), tuple(dict.fromkeys(outcome.failures))
    return Result(files, findings, failures, outcome.scanned, written, tuple(outcome.build_files))


def _discover(paths: Sequence[str], engine: Engine, to: Destination) -> Discovery:
    found = Discovery(
        engine.settings,
        mirrors=to.output is not None and not to.sources_only,
        skipped=frozenset(os.path.realpath(folder) for folder in (to.output, to.bridge_dir) if folder),
        nvidia_headers=frozenset(map(os.path.basename, engine.vocabulary.headers)),
    )
    found.add(paths)
    return found


def _output_folder(root: Path, force: bool) -> "OutputFolder":
    # Imported late: hashlib is slow to load, and a check needs none.
    from hipify_dnn._project.output import OutputFolder

    return OutputFolder(root, force)


def write_bridge(folder: Path, settings: Settings, force: bool) -> list[str]:
    """Under `plain`, only what build files include. Returns the failures."""
    contents = build_support_files if settings.plain else bridge_files
    try:
        output, files = _output_folder(folder, force), contents(settings.version)
    except (HipifyError, OSError) as error:
        return [describe_failure(str(folder), error)]
    failures, records = output.remove_stale(files), {}
    for name, data in files.items():
        try:
            records[name] = output.put_bytes(name, data)
        except HipifyError as error:
            failures.append(str(error))
    output.note(records)
    return failures + output.finish()


def _default_bridge_dir(paths: Sequence[str], to: Destination, settings: Settings) -> Path:
    name = support_folder_name(settings.plain)
    if to.output or not paths:
        return Path(to.output or "", name)
    folders = (os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path)) for path in paths)
    common = os.path.commonpath(list(folders))
    return Path(common if os.path.isabs(paths[0]) else os.path.relpath(common), name)


def _refuse_overlap(paths: Sequence[str], to: Destination) -> None:
    inputs = {os.path.realpath(path if os.path.isdir(path) else os.path.dirname(path)) for path in paths}
    if to.output and os.path.realpath(to.output) in inputs:
        raise HipifyError(f"{to.output}: the output folder is the input's own; use --in-place for that")
    for folder in (to.output, to.bridge_dir):
        if folder and folder.exists() and not folder.is_dir():
            raise HipifyError(f"{folder}: not a folder")


def _without_repeats(items: Iterable[Item], by_place: bool) -> list[Item]:
    """A file that is named twice is handled once. Two files for one place in the output are refused."""
    kept: dict[str, Item] = {}
    for item in items:
        first = kept.setdefault(item.relative if by_place else os.path.abspath(item.path), item)
        if (
            first is not item
            and item.role != "folder"
            and os.path.realpath(first.path) != os.path.realpath(item.path)
        ):
            raise HipifyError(f"{first.path} and {item.path} would both be written to {item.relative}")
    return list(kept.values())
