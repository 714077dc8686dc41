"""Rewrites `#include` lines, and adds the ones that other rules asked for."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hipify_dnn._changes import Problem
from hipify_dnn._languages import is_header, may_be_c
from hipify_dnn._patterns import lazy_regex
from hipify_dnn._rules.names import BEHAVIOUR_DIFFERS, unsupported_rule, unsupported_texts
from hipify_dnn._scan import DEVICE_FUNCTION, HIP_MARK, Scan
from hipify_dnn._search import Mark
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._syntax.directives import Directive, Include, read_header_name, read_include
from hipify_dnn._syntax.tokens import NEWLINE
from hipify_dnn._tables import Entry

HIP_RUNTIME = "hip/hip_runtime.h"

_HAS_INCLUDE = Mark(b"__has_include", rb"__has_include(?:_next)?\s*\(")
_INSTALL_FOLDER = lazy_regex(r"^.*\b(?:cuda|cudnn)[\w.-]*/(?:include/)?(?=cu[\w.]+$)")
_INCLUDES = (b"include", b"include_next", b"import")


_Rewritten = dict[Directive, str]
"""The includes that name one of NVIDIA's headers, each with the header that it will name."""


class _Line(NamedTuple):
    """An `#include` as it will be after the translation."""

    directive: Directive
    header: str
    is_quoted: bool
    is_rewritten: bool


def translate_includes(scan: Scan) -> None:
    rewritten: _Rewritten = {}
    for directive in _lines_with_names(scan):
        include = read_include(scan.tokens, directive) if directive.name in _INCLUDES else None
        if include and (entry := _translate(scan, include)):
            _add_lines_before(scan, directive, entry)
            rewritten[directive] = entry.target or include.header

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


def _lines_with_names(scan: Scan) -> Iterator[Directive]:
    """The directives in which the byte search found something. Most include none of NVIDIA's headers."""
    starts, position = scan.hits.get(None, ()), 0
    for directive in scan.directives:
        position = bisect_left(starts, directive.start, position)
        if position < len(starts) and starts[position] < directive.end:
            yield directive


def _lines(scan: Scan, rewritten: _Rewritten) -> Iterator[_Line]:
    for directive in scan.directives:
        if directive in rewritten:
            yield _Line(directive, rewritten[directive], is_quoted=False, is_rewritten=True)
        elif directive.name in _INCLUDES and (include := read_include(scan.tokens, directive)):
            yield _Line(directive, include.header, include.is_quoted, is_rewritten=False)


def _translate(scan: Scan, include: Include) -> Entry | None:
    """The header's entry, if it was rewritten. A header from an install folder may come with that folder."""
    name = include.header
    if name not in scan.vocabulary.headers and "/cu" in name:
        name = _INSTALL_FOLDER.sub("", name)
    if name not in scan.vocabulary.headers or include.start in scan.untouched:
        return None
    may_be_own = include.is_quoted or name != include.header
    if may_be_own and scan.is_own_header(include.header):
        return None
    if name == "cublas.h" and scan.names_second_cublas_api:
        name = "cublas_v2.h"
    entry = scan.vocabulary.tables[name]
    if entry.unsupported or entry.target is None:
        rule = unsupported_rule(entry)
        scan.problems.append(Problem(include.start, include.end, rule, name, *unsupported_texts(entry)))
        return None
    if entry.warning:
        message = f"{name}: {entry.warning}"
        scan.problems.append(
            Problem(include.start, include.end, BEHAVIOUR_DIFFERS, name, message, entry.instead)
        )
    if entry.target != include.header:
        scan.replacements.append((include.start, include.end, entry.target.encode()))
    return entry


def translate_other_header_names(scan: Scan) -> None:
    """In `__has_include(<name>)`, and in a macro for an `#include`. `curand.h` holds a function's name."""
    tokens = scan.tokens
    firsts = (
        [tokens.after(tokens.after(test)) for test in scan.words(_HAS_INCLUDE)]
        if _HAS_INCLUDE in scan.hits
        else []
    )
    if b"define" in [line.name for line in scan.directives]:
        firsts += _header_macro_bodies(scan)
    for first in firsts:
        if first < len(tokens) and (include := read_header_name(tokens, first)):
            scan.claimed.update(range(first, tokens.at(include.end) + 1))
            _translate(scan, include)


def _header_macro_bodies(scan: Scan) -> Iterator[int]:
    """A string may be a message, so it counts only if this file includes it."""
    text = scan.tokens.text
    included = cache(lambda: {text(line.first) for line in scan.directives if line.name in _INCLUDES})
    for line in _lines_with_names(scan):
        if line.name == b"define":
            body = scan.tokens.after(line.first)
            if body < line.stop and (text(body) == b"<" or text(line.first) in included()):
                yield body


def _add_lines_before(scan: Scan, directive: Directive, entry: Entry) -> None:
    wanted = [*entry.before, *([f"#include <{entry.needs}>"] if entry.needs else [])]
    if scan.settings.plain and "before_in_c" in entry.plain_details and may_be_c(scan.filename):
        wanted += entry.plain_details["before_in_c"]
    # A header that keeps its name is met again by a second run.
    above = (
        scan.data[max(0, directive.start - 1000) : directive.start].rstrip().splitlines() if wanted else []
    )
    if [line.strip().decode("latin-1") for line in above[-len(wanted) :]] != wanted:
        _insert(scan, directive.start, wanted)
    offsets = scan.needs.get(entry.needs)
    if offsets and _covers(scan, directive, min(offsets), max(offsets)):
        del scan.needs[entry.needs]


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


def _starts_with_runtime(scan: Scan, rewritten: _Rewritten) -> bool:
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
    if [line.name for line in lines[:2]] != [b"ifndef", b"define"] or text(lines[0].first) != text(
        lines[1].first
    ):
        return 0
    return 2 if scan.branches.all[0].end == lines[-1].start and is_header(scan.filename) else 0


def _insert(scan: Scan, offset: int, lines: list[str], *, goes_first: bool = False) -> None:
    if lines:
        line_break = NEWLINE.search(scan.data, offset) or NEWLINE.search(scan.data)
        newline = line_break[0] if line_break else b"\n"
        text = b"".join(line.encode() + newline for line in lines)
        scan.replacements.insert(0 if goes_first else len(scan.replacements), (offset, offset, text))
