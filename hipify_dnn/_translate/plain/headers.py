"""What the bridge's headers would have supplied."""

from collections.abc import Iterable

from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._tables import CUDNN
from hipify_dnn._tables.plain_codes import NO_TWIN
from hipify_dnn._tables.plain_tables import OWN_HEADERS
from hipify_dnn._translate.added_includes import HIP_RUNTIME
from hipify_dnn._translate.changes import Change, Changes, Include
from hipify_dnn._translate.cuda.supplements import adds_only_overloads
from hipify_dnn._translate.headers import header_entry
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_FROM_STDLIB = (
    b"malloc calloc realloc free exit abort rand srand atoi atof getenv EXIT_SUCCESS EXIT_FAILURE".split()
)
_BRINGS_STDLIB = ("stdlib.h", "cstdlib", "cuda_runtime.h", HIP_RUNTIME)


@on_file(Phase.CHECK, only=Only.PLAIN)
def make_up_for_headers(unit: Unit) -> Changes:
    if is_cuda_source(unit.path) and not unit.settings.only:
        return
    headers = [header for _, header in unit.directives.includes]
    first_cudnn = 0
    for header in headers:
        if entry := header_entry(unit, header):
            for it in entry.plain_details.hazards:
                yield unit.text.finding(
                    header.start, header.end, it.kind, entry.name, it.reason, it.instead, it.severity
                )
            first_cudnn = first_cudnn or (header.end if entry.library == CUDNN else 0)
    # cudnn.h brings in stdlib.h and miopen.h does not, but HIP's runtime header does.
    if first_cudnn and not any(header.text in _BRINGS_STDLIB for header in headers):
        offsets = (unit.tokens.starts[it] for it in unit.tokens.spelt(_FROM_STDLIB))
        if offset := next((it for it in offsets if it > first_cudnn), None):
            yield Include(HIP_RUNTIME, offset)


def without_bridge(unit: Unit, changes: Iterable[Change]) -> Changes:
    """A rule's request for one of the bridge's headers becomes a finding."""
    for change in changes:
        if not isinstance(change, Include) or not change.header.startswith(OWN_HEADERS):
            yield change
        elif entry := unit.entry_at(token := unit.tokens.at(change.needed_at)):
            message = f"{entry.name}: {entry.differs.partition('. ')[0].rstrip('.')}."
            help = f"If this use needs that, copy the definition from the bridge's {change.header}."
            yield unit.finding(
                token, NO_TWIN, message, help, "warning" if adds_only_overloads(entry) else None
            )
