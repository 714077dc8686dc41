"""GitLab's Code Quality report."""

import json

from hipify_dnn._core.results import Result
from hipify_dnn._reports.fingerprints import with_fingerprints
from hipify_dnn._reports.paths import from_working_directory

_SEVERITIES = {"error": "major", "warning": "minor", "note": "info"}


def render(result: Result) -> str:
    issues = [
        {
            "description": f"{finding.message} {finding.help}".strip(),
            "check_name": finding.code,
            "fingerprint": fingerprint,
            "severity": _SEVERITIES[finding.severity],
            "location": {"path": from_working_directory(finding.path), "lines": {"begin": finding.line}},
        }
        for finding, fingerprint in with_fingerprints(result.findings)
    ]
    return json.dumps(issues, indent=2) + "\n"
