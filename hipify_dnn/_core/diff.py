"""Unified diffs, made from the replacements themselves, so in linear time."""

import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hipify_dnn._core.edits import apply_replacements

_Edit = tuple[int, int, bytes]

_CONTEXT = 3
_LINE = re.compile(rb"[^\n]*\n|[^\n]+")


class _Change(NamedTuple):
    """Old lines `first` to `stop` become `new`."""

    first: int
    stop: int
    new: list[bytes]


def unified_diff(path: str, data: bytes, replacements: Sequence[_Edit]) -> bytes:
    old = _LINE.findall(data)
    hunks: list[list[_Change]] = []
    for change in _changes(data, old, replacements):
        if hunks and change.first - hunks[-1][-1].stop <= 2 * _CONTEXT:
            hunks[-1].append(change)
        else:
            hunks.append([change])
    if not hunks:
        return b""
    name = _quoted(os.fsencode(path))
    parts, growth = [b"--- %s\n+++ %s\n" % (name, name)], 0
    for hunk in hunks:
        first, stop = max(hunk[0].first - _CONTEXT, 0), min(hunk[-1].stop + _CONTEXT, len(old))
        added = sum(len(change.new) - (change.stop - change.first) for change in hunk)
        parts.append(
            b"@@ -%d,%d +%d,%d @@\n" % (first + 1, stop - first, first + 1 + growth, stop - first + added)
        )
        for change in hunk:
            parts += _marked(b" ", old[first : change.first])
            parts += (*_marked(b"-", old[change.first : change.stop]), *_marked(b"+", change.new))
            first = change.stop
        parts += _marked(b" ", old[first:stop])
        growth += added
    return b"".join(parts)


def _changes(data: bytes, old: list[bytes], replacements: Sequence[_Edit]) -> Iterator[_Change]:
    starts = [0, *accumulate(map(len, old))]
    groups: list[tuple[int, int, list[_Edit]]] = []
    for replacement in replacements:
        first, last = (min(bisect_right(starts, offset), len(old)) - 1 for offset in replacement[:2])
        if groups and first <= groups[-1][1]:
            groups[-1][2].append(replacement)
            groups[-1] = (groups[-1][0], last + 1, groups[-1][2])
        else:
            groups.append((max(first, 0), last + 1, [replacement]))
    for first, stop, members in groups:
        new = _LINE.findall(apply_replacements(data, members, starts[first], starts[stop]))
        while new and stop > first and new[-1] == old[stop - 1]:
            new.pop()
            stop -= 1
        if new or stop > first:
            yield _Change(first, stop, new)


def _marked(mark: bytes, lines: list[bytes]) -> list[bytes]:
    return [
        mark + line + (b"" if line.endswith(b"\n") else b"\n\\ No newline at end of file\n") for line in lines
    ]


def _quoted(name: bytes) -> bytes:
    """As git and patch read odd file names."""
    escaped = re.sub(rb'[\x00-\x1f"\\\x7f]', lambda match: b"\\%03o" % match[0][0], name)
    return name if escaped == name and b" " not in name else b'"%s"' % escaped
