"""Gives NVIDIA's headers ROCm's names."""

from collections.abc import Iterator

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS
from hipify_dnn._syntax.branches import Branch
from hipify_dnn._syntax.calls import is_called
from hipify_dnn._syntax.directives import INCLUDES, HeaderName, read_header_name
from hipify_dnn._tables import unsupported_texts
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.headers import header_entry
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.rules.names import unsupported_kind
from hipify_dnn._translate.unit import Unit, per_unit


@on_file(Phase.EDIT)
def translate_includes(unit: Unit) -> Changes:
    for line, header in unit.directives.includes:
        if not _is_optional(unit, header, unit.branch_at(line.token)):
            yield from _translate(unit, header)


@on_file(Phase.FIND)
def translate_other_header_names(unit: Unit) -> Changes:
    """In `__has_include(<name>)`, and in a macro for an `#include`. `curand.h` holds a function's name."""
    tests = unit.occurrences((b"__has_include", b"__has_include_next"))
    for first in (*_header_macro_bodies(unit), *(test + 2 for test in tests if is_called(unit.tokens, test))):
        if header := read_header_name(unit.tokens, first):
            yield Claim(range(first, unit.tokens.at(header.end) + 1))
            branch = unit.branch_at(first)
            if branch and first in branch.directive.operands and _is_optional(unit, header, branch):
                yield from _switch_off(unit, first - 2, header)
            else:
                yield from _translate(unit, header)


def _is_optional(unit: Unit, header: HeaderName, branch: Branch | None) -> bool:
    """Whether ROCm lacks it, and the branch is `#if __has_include` of it, with no `#error` in its place."""
    tests = b"".join(branch.condition).split(b"&&") if branch and b"||" not in branch.condition else []
    if not branch or b"__has_include(<%s>)" % header.text.encode() not in tests:
        return False
    entry = header_entry(unit, header)
    return bool(entry and entry.unsupported) and id(branch.chain) not in _chains_with_errors(unit)


@per_unit
def _chains_with_errors(unit: Unit) -> set[int]:
    branches = (unit.branch_at(line.token) for line in unit.directives.all if line.name == b"error")
    return {id(branch.chain) for branch in branches if branch}


def _switch_off(unit: Unit, test: int, header: HeaderName) -> Changes:
    """NVIDIA's header may be installed beside ROCm."""
    if unit.tokens.words(range(test - 2, test)) != [b"0", b"&&"]:
        yield Replacement.insertion(unit.tokens.starts[test], b"0 && ")
    message = f"{header.text} cannot be ported, so the program is built as if it were not installed."
    help = "Check that the program does without it."
    yield unit.text.finding(header.start, header.end, BEHAVIOUR_DIFFERS, header.text, message, help)


def _header_macro_bodies(unit: Unit) -> Iterator[int]:
    """A string may be a message, so it counts only if this file includes it."""
    text = unit.tokens.text
    included = {text(line.token + 2) for line in unit.directives.all if line.name in INCLUDES}
    for macro in unit.directives.macros.values():
        if macro.body and macro.params is None and (text(macro.body[0]) == b"<" or macro.name in included):
            yield macro.body[0]


def _translate(unit: Unit, header: HeaderName) -> Changes:
    entry = header_entry(unit, header)
    if entry is None:
        return
    if entry.unsupported or entry.target is None:
        yield unit.text.finding(
            header.start, header.end, unsupported_kind(entry), entry.name, *unsupported_texts(entry)
        )
        return
    if entry.error:
        message = f"{entry.name}: {entry.error}"
        yield unit.text.finding(
            header.start, header.end, unsupported_kind(entry), entry.name, message, entry.instead
        )
    elif entry.warning:
        message = f"{entry.name}: {entry.warning}"
        yield unit.text.finding(
            header.start, header.end, BEHAVIOUR_DIFFERS, entry.name, message, entry.instead
        )
    if entry.target != header.text:
        yield Replacement(header.start, header.end, entry.target.encode())
