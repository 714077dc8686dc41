"""Follows a constant to the enumerator that it holds."""

import re
from functools import cache
from typing import Any

from clang.cindex import CursorKind

from hipify_dnn._syntax.branches import Branch, Branches
from hipify_dnn._syntax.directives import find_directives
from hipify_dnn._syntax.lexer import lex
from hipify_dnn._typecheck.cursors import Place, bare, kind_of, place_at, place_of, real_path, text_of
from hipify_dnn._typecheck.facts import Constant

_CLASSES = (CursorKind.CLASS_DECL, CursorKind.STRUCT_DECL, CursorKind.CLASS_TEMPLATE)
_MAX_STEPS = 16


def constant_of(reference: Any, use: Place) -> Constant | None:
    """A fixed value may be written into the translation, so it must hold for every build."""
    is_fixed = True
    for _ in range(_MAX_STEPS):
        variable, place = reference.referenced, place_of(reference.location)
        if kind_of(reference) != CursorKind.DECL_REF_EXPR or variable is None or place is None:
            return None
        is_fixed = is_fixed and place.spells(variable.spelling)
        if kind_of(variable) == CursorKind.ENUM_CONSTANT_DECL:
            return Constant(variable.spelling, is_fixed)
        initializer = _initializer(variable)
        if initializer is None:
            return None
        is_fixed = is_fixed and _is_unconditional(variable, use)
        reference = bare(initializer)
    return None


def _initializer(variable: Any) -> Any:
    declared = variable.type.get_canonical()
    if kind_of(variable) != CursorKind.VAR_DECL or not declared.is_const_qualified():
        return None
    last = next(reversed(list(variable.get_children())), None)
    is_value = last is not None and kind_of(last) and last.kind.is_expression()
    return last if is_value and not declared.is_volatile_qualified() else None


def _is_unconditional(variable: Any, use: Place) -> bool:
    """Which class a member comes from can depend on a typedef, and so on the build."""
    place, end = place_of(variable.location), place_of(variable.extent.end)
    if (
        not place
        or not end
        or not place.spells(variable.spelling)
        or kind_of(variable.semantic_parent) in _CLASSES
    ):
        return False
    if b"#" in text_of(place.path)[place.offset : end.offset]:
        return False
    definition = re.compile(
        rb"(?:define\s+%s\b|\b%s\s*[={(])" % ((re.escape(variable.spelling.encode()),) * 2)
    )
    paths = {place.path, use.path}
    rivals = [Place(path, match.start()) for path in paths for match in definition.finditer(text_of(path))]
    chain = _inclusions(variable.translation_unit, place.path) - _inclusions(
        variable.translation_unit, use.path
    )
    return all(_is_built_with(other, use) for other in (*rivals, *chain))


@cache
def _inclusions(unit: Any, path: str) -> frozenset[Place]:
    """The `#include` lines that lead to a file."""
    sites: dict[str, Place] = {}
    for inclusion in unit.get_includes():
        # Only the fields that the bindings have read from this location are still valid.
        if inclusion.source:
            site = place_at(inclusion.source.name, inclusion.location.offset)
            sites.setdefault(real_path(inclusion.include.name), site)
    chain = []
    while path in sites:
        chain.append(sites.pop(path))
        path = chain[-1].path
    return frozenset(chain)


def _is_built_with(place: Place, use: Place) -> bool:
    branch = _branches(place.path).at(place.offset)
    if branch is None or (place.path == use.path and branch.contains(use.offset)):
        return True
    return _is_include_guard(branch, text_of(place.path))


def _is_include_guard(branch: Branch, text: bytes) -> bool:
    if branch.parent or len(branch.chain) > 1 or branch.condition[:2] != (b"!", b"defined"):
        return False
    name = b"".join(branch.condition[2:]).strip(b"()")
    return (
        re.compile(rb"\s*#\s*define\s+%s\b" % re.escape(name)).match(text, branch.directive.end) is not None
    )


@cache
def _branches(path: str) -> Branches:
    tokens = lex(text_of(path))
    return Branches(tokens, find_directives(tokens))
