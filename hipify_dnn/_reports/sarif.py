"""SARIF 2.1.0, for code scanning."""

import json
import os
from urllib.parse import quote

from hipify_dnn import __version__
from hipify_dnn._core.findings import Finding, FindingKind, all_kinds
from hipify_dnn._core.results import Result
from hipify_dnn._reports.fingerprints import with_fingerprints
from hipify_dnn._reports.paths import from_working_directory


def render(result: Result) -> str:
    notifications = [{"level": "error", "message": _message(failure)} for failure in result.failures]
    run = {
        "tool": {
            "driver": {"name": "hipify-dnn", "version": __version__, "rules": [*map(_rule, all_kinds())]}
        },
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {"executionSuccessful": not result.failures, "toolExecutionNotifications": notifications}
        ],
        "results": [_result(*pair) for pair in with_fingerprints(result.findings)],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _rule(rule: FindingKind) -> dict[str, object]:
    return {
        "id": rule.code,
        "name": rule.name,
        "shortDescription": {"text": rule.name.replace("-", " ").capitalize()},
        "fullDescription": _message(rule.explanation),
        "help": _message(rule.explanation),
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: Finding, fingerprint: str) -> dict[str, object]:
    path = from_working_directory(finding.path)
    uri = ("file://" if path.startswith("/") else "") + quote(os.fsencode(path))
    region = {"startLine": finding.line, "startColumn": finding.column, "endColumn": finding.end_column}
    return {
        "ruleId": finding.code,
        "level": finding.severity,
        "message": _message(f"{finding.message} {finding.help}".strip()),
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
        # GitHub reads only this key.
        "partialFingerprints": {"primaryLocationLineHash": fingerprint},
    }


def _message(text: str) -> dict[str, str]:
    """Braces would be read as placeholders, and `[text](target)` as a link."""
    text = text.replace("{", "{{").replace("}", "}}")
    return {"text": text.replace("[", "\\[").replace("]", "\\]") if "](" in text else text}
