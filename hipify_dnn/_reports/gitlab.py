"""GitLab's Code Quality report."""

import json
from collections import Counter
from hashlib import sha256

from hipify_dnn._core.results import Result
from hipify_dnn._reports.paths import from_working_directory

_SEVERITIES = {"error": "major", "warning": "minor", "note": "info"}


def render(result: Result) -> str:
    issues = []
    seen: Counter[tuple[str, ...]] = Counter()
    for finding in result.findings:
        # Unique, yet without the line, so that GitLab does not take a moved finding for a new one.
        identity = (from_working_directory(finding.path), finding.code, finding.symbol)
        seen[identity] += 1
        issues.append(
            {
                "description": f"{finding.message} {finding.help}".strip(),
                "check_name": finding.code,
                "fingerprint": sha256(json.dumps([*identity, seen[identity]]).encode()).hexdigest(),
                "severity": _SEVERITIES[finding.severity],
                "location": {"path": identity[0], "lines": {"begin": finding.line}},
            }
        )
    return json.dumps(issues, indent=2) + "\n"
