"""One run over files and folders, from discovery to findings."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from hipify_dnn._build_files.project import read_project
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.languages import build_system_of, language_of
from hipify_dnn._core.paths import is_within, real
from hipify_dnn._core.results import Result
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.text import Text
from hipify_dnn._project.bridge import bridge_file_names, bridge_files, build_support_files, with_decisions
from hipify_dnn._project.destination import Destination, Inputs, common_folder
from hipify_dnn._project.discovery import Discovery, Item
from hipify_dnn._project.following import follow_handovers
from hipify_dnn._project.manifest import NO_SOURCE
from hipify_dnn._project.mirror import prepare
from hipify_dnn._project.output import OnRemoval, OutputFolder, locked
from hipify_dnn._project.pool import available_cores, spread
from hipify_dnn._project.stale import stale_names
from hipify_dnn._project.survey import Survey, survey
from hipify_dnn._project.worker import Job, Outcome, Worker, Written
from hipify_dnn._translate.cuda.host_thrust import with_cmake_alone
from hipify_dnn._translate.engine import Engine
from hipify_dnn._translate.settling import Decisions
from hipify_dnn._typecheck import check_files

Progress = Callable[[int, int], None]

_FILES_WORTH_A_PROCESS = 24

LINK_LEAVES_TREE = FindingKind(
    "FILE001",
    "link-leaves-tree",
    "warning",
    "A symbolic link points to code outside the paths given. Links are not followed, so that code is neither "
    "checked nor translated.",
)


@dataclass
class Run:
    paths: Sequence[str]
    settings: Settings
    to: Destination
    jobs: int
    progress: Progress | None = None
    on_removal: OnRemoval | None = None
    written: list[Written] = field(default_factory=list, init=False)
    """Filled if the destination `keeps_edits`."""
    _failures: list[str] = field(default_factory=list, init=False)
    _notices: list[str] = field(default_factory=list, init=False)
    _removed: list[Path] = field(default_factory=list, init=False)

    def execute(self) -> Result:
        settings, to = self.settings, self.to
        engine = Engine(settings)
        found, items, facts = self._discover(engine)
        bridge = to.bridge_folder(self.paths, settings)
        inputs = self._checked_inputs(items, bridge)
        sources = [item.path for item in items if item.role == "source"]
        type_checks = check_files(sources, settings, self.jobs or available_cores())
        output = OutputFolder(to.output, to.force) if to.output and (items or not found.failures) else None
        job = Job(
            settings, to, output, bridge, found.own_headers(), read_project(sources), type_checks, facts
        )
        if output:
            with output.opened(self._note_removal, self._failures):
                self._note_unread_sources(output, inputs)
                # Removal comes first, since a folder may have taken a file's name, or a file a folder's.
                self._remove(output, stale_names(output, inputs.folders, items, self._notices), inputs)
                done = self._work(job, engine, prepare(output, items, found.left_out, self._failures))
        elif to.in_place and items:
            with locked(common_folder([path for path in self.paths if os.path.exists(path)])):
                self._remove_leftovers(path for path in found.leftovers if not is_within(path, bridge))
                done = self._work(job, engine, items)
        else:
            done = self._work(job, engine, items)

        self.written += (it.written for it in done if it.written)
        build_files = tuple(it.build_file for it in done if it.build_file)
        is_bridge_used = bool(output) or (to.in_place and any(it.uses_bridge for it in done))
        has_bridge = not settings.plain and (is_bridge_used or bool(to.bridge_dir))
        if has_bridge or build_files or to.bridge_dir:
            with self._noting_failure():
                self._write_bridge(bridge, inputs, _decided(engine, done))
        return Result(
            files=tuple(it.file for it in done if it.file),
            findings=_findings(engine, found.escaping_links, done),
            failures=tuple(dict.fromkeys(self._failures)),
            scanned=sum(it.is_scanned for it in done),
            bridge=bridge if has_bridge else None,
            build_files=build_files,
            removed=tuple(self._removed),
            notices=tuple(self._notices),
        )

    def _discover(self, engine: Engine) -> tuple[Discovery, list[Item], Survey]:
        to = self.to
        nvidia_headers = frozenset(map(os.path.basename, engine.vocabulary.headers))
        found = Discovery(self.settings, to.output, bool(to.output) and not to.sources_only, nvidia_headers)
        found.add(self.paths)
        self._failures += found.failures
        if found.left_out:
            self._notices.append(
                f"Left out {_some(found.left_out)}, which git ignores; --no-respect-gitignore copies all."
            )
        items = _without_repeats(found.items, by_place=to.output is not None)
        if to.sources_only:
            items = [item for item in items if language_of(item.path) not in ("build", "binding")]
        sources = [item.path for item in items if item.role == "source"]
        facts = survey(engine, sources, found.unknown, found.excluded, self.jobs)
        included = [
            found.unknown[path]._replace(role="source") for path in sorted(facts.found_sources - set(sources))
        ]
        return (
            found,
            [item for item in items if item.role == "source" or item.path not in facts.found_sources]
            + included,
            facts,
        )

    def _checked_inputs(self, items: Sequence[Item], bridge: Path) -> Inputs:
        settings = self.settings
        database = [settings.compile_commands] if settings.compile_commands else []
        database += [Path(folder, "compile_commands.json") for folder in database]
        inputs = Inputs(self.paths, items, [*self.to.protected, *settings.mappings, *database])
        if not (self.to.output or self.to.in_place or self.to.bridge_dir):
            return inputs
        names = [item.relative for item in items if item.role != "empty folder"]
        bridge_names = list(build_support_files(settings.version)) if settings.plain else bridge_file_names()
        inputs.refuse_overlap(self.to, bridge, names, bridge_names)
        return inputs

    def _note_unread_sources(self, output: OutputFolder, inputs: Inputs) -> None:
        if not inputs.hold(output.root):
            return
        found = Discovery(self.settings, None, mirrors=False, nvidia_headers=frozenset())
        found.add([str(output.root)])
        if unread := [item for item in found.items if item.relative not in output.records]:
            self._notices.append(f"Did not read {_some(unread)} in the output folder.")

    def _work(self, job: Job, engine: Engine, items: Sequence[Item]) -> list[Outcome]:
        done: list[Outcome] = []
        worker = Worker(job, engine)
        with closing(spread(worker, items, self.jobs, _FILES_WORTH_A_PROCESS)) as results:
            for outcome in results:
                done.append(outcome)
                if outcome.failure:
                    self._failures.append(outcome.failure)
                if self.progress:
                    self.progress(len(done), len(items))
        return follow_handovers(worker, job.survey, done)

    def _write_bridge(self, folder: Path, inputs: Inputs, decisions: Decisions) -> None:
        """Under `plain`, only what build files include."""
        # The run may have mirrored a link onto its path.
        inputs.check_way_to_bridge(self.to, folder)
        files = (build_support_files if self.settings.plain else bridge_files)(self.settings.version)
        output = OutputFolder(folder, self.to.force)
        with output.opened(self._note_removal, self._failures):
            earlier = {name for name, record in output.records.items() if record.source == NO_SOURCE}
            self._remove(output, sorted(earlier - files.keys()), inputs)
            for name, data in with_decisions(files, decisions).items():
                with self._noting_failure():
                    output.put_own(name, data)

    def _remove(self, output: OutputFolder, names: Iterable[str], inputs: Inputs) -> None:
        inner = [folder for folder in inputs.folders if is_within(folder, output.root)]
        for name in names:
            path = output.root / name
            if not inputs.has_file(path) and not any(is_within(path.parent, folder) for folder in inner):
                with self._noting_failure():
                    output.remove(name, self._note_removal)

    def _remove_leftovers(self, paths: Iterable[Path]) -> None:
        for path in paths:
            with suppress(OSError):
                path.unlink()
                self._note_removal(path)

    def _note_removal(self, path: Path) -> None:
        self._removed.append(path)
        if self.on_removal:
            self.on_removal(path)

    @contextmanager
    def _noting_failure(self) -> Iterator[None]:
        try:
            yield
        except HipifyError as error:
            self._failures.append(str(error))


def _some(items: Sequence[Item]) -> str:
    return items[0].path + (f" and {len(items) - 1} more" if len(items) > 1 else "")


def _decided(engine: Engine, done: Sequence[Outcome]) -> Decisions:
    findings = (finding for outcome in done for finding in outcome.findings)
    return engine.decide(findings, {it.path: it.context for it in done if it.context})


def _findings(engine: Engine, escaping_links: Iterable[str], done: Sequence[Outcome]) -> tuple[Finding, ...]:
    texts = "This link is not followed.", "Name its target too."
    findings = [Text(link, b"").finding(0, 0, LINK_LEAVES_TREE, "", *texts) for link in escaping_links]
    findings += (finding for outcome in done for finding in outcome.findings)
    settled = engine.settle(findings, {it.path: it.context for it in done if it.context})
    ported = {build_system_of(it.path) for it in done if it.file and it.file.changed} - {None}
    return with_cmake_alone(settled) if ported == {"cmake"} and not engine.settings.plain else settled


def _without_repeats(items: Iterable[Item], by_place: bool) -> list[Item]:
    """A file that is named twice is handled once. Two files for one place in the output are refused."""
    kept: dict[str, Item] = {}
    for item in items:
        first = kept.setdefault(item.relative if by_place else os.path.abspath(item.path), item)
        are_folders = first.role == item.role == "empty folder"
        if first is not item and not are_folders and real(first.path) != real(item.path):
            raise HipifyError(f"{first.path} and {item.path} would both be written to {item.relative}")
    return list(kept.values())
