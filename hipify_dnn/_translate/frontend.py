"""Recognises the headers of NVIDIA's cudnn_frontend, and says which of their findings count."""

from collections.abc import Iterable, Iterator
from pathlib import PurePath

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.languages import is_header
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._translate.unit import Unit, per_unit

NAMESPACE = b"cudnn_frontend"
_FILE_STEMS = ("cudnn_frontend", "cudnn_backend_base")
_HARMLESS_IN_FRONTEND = frozenset(
    ["unsupported-cudnn", "unsupported-argument", "dynamic-loading", "large-shared-memory"]
)


@per_unit
def is_frontend(unit: Unit) -> bool:
    """Programs reopen its namespace too, and name their own files after it."""
    if NAMESPACE not in unit.data or not is_header(unit.path):
        return False
    path = PurePath(unit.path)
    is_top_file = path.name.startswith(_FILE_STEMS) and b"NVIDIA" in unit.data[:1000]
    if not is_top_file and NAMESPACE.decode() not in path.parent.parts:
        return False
    text = unit.tokens.text
    return any(
        text(it - 1) == b"namespace" and text(it - 2) != b"using" for it in unit.tokens.spelt([NAMESPACE])
    )


def findings_that_count(unit: Unit, findings: Iterable[Finding]) -> Iterator[Finding]:
    """The frontend wraps all of cuDNN. What a program asks of it is reported in that program."""
    liveness = Liveness(unit.vocabulary.macros)
    for finding in findings:
        branch = unit.branches.at(unit.text.line_start(finding.line))
        is_certain = finding.severity == "error" and finding.name not in _HARMLESS_IN_FRONTEND
        if is_certain and not liveness.is_dead(branch):
            yield finding
