"""Our own JSON format."""

import json
from collections import Counter

from hipify_dnn._core.results import Result
from hipify_dnn._verify.results import Verification

_FORMAT_VERSION = 1
_FIELDS = ("path", "line", "column", "end_column", "code", "name", "severity", "symbol", "message", "help")
_VERIFICATION_FIELDS = ("verdict", "device", "shown", "not_shown", "log")


def render(result: Result) -> str:
    uses: Counter[str] = Counter()
    for file in result.files:
        for (_, kind), count in file.uses.items():
            uses[kind] += count
    codes = Counter(finding.code for finding in result.findings)
    document = {
        "version": _FORMAT_VERSION,
        "findings": [{field: getattr(finding, field) for field in _FIELDS} for finding in result.findings],
        "failures": result.failures,
        "statistics": {
            "files_scanned": result.scanned,
            "files_changed": sum(file.changed for file in result.files),
            "uses": {kind: uses[kind] for kind in ("rename", "rewrite", "bridge", "unsupported")},
            "findings": dict(sorted(codes.items())),
        },
    }
    if isinstance(result, Verification):
        document["verification"] = {field: getattr(result, field) for field in _VERIFICATION_FIELDS}
    return json.dumps(document, indent=2) + "\n"
