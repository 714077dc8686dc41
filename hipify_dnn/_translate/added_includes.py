"""Adds the headers that other rules asked for, and the one that nvcc includes unasked."""

from collections.abc import Iterator
from typing import NamedTuple

from hipify_dnn._core.languages import is_header, may_be_c
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._syntax.directives import INCLUDES, Directive, read_include
from hipify_dnn._syntax.tokens import NEWLINE
from hipify_dnn._tables import Entry
from hipify_dnn._translate.unit import DEVICE_FUNCTION, HIP_MARK, Scan

HIP_RUNTIME = "hip/hip_runtime.h"
_LOOK_BACK_BYTES = 1000

Rewritten = dict[Directive, str]
"""The includes that name one of NVIDIA's headers, each with the header that it will name."""


class _Line(NamedTuple):
    """An `#include` as it will be after the translation."""

    directive: Directive
    header: str
    is_quoted: bool
    is_rewritten: bool


def add_includes(scan: Scan, rewritten: Rewritten) -> None:
    needs_runtime = _relies_on_nvcc(scan) and not _starts_with_runtime(scan, rewritten)
    at_top = [HIP_RUNTIME] if needs_runtime else []
    lines = list(_lines(scan, rewritten)) if scan.needs else []
    for header, offsets in scan.needs.items():
        first, last = min(offsets), max(offsets)
        covering = [line for line in lines if _covers(scan, line.directive, first, last)]
        if header in at_top or any(line.header == header for line in covering):
            continue
        anchor = next((line.directive for line in covering if line.is_rewritten), None)
        if anchor:
            _insert(scan, anchor.start, [f"#include <{header}>"])
        else:
            at_top.append(header)
    if at_top:
        _insert(scan, _top(scan), [f"#include <{header}>" for header in at_top], goes_first=True)


def add_lines_before(scan: Scan, directive: Directive, entry: Entry) -> None:
    wanted = [*entry.before, *([f"#include <{entry.needs}>"] if entry.needs else [])]
    if scan.settings.plain and "before_in_c" in entry.plain_details and may_be_c(scan.filename):
        wanted += entry.plain_details["before_in_c"]
    # A header that keeps its name is met again by a second run.
    if wanted and _lines_above(scan, directive)[-len(wanted) :] != wanted:
        _insert(scan, directive.start, wanted)
    offsets = scan.needs.get(entry.needs)
    if offsets and _covers(scan, directive, min(offsets), max(offsets)):
        del scan.needs[entry.needs]


def _lines_above(scan: Scan, directive: Directive) -> list[str]:
    above = scan.data[max(0, directive.start - _LOOK_BACK_BYTES) : directive.start].rstrip()
    return [line.strip().decode("latin-1") for line in above.splitlines()]


def _lines(scan: Scan, rewritten: Rewritten) -> Iterator[_Line]:
    for directive in scan.directives:
        if directive in rewritten:
            yield _Line(directive, rewritten[directive], is_quoted=False, is_rewritten=True)
        elif directive.name in INCLUDES and (include := read_include(scan.tokens, directive)):
            yield _Line(directive, include.header, include.is_quoted, is_rewritten=False)


def _covers(scan: Scan, directive: Directive, first: int, last: int) -> bool:
    """Whether a build that reaches these offsets has passed the directive."""
    branch = scan.branches.at(directive.start)
    return directive.start < first and (branch is None or branch.contains(last))


def _relies_on_nvcc(scan: Scan) -> bool:
    """nvcc includes its runtime header unasked; hipcc does not."""
    if scan.settings.only or not scan.has_device_code or is_header(scan.filename) or 0 in scan.untouched:
        return False
    tokens = scan.tokens
    if scan.is_cuda_source:
        return tokens.after(-1) < len(tokens)
    return any(
        tokens.is_word_at(offset, b"__global__")
        and offset not in scan.untouched
        and not scan.directive_at(offset)
        and not scan.branches.at(offset)
        for offset in scan.hits.get(DEVICE_FUNCTION, ())
    )


def _starts_with_runtime(scan: Scan, rewritten: Rewritten) -> bool:
    """The project's own headers may hold device code, so the runtime must come before them."""
    if HIP_RUNTIME not in rewritten.values() and HIP_MARK not in scan.hits:
        return False
    for line in _lines(scan, rewritten):
        branch = scan.branches.at(line.directive.start)
        if line.header == HIP_RUNTIME and (
            not branch or any(names_amd(arm.condition) for arm in branch.chain)
        ):
            return True
        if line.is_quoted:
            break
    return False


def _top(scan: Scan) -> int:
    """After the leading comments, and inside an include guard."""
    tokens = scan.tokens
    token = tokens.after(-1)
    if guard := _guard_lines(scan, token):
        line_break = NEWLINE.match(scan.data, scan.directives[guard - 1].end)
        return line_break.end() if line_break else 0
    offset = tokens.start(token)
    line_start = max(scan.data.rfind(b"\n", 0, offset), scan.data.rfind(b"\r", 0, offset)) + 1
    return line_start if not scan.data[line_start:offset].strip() and tokens.at(line_start - 1) < token else 0


def _guard_lines(scan: Scan, first_token: int) -> int:
    """How many directives open an include guard."""
    lines, text = scan.directives, scan.tokens.text
    if not lines or lines[0].token != first_token:
        return 0
    if lines[0].name == b"pragma":
        return int(text(lines[0].first) == b"once")
    is_test_and_definition = [line.name for line in lines[:2]] == [b"ifndef", b"define"]
    if not is_test_and_definition or text(lines[0].first) != text(lines[1].first):
        return 0
    return 2 if scan.branches.all[0].end == lines[-1].start and is_header(scan.filename) else 0


def _insert(scan: Scan, offset: int, lines: list[str], *, goes_first: bool = False) -> None:
    line_break = NEWLINE.search(scan.data, offset) or NEWLINE.search(scan.data)
    newline = line_break[0] if line_break else b"\n"
    text = newline.join(map(str.encode, lines)) + newline
    scan.replacements.insert(0 if goes_first else len(scan.replacements), (offset, offset, text))
