"""One run over files and folders, from discovery to findings."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from hipify_dnn._bridge import bridge_files, build_support_files, support_folder_name
from hipify_dnn._build_files import own_targets
from hipify_dnn._changes import Problem, Rule
from hipify_dnn._drafts import draft_findings
from hipify_dnn._engine import Engine
from hipify_dnn._errors import HipifyError
from hipify_dnn._languages import language_of
from hipify_dnn._results import Result
from hipify_dnn._rules.vendored import is_vendored_copy
from hipify_dnn._settings import Settings
from hipify_dnn._tree.discovery import Discovery, Item
from hipify_dnn._tree.output import OutputFolder
from hipify_dnn._tree.pool import available_cores, run_batches
from hipify_dnn._tree.worker import Job, Outcome
from hipify_dnn._typed.facts import TypedFacts

Progress = Callable[[int, int], None]

LINK_LEAVES_TREE = Rule(
    "FILE001",
    "link-leaves-tree",
    "warning",
    "A symbolic link points to code outside the paths given. Links are not followed, so that code is neither "
    "checked nor translated.",
)


@dataclass(frozen=True)
class Destination:
    """The default writes nothing."""

    output: Path | None = None
    in_place: bool = False
    diff: bool = False
    bridge_dir: Path | None = None
    force: bool = False
    sources_only: bool = False


def run(
    paths: list[str], settings: Settings, to: Destination, jobs: int, progress: Progress | None
) -> Result:
    engine = Engine(settings)
    _refuse_overlap(paths, to)
    skipped = frozenset(os.path.realpath(folder) for folder in (to.output, to.bridge_dir) if folder)
    found = Discovery(settings, mirrors=to.output is not None and not to.sources_only, skipped=skipped)
    found.add(paths)
    items = _without_repeats(found.items, by_place=to.output is not None)
    if to.sources_only:
        items = [item for item in items if language_of(item.path) not in ("build", "binding")]
    output = OutputFolder(to.output, to.force) if to.output and (items or not found.failures) else None
    sources = [item.path for item in items if item.role == "source"]
    typed = typed_facts(sources, settings, jobs)
    bridge = to.bridge_dir or _default_bridge_dir(paths, to, settings)
    job = Job(
        settings,
        _own_headers(found, engine),
        bridge,
        output,
        to.in_place,
        to.diff,
        typed,
        own_targets(sources),
    )

    outcome = Outcome(failures=found.failures)
    for link in found.escaping_links:
        problem = Problem(0, 0, LINK_LEAVES_TREE, "", "This link is not followed.", "Name its target too.")
        outcome.drafts += draft_findings(link, b"", [problem])
    if output:
        outcome.failures += output.remove_stale(item.relative for item in items)
    done = 0
    for size, more in run_batches(job, engine, items, jobs):
        outcome.add(more)
        done += size
        if progress:
            progress(done, len(items))

    if output:
        outcome.failures += output.finish(outcome.records)
    needs_bridge = not settings.plain and (bool(output) or outcome.needs_bridge)
    has_bridge = bool(to.bridge_dir) or (needs_bridge and bool(output or to.in_place))
    if has_bridge or outcome.build_files:
        outcome.failures += write_bridge(bridge, settings, to.force)
    findings = engine.settle(outcome.drafts, outcome.facts)
    written = bridge if has_bridge and not settings.plain else None
    files, failures = tuple(outcome.files), tuple(outcome.failures)
    return Result(files, findings, failures, outcome.scanned, written, tuple(outcome.build_files))


def typed_facts(paths: Iterable[str], settings: Settings, jobs: int) -> dict[str, TypedFacts]:
    if settings.compile_commands is None:
        return {}
    from hipify_dnn._typed.inspection import inspect_files

    return inspect_files(settings.compile_commands, paths, settings, jobs or available_cores())


def write_bridge(folder: Path, settings: Settings, force: bool) -> list[str]:
    """Under `plain`, only what build files include. Returns the failures."""
    contents = build_support_files if settings.plain else bridge_files
    outcome = Outcome()
    with outcome.surviving(str(folder)):
        output = OutputFolder(folder, force)
        files = {str(name): data for name, data in contents(settings.version).items()}
        outcome.failures += output.remove_stale(files)
        for name, data in files.items():
            with outcome.surviving(name):
                outcome.records[name] = output.put_bytes(name, data)
        outcome.failures += output.finish(outcome.records)
    return outcome.failures


def _default_bridge_dir(paths: list[str], to: Destination, settings: Settings) -> Path:
    name = support_folder_name(settings.plain)
    if to.output or not paths:
        return Path(to.output or "", name)
    folders = (os.path.abspath(path if os.path.isdir(path) else os.path.dirname(path)) for path in paths)
    common = os.path.commonpath(list(folders))
    return Path(common if os.path.isabs(paths[0]) else os.path.relpath(common), name)


def _refuse_overlap(paths: list[str], to: Destination) -> None:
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


def _own_headers(found: Discovery, engine: Engine) -> frozenset[str]:
    """Only those that could be mistaken for NVIDIA's."""
    names = {os.path.basename(header) for header in engine.vocabulary.headers}
    headers = ((spelling, path) for name in names for spelling, path in found.spellings_of(name))
    return frozenset(spelling for spelling, path in headers if not is_vendored_copy(path))
