"""Adds the headers that rules and tables ask for, and the one that nvcc includes unasked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.languages import is_cuda_source, is_header, may_be_c
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._syntax.directives import Directive
from hipify_dnn._tables import Entry
from hipify_dnn._translate.changes import Include
from hipify_dnn._translate.headers import header_entry
from hipify_dnn._translate.unit import Unit

HIP_RUNTIME = "hip/hip_runtime.h"
OWN_OPERATORS = "hipify_dnn_own_operators.h"
"""It must come before HIP's headers."""


class _Line(NamedTuple):
    """An `#include` as it will be after the translation."""

    directive: Directive
    header: str
    is_quoted: bool = False
    entry: Entry | None = None
    """Set if it names one of NVIDIA's headers now."""

    def supplies(self, header: str) -> bool:
        return header == self.header or (self.entry is not None and header == self.entry.needs)


def added_includes(unit: Unit, requests: Iterable[Include]) -> list[Replacement]:
    lines = list(_lines(unit))
    at_top = [HIP_RUNTIME] if relies_on_nvcc(unit) and not _starts_with_runtime(unit, lines) else []
    edits = [edit for line in lines if line.entry for edit in _lines_before(unit, line.directive, line.entry)]
    needed_at: dict[str, list[int]] = {}
    for header, offset in sorted(requests):
        needed_at.setdefault(header, []).append(offset)
    for header, offsets in needed_at.items():
        covering = [line for line in lines if _covers(unit, line.directive, offsets[0], offsets[-1])]
        if header in at_top or any(line.supplies(header) for line in covering):
            continue
        if anchor := next((line.directive for line in covering if line.entry), None):
            edits.append(_insertion(unit, anchor.start, [f"#include <{header}>"]))
        else:
            at_top.insert(0 if header == OWN_OPERATORS else len(at_top), header)
    return [_insertion(unit, _top(unit), [f"#include <{it}>" for it in at_top]), *edits] if at_top else edits


def _lines(unit: Unit) -> Iterator[_Line]:
    for directive, header in unit.directives.includes:
        entry = header_entry(unit, header)
        if entry and entry.target and not entry.unsupported:
            yield _Line(directive, entry.target, entry=entry)
        else:
            yield _Line(directive, header.text, header.is_quoted)


def _lines_before(unit: Unit, directive: Directive, entry: Entry) -> Iterator[Replacement]:
    wanted = [*entry.before, *([f"#include <{entry.needs}>"] if entry.needs else [])]
    if unit.settings.plain and may_be_c(unit.path):
        wanted += entry.plain_details.before_in_c
    # A header that keeps its name is met again by a second run.
    code = "".join("".join(wanted).split()).encode()
    if not b"".join(unit.tokens.words(range(directive.token - len(code), directive.token))).endswith(code):
        yield _insertion(unit, directive.start, wanted)


def _covers(unit: Unit, directive: Directive, first: int, last: int) -> bool:
    """Whether a build that reaches these offsets has passed the directive."""
    branch = unit.branches.at(directive.start)
    return directive.start < first and (branch is None or branch.contains(last))


def relies_on_nvcc(unit: Unit) -> bool:
    """nvcc includes its runtime header unasked; hipcc does not."""
    if unit.settings.only or is_header(unit.path) or 0 in unit.untouched:
        return False
    if is_cuda_source(unit.path):
        return len(unit.tokens) > 0
    kernels = unit.occurrences([b"__global__"])
    return any(not unit.directives.at(token) and not unit.branch_at(token) for token in kernels)


def _starts_with_runtime(unit: Unit, lines: list[_Line]) -> bool:
    """The project's own headers may hold device code, so the runtime must come before them."""
    for line in lines:
        branch = unit.branches.at(line.directive.start)
        is_built = branch is None or any(names_amd(arm.condition) for arm in branch.chain)
        if line.header == HIP_RUNTIME and is_built:
            return True
        if line.is_quoted:
            break
    return False


def _top(unit: Unit) -> int:
    """After the leading comments, and inside an include guard."""
    text = unit.text
    if guard := _guard_lines(unit):
        end = unit.directives.all[guard - 1].end
        return text.line_start(text.line_of(end) + 1) if end < len(unit.data) else 0
    line_start = text.line_start(text.line_of(unit.tokens.starts[0]))
    is_in_comment = line_start > 0 and unit.tokens.end_of_text_at(line_start - 1) > line_start
    return 0 if is_in_comment or unit.data[line_start : unit.tokens.starts[0]].strip() else line_start


def _guard_lines(unit: Unit) -> int:
    """How many directives open an include guard."""
    lines, words = unit.directives.all, unit.tokens.words
    if not lines or lines[0].token != 0:
        return 0
    if lines[0].name == b"pragma":
        return int(words(lines[0].operands) == [b"once"])
    is_test_and_definition = [line.name for line in lines[:2]] == [b"ifndef", b"define"]
    if not is_test_and_definition or words(lines[0].operands) != words(lines[1].operands[:1]):
        return 0
    return 2 if unit.branches.all[0].end == lines[-1].start and is_header(unit.path) else 0


def _insertion(unit: Unit, offset: int, lines: list[str]) -> Replacement:
    newline = unit.text.newline_at(offset)
    return Replacement.insertion(offset, b"".join(line.encode() + newline for line in lines))
