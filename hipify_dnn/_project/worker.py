"""Reads, translates and writes one batch of files. One bad file never ends a run."""

import gc
import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._build_files import Place, translate_build_file
from hipify_dnn._core.encoding import Encoding, detect_encoding
from hipify_dnn._core.files import naming_failures, read_with_mode, write_atomically
from hipify_dnn._core.findings import TypeCheck
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.limits import require_size
from hipify_dnn._core.results import FileResult
from hipify_dnn._core.translation import Source, Translation
from hipify_dnn._core.vendored import is_vendored_copy
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.job import Job, Outcome, describe_failure
from hipify_dnn._translate.engine import Engine

_GROUP_BYTES = 256 * 1024
_NO_USES: Mapping[tuple[str, str], int] = {}


class _Loaded(NamedTuple):
    item: Item
    mode: int
    encoding: Encoding
    source: Source


_Group = dict[Item, _Loaded | str | None]
"""Each file as it was read, or why it could not be. None for what is only mirrored."""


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

    def __call__(self, items: Sequence[Item]) -> Outcome:
        """Reading, translating and writing a group at a time takes a quarter less than a file at a time."""
        outcome = Outcome(len(items))
        group: _Group = {}
        size = 0
        for item in items:
            try:
                group[item] = file = self._load(item) if item.role == "source" else None
                size += len(file.source.data) if file else 0
            except Exception as error:
                group[item] = describe_failure(item.path, error)
            if size > _GROUP_BYTES or item is items[-1]:
                self._handle_group(group, outcome)
                group, size = {}, 0
        return outcome

    def _handle_group(self, group: _Group, outcome: Outcome) -> None:
        for item, file in group.items():
            failure = file if isinstance(file, str) else self._handle(item, file, outcome)
            if failure:
                outcome.failures.append(failure)

    def _handle(self, item: Item, file: _Loaded | None, outcome: Outcome) -> str | None:
        """Returns the failure."""
        try:
            if file is None:
                self._mirror(item, outcome)
            else:
                outcome.scanned += 1
                self._deliver(file, self._translate(file, outcome), outcome)
            return None
        except MemoryError:
            # Not even a message can be made while the exception holds the file's memory.
            pass
        except Exception as error:
            return describe_failure(item.path, error)
        gc.collect()
        return describe_failure(item.path, MemoryError())

    def _translate(self, file: _Loaded, outcome: Outcome) -> Translation:
        if language_of(file.item.path) == "build":
            return self._translate_build_file(file, outcome)
        translation, context = self._engine.translate(file.source)
        if context:
            outcome.contexts[file.item.path] = context
        return translation

    def _load(self, item: Item) -> _Loaded | None:
        """None for a binary file."""
        raw, mode = read_with_mode(item.path)
        encoding = detect_encoding(raw)
        if encoding is None:
            return None
        require_size(item.path, len(raw))
        is_own_header = own_header_test(item.path, self._job.own_headers)
        type_check = self._job.type_checks.get(item.path, TypeCheck())
        source = Source(item.path, encoding.narrow(raw, item.path), is_own_header, type_check)
        return _Loaded(item, mode, encoding, source)

    def _mirror(self, item: Item, outcome: Outcome) -> None:
        output = self._job.output
        if output and item.role == "folder":
            output.put_folder(item.relative)
        elif output:
            put = output.put_link if item.role == "link" else output.put_copy
            outcome.records[item.relative] = put(item.relative, item.path)

    def _translate_build_file(self, file: _Loaded, outcome: Outcome) -> Translation:
        job, item = self._job, file.item
        path = str(job.output.root / item.relative) if job.output else item.path
        place = Place(path, str(job.bridge), job.own_targets)
        translation = translate_build_file(file.source, job.settings, place)
        if (job.output or job.to.in_place) and translation.includes_build_support:
            outcome.build_files.append(Path(path))
        return translation

    def _deliver(self, file: _Loaded, translation: Translation, outcome: Outcome) -> None:
        job, (item, mode, encoding, source) = self._job, file
        changed = translation.output != source.data
        outcome.findings += translation.findings
        if changed or translation.uses or translation.findings:
            diff = _diff(file, translation) if job.to.diff and changed else b""
            uses = translation.uses if job.to.counts_uses else _NO_USES
            outcome.files.append(FileResult(item.path, changed, uses, diff))
        if job.to.in_place or job.to.diff:
            outcome.needs_bridge |= changed or translation.uses_bridge
        if job.output or (job.to.in_place and changed):
            data = encoding.mark + encoding.widen(translation.output)
            if job.output:
                outcome.records[item.relative] = job.output.put_bytes(item.relative, data, item.path, mode)
            else:
                with naming_failures(item.path):
                    write_atomically(os.path.realpath(item.path), data)


def _diff(file: _Loaded, translation: Translation) -> bytes:
    """A file in a wide encoding is shown in UTF-8."""
    from hipify_dnn._core.diff import unified_diff

    mark = b"" if file.encoding.wide_codec else file.encoding.mark
    shifted = [(start + len(mark), end + len(mark), text) for start, end, text in translation.replacements]
    return unified_diff(file.item.path, mark + file.source.data, shifted)
