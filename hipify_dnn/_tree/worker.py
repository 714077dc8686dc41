"""Reads, translates and writes one batch of files."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._build_files import Place, translate_build_file
from hipify_dnn._diff import unified_diff
from hipify_dnn._drafts import Draft, Facts
from hipify_dnn._encoding import Encoding, detect_encoding
from hipify_dnn._engine import Engine, Source, Translation
from hipify_dnn._errors import HipifyError
from hipify_dnn._files import naming_failures, write_atomically
from hipify_dnn._languages import language_of
from hipify_dnn._limits import MAX_FILE_BYTES, require_size
from hipify_dnn._results import FileResult
from hipify_dnn._rules.vendored import is_vendored_copy
from hipify_dnn._settings import Settings
from hipify_dnn._tree.discovery import Item
from hipify_dnn._tree.manifest import Record
from hipify_dnn._tree.output import OutputFolder
from hipify_dnn._typed.facts import TypedFacts

# Enough text for one call into clang to pay off, and little enough to keep memory flat.
_BYTES_AT_ONCE = 1 << 20
_BRIDGE_MARKS = (b"hipify_dnn_", b"hipifyDnn", b"HIPIFY_DNN")
_SUPPORT_MARKS = (b"/rocm.mk", b"/rocm.cmake")


@dataclass(frozen=True)
class Job:
    settings: Settings
    own_headers: frozenset[str]
    bridge: Path
    """Where translated build files will find it."""
    output: OutputFolder | None = None
    in_place: bool = False
    diff: bool = False
    typed: Mapping[str, TypedFacts] = field(default_factory=dict)
    """By real path."""
    own_targets: frozenset[bytes] = frozenset()


@dataclass
class Outcome:
    files: list[FileResult] = field(default_factory=list)
    drafts: list[Draft] = field(default_factory=list)
    facts: Facts = field(default_factory=Facts)
    records: dict[str, Record] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)
    scanned: int = 0
    needs_bridge: bool = False
    build_files: list[Path] = field(default_factory=list)

    def add(self, other: "Outcome") -> None:
        self.files += other.files
        self.drafts += other.drafts
        self.facts.add(other.facts)
        self.records |= other.records
        self.failures += other.failures
        self.scanned += other.scanned
        self.needs_bridge |= other.needs_bridge
        self.build_files += other.build_files

    @contextmanager
    def surviving(self, path: str) -> Iterator[None]:
        """One bad file never ends a run."""
        try:
            yield
        except HipifyError as error:
            self.failures.append(str(error))
        except OSError as error:
            self.failures.append(f"{path}: {error.strerror}")
        except Exception as error:
            self.failures.append(f"{path}: internal error, please report it: {error!r}")


class _Loaded(NamedTuple):
    item: Item
    mode: int
    encoding: Encoding
    source: Source


def own_header_test(path: str, own_headers: frozenset[str] = frozenset()) -> Callable[[str], bool]:
    return partial(_is_own_header, path, own_headers)


def _is_own_header(path: str, own_headers: frozenset[str], header: str) -> bool:
    """A `cudnn.h` that includes "cudnn.h" means NVIDIA's, and so does one that finds a copy of NVIDIA's."""
    if header == os.path.basename(path) or "\0" in header:
        return False
    beside = os.path.join(os.path.dirname(path), header)
    return not is_vendored_copy(beside) if os.path.isfile(beside) else header in own_headers


class Worker:
    def __init__(self, job: Job, engine: Engine | None = None) -> None:
        self._job = job
        self._engine = engine or Engine(job.settings)
        self._keys: dict[tuple[str, str], tuple[str, str]] = {}
        """Files share these, which keeps the results of a large tree small."""

    def __call__(self, items: Sequence[Item]) -> Outcome:
        outcome = Outcome()
        loaded: list[_Loaded] = []
        size = 0
        for item in items:
            with outcome.surviving(item.path):
                file = self._load(item) if item.role == "source" else None
                if file is None:
                    self._mirror(item, outcome)
                elif language_of(item.path) == "build":
                    self._translate_build_file(file, outcome)
                else:
                    loaded.append(file)
                    size += len(file.source.data)
            if size >= _BYTES_AT_ONCE:
                self._translate(loaded, outcome)
                loaded, size = [], 0
        self._translate(loaded, outcome)
        return outcome

    def _load(self, item: Item) -> _Loaded | None:
        """None for a binary file."""
        with open(item.path, "rb", buffering=0) as file:
            status = os.fstat(file.fileno())
            raw = file.read(4096) if status.st_size > MAX_FILE_BYTES else file.readall()
        encoding = detect_encoding(raw)
        if encoding is None:
            return None
        require_size(item.path, status.st_size)
        is_own_header = own_header_test(item.path, self._job.own_headers)
        typed = self._job.typed.get(os.path.realpath(item.path)) if self._job.typed else None
        source = Source(item.path, encoding.narrow(raw, item.path), is_own_header, typed)
        return _Loaded(item, status.st_mode, encoding, source)

    def _mirror(self, item: Item, outcome: Outcome) -> None:
        output = self._job.output
        if output and item.role == "folder":
            output.put_folder(item.relative)
        elif output:
            put = output.put_link if item.role == "link" else output.put_copy
            outcome.records[item.relative] = put(item.relative, item.path)

    def _translate(self, loaded: list[_Loaded], outcome: Outcome) -> None:
        translations = self._engine.translate([file.source for file in loaded])
        outcome.scanned += len(loaded)
        for file, translate in zip(loaded, translations, strict=True):
            with outcome.surviving(file.item.path):
                self._deliver(file, translate(), outcome)

    def _translate_build_file(self, file: _Loaded, outcome: Outcome) -> None:
        job, item = self._job, file.item
        path = str(job.output.root / item.relative) if job.output else item.path
        place = Place(path, str(job.bridge), job.own_targets)
        translation = translate_build_file(file.source, job.settings, place)
        outcome.scanned += 1
        if (job.output or job.in_place) and any(mark in translation.output for mark in _SUPPORT_MARKS):
            outcome.build_files.append(Path(path))
        self._deliver(file, translation, outcome)

    def _deliver(self, file: _Loaded, translation: Translation, outcome: Outcome) -> None:
        job, (item, mode, encoding, source) = self._job, file
        changed = translation.output != source.data
        outcome.drafts += translation.drafts
        outcome.facts.add(translation.facts)
        if changed or translation.uses or translation.drafts:
            diff = _diff(file, translation) if job.diff and changed else b""
            uses = {self._keys.setdefault(key, key): count for key, count in translation.uses.items()}
            outcome.files.append(FileResult(item.path, changed, uses, diff))
        if job.in_place or job.diff:
            outcome.needs_bridge |= changed or any(mark in source.data for mark in _BRIDGE_MARKS)
        if job.output or (job.in_place and changed):
            data = encoding.mark + encoding.widen(translation.output)
            if job.output:
                outcome.records[item.relative] = job.output.put_bytes(item.relative, data, item.path, mode)
            else:
                with naming_failures(item.path):
                    write_atomically(os.path.realpath(item.path), data)


def _diff(file: _Loaded, translation: Translation) -> bytes:
    """A file in a wide encoding is shown in UTF-8."""
    mark = b"" if file.encoding.wide_codec else file.encoding.mark
    shifted = [(start + len(mark), end + len(mark), text) for start, end, text in translation.replacements]
    return unified_diff(file.item.path, mark + file.source.data, shifted)
