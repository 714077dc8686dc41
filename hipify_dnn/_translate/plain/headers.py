"""What the bridge's headers would have supplied."""

import re

from hipify_dnn._core.edits import Problem
from hipify_dnn._syntax.directives import read_include
from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._tables import CUDNN
from hipify_dnn._tables.plain_codes import NO_TWIN, RESULT_DIFFERS
from hipify_dnn._translate.added_includes import HIP_RUNTIME
from hipify_dnn._translate.plain.tables import OWN_HEADERS
from hipify_dnn._translate.unit import Scan

_FROM_STDLIB = re.compile(
    rb"\b(?:malloc|calloc|realloc|free|exit|abort|s?rand|atoi|atof|getenv|EXIT_[A-Z]+)\b"
)
_BRINGS_STDLIB = ("stdlib.h", "cstdlib", "cuda_runtime.h", HIP_RUNTIME)


def make_up_for_headers(scan: Scan) -> None:
    _report_supplements(scan)
    lines = (line for line in scan.directives if line.name == b"include" and line.start not in scan.untouched)
    includes = [include for line in lines if (include := read_include(scan.tokens, line))]
    first_cudnn = 0
    for include in includes:
        entry = scan.vocabulary.tables[include.header] if include.header in scan.vocabulary.headers else None
        if entry is None or (scan.is_cuda_source and not scan.settings.only):
            continue
        for hazard in entry.plain_details.get("hazards", ()):
            texts = (hazard["reason"], hazard["instead"], hazard.get("severity"))
            scan.problems.append(Problem(include.start, include.end, RESULT_DIFFERS, entry.name, *texts))
        if entry.library == CUDNN:
            first_cudnn = first_cudnn or include.end
    # cudnn.h brings in stdlib.h and miopen.h does not, but HIP's runtime header does.
    is_missed = first_cudnn and not any(include.header in _BRINGS_STDLIB for include in includes)
    if is_missed and (offset := _first_use_of_stdlib(scan, first_cudnn)):
        scan.need(HIP_RUNTIME, offset)


def _report_supplements(scan: Scan) -> None:
    """A name that HIP has too lacks only some overloads, which the call may not need."""
    for header in [header for header in scan.needs if header.startswith(OWN_HEADERS)]:
        for token in map(scan.tokens.at, scan.needs.pop(header)):
            if entry := scan.vocabulary.entry(scan.tokens.text(token)):
                message = f"{entry.name}: {entry.differs.partition('. ')[0].rstrip('.')}."
                help = f"If this use needs that, copy the definition from the bridge's {header}."
                scan.report(token, NO_TWIN, message, help, "warning" if entry.also_in_hip else None)


def _first_use_of_stdlib(scan: Scan, start: int) -> int | None:
    offsets = (match.start() for match in _FROM_STDLIB.finditer(scan.data, start))
    return next((it for it in offsets if scan.tokens.kinds[scan.tokens.at(it)] == IDENTIFIER), None)
