"""Identities by which a CI system knows a finding again."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256

from hipify_dnn._core.findings import Finding
from hipify_dnn._reports.paths import from_working_directory


def with_fingerprints(findings: Iterable[Finding]) -> Iterator[tuple[Finding, str]]:
    """Each is unique, yet leaves out the line, so that a moved finding is not taken for a new one."""
    seen: Counter[tuple[str, ...]] = Counter()
    for finding in findings:
        identity = (from_working_directory(finding.path), finding.code, finding.symbol)
        seen[identity] += 1
        yield finding, sha256(json.dumps([*identity, seen[identity]]).encode()).hexdigest()
