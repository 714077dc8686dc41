"""Findings that a team has accepted for now. They are counted, not located, so moved lines do not matter."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import read_json
from hipify_dnn._core.findings import Finding
from hipify_dnn._core.verification_kinds import NEVER_ACCEPTED

_FORMAT_VERSION = 1


class _Key(NamedTuple):
    path: str
    """Relative to the baseline's folder."""
    code: str
    symbol: str


class _Accepted(NamedTuple):
    allowed: int
    line_hashes: list[str]
    """They only tell which of several findings is the new one."""


def beyond_baseline(baseline: Path, findings: Sequence[Finding]) -> tuple[Finding, ...]:
    if not baseline.exists():
        raise HipifyError(f"{baseline}: no such baseline; create it with --update-baseline")
    accepted = _read(baseline)
    covered: set[int] = set()
    for key, group in _grouped(baseline, findings).items():
        allowed, line_hashes = accepted.get(key, _Accepted(0, []))
        unseen = Counter(line_hashes)
        known: list[int] = []
        others: list[int] = []
        for finding in group:
            line_hash = _line_hash(finding)
            (known if unseen[line_hash] > 0 else others).append(id(finding))
            unseen[line_hash] -= 1
        covered.update((known + others)[:allowed])
    return tuple(finding for finding in findings if id(finding) not in covered)


def updated_baseline(baseline: Path, findings: Sequence[Finding], checked: Sequence[str]) -> bytes:
    """Entries for files outside the checked paths are kept, so a part of a project can be updated alone."""
    scope = tuple(os.path.join(os.path.abspath(path), "") for path in checked)
    is_new = not baseline.exists() or (baseline.is_file() and baseline.stat().st_size == 0)
    accepted = {
        key: entry
        for key, entry in ({} if is_new else _read(baseline)).items()
        if not os.path.join(os.path.abspath(baseline.parent / key.path), "").startswith(scope)
    }
    for key, group in _grouped(baseline, findings).items():
        accepted[key] = _Accepted(len(group), sorted(map(_line_hash, group)))
    entries = [
        key._asdict() | {"count": entry.allowed, "line_hashes": entry.line_hashes}
        for key, entry in sorted(accepted.items())
    ]
    text = json.dumps({"version": _FORMAT_VERSION, "entries": entries}, indent=2)
    return f"{text}\n".encode()


def _grouped(baseline: Path, findings: Iterable[Finding]) -> dict[_Key, list[Finding]]:
    """Notes are left out: one must not make room for the error that it becomes when its branch is built."""
    groups: dict[_Key, list[Finding]] = {}
    for finding in findings:
        if finding.severity != "note" and finding.code not in NEVER_ACCEPTED:
            path = os.path.relpath(finding.path, baseline.parent).replace(os.sep, "/")
            groups.setdefault(_Key(path, finding.code, finding.symbol), []).append(finding)
    return groups


def _line_hash(finding: Finding) -> str:
    return f"{crc32(''.join(finding.excerpt.split()).encode(errors='replace')):08x}"


def _read(baseline: Path) -> dict[_Key, _Accepted]:
    entries = read_json(baseline, _FORMAT_VERSION).get("entries")
    if not isinstance(entries, list):
        raise HipifyError(f"{baseline}: `entries` is missing")
    accepted = {}
    for number, entry in enumerate(entries, 1):
        match entry:
            case {"path": str(path), "code": str(code), "symbol": str(symbol), "count": int(count)} if (
                count >= 0
            ):
                hashes = entry.get("line_hashes")
                texts = [str(item) for item in hashes] if isinstance(hashes, list) else []
                accepted[_Key(path, code, symbol)] = _Accepted(count, texts)
            case _:
                raise HipifyError(f"{baseline}: entry {number} needs `path`, `code`, `symbol` and `count`")
    return accepted
