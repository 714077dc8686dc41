"""Turns failed compilations and links into findings at the original's lines."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.verification_kinds import (
    COMPILE_ERROR,
    CPU_DEVICE_LIMIT,
    LINK_ERROR,
    MISSING_DEPENDENCY,
)
from hipify_dnn._verify.compiler.records import Record
from hipify_dnn._verify.diagnostics import Diagnostic, Place, errors_in, root_causes
from hipify_dnn._verify.port import Port, PortedFile
from hipify_dnn._verify.stage import Stage

_MISSING_FILE = r"'(.+)' file not found|(.+): No such file or directory|(?:library|find) -l(\S+)"
_NVIDIAS_OR_OURS = (
    r"(cu(da|dnn|blas|fft|rand|solver|sparse|tensor|tlass|te/|pti|b/|Complex|file)|nv(rtc|ml|tx|Tools|jpeg|infer)"
    r"|NvInfer|nccl|npp|mma\.h|cooperative_groups|crt/|sm_\d|device_\w+\.h|texture_|thrust/|hipify_dnn)"
)
_TOOL_TROUBLE = r"unable to find '.*' in path|unable to execute command|Killed signal|No space left"
_HELP = {
    CPU_DEVICE_LIMIT: "It builds for AMD. Verify this part on an AMD GPU.",
    MISSING_DEPENDENCY: "Install it, give the whole project, or say how it builds with --build or -p.",
}


class _Located(NamedTuple):
    file: PortedFile | None
    offset: int = 0

    @property
    def line(self) -> str:
        if self.file is None:
            return ""
        return self.file.finding(self.offset, COMPILE_ERROR, "", "", "").excerpt


class Blame:
    def __init__(self, port: Port, stage: Stage, records: Sequence[Record]) -> None:
        self._port, self._stage = port, stage
        self._records = records
        self._read = list(dict.fromkeys(path for record in self._records for path in record.files_read))

    def findings(self, has_failed: bool) -> list[Finding]:
        """One for each line, however many sources include it. `has_failed` is about the command."""
        found: dict[object, Finding] = {}
        for record in self._records:
            if record.failure is not None and (has_failed or self._was_passed_over(record)):
                for it in self._findings_of(record):
                    found.setdefault((it.path, it.line, it.excerpt or it.message), it)
        return list(found.values())

    def _was_passed_over(self, failed: Record) -> bool:
        """As by `make | tee log`. A build may also try something, and go on in another way."""
        if any(it.source == failed.source and it.failure is None for it in self._records):
            return False
        return failed.source is None or self._port.file(failed.source) is not None

    def _findings_of(self, record: Record) -> Iterator[Finding]:
        printed = record.failure or ""
        errors = errors_in(printed) or [Diagnostic(" ".join(printed.split())[:300] or "It failed.", [], [])]
        located = [self._locate(error, record) for error in errors]
        causes = list(root_causes(errors, [each.line for each in located]))
        # The first error shows a limit as well as all do.
        for index in causes[:1] if self._stage.target == "cpu" else causes:
            error, (file, offset) = errors[index], located[index]
            kind, message = self._kind(error, record), self._message(error)
            help = _HELP.get(kind, "")
            if file:
                yield file.finding(offset, kind, error.symbol, message, help)
            else:
                yield self._port.finding(kind, message, help, error.symbol)

    def _kind(self, error: Diagnostic, record: Record) -> FindingKind:
        if self._stage.target == "cpu":
            return CPU_DEVICE_LIMIT
        if re.search(_TOOL_TROUBLE, error.message):
            return MISSING_DEPENDENCY
        missing = re.search(_MISSING_FILE, error.message)
        if missing and not self._is_lost_by_porting(missing[missing.lastindex or 0]):
            return MISSING_DEPENDENCY
        if not error.is_the_linkers and record.source:
            return COMPILE_ERROR
        prefixes = tuple(
            name.replace("rccl", "nccl").removesuffix("64") for name in self._stage.absent_libraries
        )
        return MISSING_DEPENDENCY if error.symbol.startswith(prefixes) else LINK_ERROR

    def _is_lost_by_porting(self, name: str) -> bool:
        """A project's own cuda_utils.h is not NVIDIA's."""
        port = self._port
        is_own = (port.origin / name).exists() or any(str(it).endswith(os.sep + name) for it in port.written)
        return not is_own and bool(re.match(_NVIDIAS_OR_OURS, name))

    def _message(self, error: Diagnostic) -> str:
        message = error.message
        for folder in (self._port.folder, self._stage.folder):
            message = message.replace(os.path.join(folder, ""), "")
        if self._stage.target == "cpu":
            return f"The CPU device cannot build this: {message}"
        return message

    def _locate(self, error: Diagnostic, record: Record) -> _Located:
        """An error in a header of ROCm's belongs to the line that uses or includes it."""
        name = re.sub(r"<.*", "", error.symbol).rpartition("::")[2].rpartition(" ")[2]
        for place in (*error.places, *error.includes):
            if file := self._file_at(place, record):
                return _Located(file, file.offset(place.line, place.column, name))
        sources = [record.source] if record.source else [each.source for each in self._records if each.source]
        # Every program has a main, and a library's name is in no source.
        if name.isidentifier() and name != "main":
            for file in self._port.files([*sources, *(record.files_read if record.source else self._read)]):
                if (offset := file.mention(name)) is not None:
                    return _Located(file, offset)
        return _Located(self._port.file(record.source) if record.source else None)

    def _file_at(self, place: Place, record: Record) -> PortedFile | None:
        if file := self._port.file(os.path.join(record.folder, place.path)):
            return file
        # A linker names a file as the compiler was given it, in another folder.
        ending = os.sep + re.sub(r"^(\.\.?/)+", "", place.path)
        named = [] if record.source else [path for path in self._read if path.endswith(ending)]
        return self._port.file(named[0]) if named else None
