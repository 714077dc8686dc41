"""Reads, translates and writes one file. One bad file never ends a run."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._build_files import Place, translate_build_file
from hipify_dnn._build_files.project import Project
from hipify_dnn._core.diff import unified_diff
from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.encoding import Encoding, detect_encoding
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import read_bytes, write_atomically
from hipify_dnn._core.findings import Finding, TypeCheck
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.limits import require_size
from hipify_dnn._core.paths import real
from hipify_dnn._core.results import FileResult
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.translation import Handover, Source, Translation
from hipify_dnn._core.vendored import is_vendored_copy
from hipify_dnn._project.destination import Destination
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.output import OutputFolder
from hipify_dnn._project.pool import WRITING
from hipify_dnn._project.survey import Survey
from hipify_dnn._translate.engine import Engine
from hipify_dnn._translate.settling import Context


class Job(NamedTuple):
    """What all the files of a run share."""

    settings: Settings
    to: Destination
    output: OutputFolder | None
    bridge: Path
    """Where translated build files will find it."""
    own_headers: frozenset[str]
    project: Project
    type_checks: Mapping[str, TypeCheck]
    survey: Survey


class Written(NamedTuple):
    original: str
    path: Path
    replacements: Sequence[Replacement]


class Outcome(NamedTuple):
    path: str
    failure: str | None = None
    is_scanned: bool = False
    file: FileResult | None = None
    findings: Sequence[Finding] = ()
    context: Context | None = None
    uses_bridge: bool = False
    build_file: Path | None = None
    """Where it was written, if it includes our support for building on ROCm."""
    written: Written | None = None
    overwritten: bytes = b""
    """The source, if its translation has taken its place."""


def translate_file(engine: Engine, source: Source, place: Place) -> tuple[Translation, Context | None]:
    if language_of(source.path) == "build":
        return translate_build_file(source, engine.settings, place, partial(_translate_code, engine)), None
    return engine.translate(source)


def _translate_code(engine: Engine, code: bytes) -> Translation:
    return engine.translate(Source("definition.h", code))[0]


def own_header_test(path: str, own_headers: frozenset[str] = frozenset()) -> Callable[[str], bool]:
    return partial(_is_own_header, path, own_headers)


def _is_own_header(path: str, own_headers: frozenset[str], header: str) -> bool:
    """A `cudnn.h` that includes "cudnn.h" means NVIDIA's, and so does one that finds a copy of NVIDIA's."""
    if header == os.path.basename(path) or "\0" in header:
        return False
    beside = os.path.join(os.path.dirname(path), header)
    return not is_vendored_copy(beside) if os.path.isfile(beside) else header in own_headers


class Worker:
    def __init__(self, job: Job, engine: Engine) -> None:
        self._job = job
        self._engine = engine

    def __call__(self, item: Item) -> Outcome:
        try:
            return self._handle(item)
        except MemoryError:
            # Not even a message can be made while the exception holds the file's memory.
            pass
        except Exception as error:
            return Outcome(item.path, _describe_failure(item.path, error))
        return Outcome(item.path, f"{item.path}: not enough memory; exclude it or split it")

    def check_again(self, outcome: Outcome, data: bytes, handed: Collection[Handover]) -> Outcome:
        """What other files pass to this one changes its findings, and never its translation."""
        if outcome.path in self._job.survey.unused:
            return outcome
        translation, context = self._engine.translate(self._source(outcome.path, data, handed))
        file = outcome.file or (FileResult(outcome.path, False, {}, b"") if translation.findings else None)
        return outcome._replace(file=file, findings=translation.findings, context=context)

    def _handle(self, item: Item) -> Outcome:
        job = self._job
        raw = read_bytes(item.path) if item.role == "source" else None
        encoding = None if raw is None else detect_encoding(raw)
        if raw is None or encoding is None:
            self._mirror(item)
            return Outcome(item.path)
        require_size(item.path, len(raw))
        data = encoding.narrow(raw, item.path)
        written = job.output.root / item.relative if job.output else Path(item.path)
        place = Place(str(written), str(job.bridge), job.project)
        translation, context = translate_file(self._engine, self._source(item.path, data), place)
        if item.path in job.survey.unused:
            translation, context = replace(translation, findings=()), None
        changed = translation.output != data
        failure = None
        try:
            self._write(item, raw, encoding.mark + encoding.widen(translation.output) if changed else raw)
        except (HipifyError, OSError) as error:
            failure = _describe_failure(item.path, error)
        diff = _diff(item.path, data, encoding, translation) if job.to.diff and changed else b""
        file = FileResult(item.path, changed, translation.uses, diff)
        is_written = bool(job.output) or job.to.in_place
        return Outcome(
            item.path,
            failure,
            is_scanned=True,
            file=file if changed or translation.uses or translation.findings else None,
            findings=translation.findings,
            context=context,
            uses_bridge=changed or translation.uses_bridge,
            build_file=written if is_written and translation.includes_build_support else None,
            written=Written(item.path, written, translation.replacements) if job.to.keeps_edits else None,
            overwritten=data if job.to.in_place and changed else b"",
        )

    def _source(self, path: str, data: bytes, handed: Collection[Handover] = ()) -> Source:
        job = self._job
        return Source(
            path,
            data,
            own_header_test(path, job.own_headers),
            job.type_checks.get(path, TypeCheck()),
            job.survey.inherited_by(path),
            path in job.survey.compiled_by_nvcc,
            job.survey.sets_own_switch,
            handed,
        )

    def _write(self, item: Item, original: bytes, translated: bytes) -> None:
        with WRITING:
            if self._job.output:
                self._job.output.put_translation(item, translated, sha256(original).hexdigest())
            elif self._job.to.in_place and translated != original:
                write_atomically(real(item.path), translated)

    def _mirror(self, item: Item) -> None:
        if output := self._job.output:
            with WRITING:
                (output.put_link if item.role == "link" else output.put_copy)(item)


def _diff(path: str, data: bytes, encoding: Encoding, translation: Translation) -> bytes:
    """A file in a wide encoding is shown in UTF-8."""
    mark = b"" if encoding.wide_codec else encoding.mark
    shifted = [(start + len(mark), end + len(mark), text) for start, end, text in translation.replacements]
    return unified_diff(path, mark + data, shifted)


def _describe_failure(path: str, error: Exception) -> str:
    if isinstance(error, HipifyError):
        return str(error)
    if isinstance(error, OSError):
        return f"{path}: {error.strerror}"
    return f"{path}: internal error, please report it: {error!r}"
