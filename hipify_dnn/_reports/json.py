"""Our own JSON format."""

import json
from collections import Counter

from hipify_dnn._core.results import Result

_FORMAT_VERSION = 1
_FIELDS = ("path", "line", "column", "end_column", "code", "name", "severity", "symbol", "message", "help")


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
    return json.dumps(document, indent=2) + "\n"
