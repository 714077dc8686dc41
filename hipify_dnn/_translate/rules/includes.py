"""Gives NVIDIA's headers their twins' names."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from hipify_dnn._core.edits import Problem
from hipify_dnn._syntax.directives import INCLUDES, Directive, Include, read_header_name, read_include
from hipify_dnn._tables import Entry
from hipify_dnn._translate.added_includes import Rewritten, add_includes, add_lines_before
from hipify_dnn._translate.rules.names import BEHAVIOUR_DIFFERS, unsupported_rule, unsupported_texts
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

_HAS_INCLUDE = Mark(b"__has_include", rb"__has_include(?:_next)?\s*\(")
_INSTALL_FOLDER = re.compile(r"^.*\b(?:cuda|cudnn)[\w.-]*/(?:include/)?(?=cu[\w.]+$)")


def translate_includes(scan: Scan) -> None:
    rewritten: Rewritten = {}
    for directive in _lines_with_names(scan, INCLUDES):
        include = read_include(scan.tokens, directive)
        if include and (entry := _translate(scan, include)):
            add_lines_before(scan, directive, entry)
            rewritten[directive] = entry.target or include.header
    add_includes(scan, rewritten)


def translate_other_header_names(scan: Scan) -> None:
    """In `__has_include(<name>)`, and in a macro for an `#include`. `curand.h` holds a function's name."""
    tokens = scan.tokens
    firsts = list(_header_macro_bodies(scan))
    if _HAS_INCLUDE in scan.hits:
        firsts += (tokens.after(tokens.after(test)) for test in scan.words(_HAS_INCLUDE))
    for first in firsts:
        if first < len(tokens) and (include := read_header_name(tokens, first)):
            scan.claimed.update(range(first, tokens.at(include.end) + 1))
            _translate(scan, include)


def _header_macro_bodies(scan: Scan) -> Iterator[int]:
    """A string may be a message, so it counts only if this file includes it."""
    text = scan.tokens.text
    included: set[bytes] | None = None
    for line in _lines_with_names(scan, (b"define",)):
        body = scan.tokens.after(line.first)
        if text(body).startswith(b'"') and included is None:
            included = {text(line.first) for line in scan.directives if line.name in INCLUDES}
        if body < line.stop and (text(body) == b"<" or text(line.first) in (included or ())):
            yield body


def _lines_with_names(scan: Scan, kinds: tuple[bytes, ...]) -> Iterator[Directive]:
    """The directives in which the byte search found something. Most include none of NVIDIA's headers."""
    starts, position = scan.hits.get(None, ()), 0
    for directive in scan.directives:
        if directive.name in kinds:
            position = bisect_left(starts, directive.start, position)
            if position < len(starts) and starts[position] < directive.end:
                yield directive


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
