"""Workflow commands, which GitHub Actions shows as annotations."""

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.results import Result
from hipify_dnn._reports.paths import from_working_directory

_COMMANDS = {"error": "error", "warning": "warning", "note": "notice"}
_DATA_ESCAPES = {ord("%"): "%25", ord("\r"): "%0D", ord("\n"): "%0A"}
_PROPERTY_ESCAPES = _DATA_ESCAPES | {ord(":"): "%3A", ord(","): "%2C"}


def render(result: Result) -> str:
    return "".join(map(_annotation, result.findings))


def _annotation(finding: Finding) -> str:
    properties = {
        "title": f"hipify-dnn ({finding.code})",
        "file": from_working_directory(finding.path),
        "line": finding.line,
        "col": finding.column,
        "endLine": finding.line,
        "endColumn": finding.end_column,
    }
    listed = ",".join(f"{key}={str(value).translate(_PROPERTY_ESCAPES)}" for key, value in properties.items())
    message = f"{finding.code} {finding.message}\n{finding.help}".strip()
    return f"::{_COMMANDS[finding.severity]} {listed}::{message.translate(_DATA_ESCAPES)}\n"
