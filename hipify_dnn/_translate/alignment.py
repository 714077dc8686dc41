"""Keeps continuation lines aligned with an opening bracket that a longer or shorter name has moved."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from hipify_dnn._core.edits import Replacement
from hipify_dnn._translate.unit import Unit

_INDENT = re.compile(rb"(?<=\n)(\t*)( *)(?=[^\s#])")
_MAX_LINES = 60
_MAX_COLUMN = 200


class _Shift(NamedTuple):
    """Lines with this indentation or more move by so many spaces."""

    tabs: int
    spaces: int
    by: int


def realigned(unit: Unit, edits: list[Replacement]) -> list[Replacement]:
    """Takes sorted edits, and gives them with the changes of indentation."""
    text, shifts = unit.text, defaultdict(list)
    first = 0
    while first < len(edits):
        line = text.line_of(edits[first].start)
        stop = bisect_left(edits, (text.line_start(line + 1),), first + 1)
        on_line, first = edits[first:stop], stop
        for last_line, shift in _shifts(unit, line, on_line):
            for later in range(line + 1, min(last_line, line + _MAX_LINES) + 1):
                shifts[text.line_start(later)].append(shift)
    if not shifts:
        return edits
    added, inside = [], defaultdict(set)
    for start, line_shifts in shifts.items():
        edit = bisect_left(edits, (start,)) - 1
        indent = _INDENT.match(unit.data, start)
        if edit >= 0 and edits[edit].end > start:
            inside[edit].update(line_shifts)
        elif indent and unit.tokens.end_of_text_at(start - 1) <= start and start not in unit.untouched:
            added.append(Replacement(start, indent.end(), _shifted(indent, line_shifts)))
    kept = [
        _with_shifts(edit, inside[number]) if number in inside else edit for number, edit in enumerate(edits)
    ]
    return sorted(
        kept + [it for it in added if it.text != unit.data[it.start : it.end]], key=itemgetter(0, 1)
    )


def _shifts(unit: Unit, line: int, edits: list[Replacement]) -> Iterator[tuple[int, _Shift]]:
    """For each bracket that the line leaves open, the line that closes it and how far its lines must move."""
    tokens, start, end = unit.tokens, unit.text.line_start(line), unit.text.line_start(line + 1)
    last = tokens.at(end - 1)
    if end - start > _MAX_COLUMN or tokens.text(last) in (b";", b"}", b">") or end == len(unit.data):
        return
    openers = [unit.brackets.enclosing(last + 1)]
    while openers[0] >= 0 and tokens.starts[openers[0]] >= start:
        openers.insert(0, unit.brackets.enclosing(openers[0]))
    tabs, moved = len(unit.data[start:end]) - len(unit.data[start:end].lstrip(b"\t")), 0
    for opener in openers[1:]:
        closer, by = unit.brackets.partner(opener), _moved_by(unit.data, edits, tokens.starts[opener])
        shift = _Shift(tabs, tokens.ends[opener] - start - tabs, (by or 0) - moved)
        if (
            closer
            and by is not None
            and opener < last
            and _has_aligned_line(unit, shift, end, tokens.starts[closer])
        ):
            yield unit.text.line_of(tokens.starts[closer]), shift
            moved = by


def _moved_by(data: bytes, edits: list[Replacement], bracket: int) -> int | None:
    """None if it lies in a rewritten call, and is not that call's own."""
    before = edits[: bisect_right(edits, (bracket,))]
    by = sum(len(text) - (end - start) for start, end, text in before if end <= bracket and b"\n" not in text)
    if not before or before[-1].end <= bracket:
        return by
    start, _, text = before[-1]
    name = re.match(rb"\w+(?=\()", text)
    return by + name.end() - (bracket - start) if name and b"(" not in data[start:bracket] else None


def _has_aligned_line(unit: Unit, shift: _Shift, start: int, end: int) -> bool:
    indents = _INDENT.finditer(unit.data, start, min(end + 1, start + _MAX_LINES * _MAX_COLUMN))
    return any((len(indent[1]), len(indent[2])) == (shift.tabs, shift.spaces) for indent in indents)


def _with_shifts(edit: Replacement, shifts: set[_Shift]) -> Replacement:
    may_break_string = b'R"' in edit.text or (b'"' in edit.text and b"\\" in edit.text)
    return (
        edit
        if may_break_string
        else edit._replace(text=_INDENT.sub(lambda it: _shifted(it, shifts), edit.text))
    )


def _shifted(indent: re.Match[bytes], shifts: list[_Shift] | set[_Shift]) -> bytes:
    tabs, spaces = indent.groups()
    by = sum(shift.by for shift in shifts if len(tabs) == shift.tabs and len(spaces) >= shift.spaces)
    return tabs + b" " * (len(spaces) + by)
