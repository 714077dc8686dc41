"""What the names in cuDNN's style refer to: the project's own declarations, or cuDNN's."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from clang.cindex import Cursor, CursorKind

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import PASTED_NAME
from hipify_dnn._tables import CUDNN, unsupported_texts
from hipify_dnn._typecheck.cursors import Place, bare, candidates_of, function_of, kind_of, place_of, text_of
from hipify_dnn._typecheck.kinds import OWN_FUNCTION, OWN_PROTOTYPE
from hipify_dnn._typecheck.tree import Tree

_REFERENCES = (
    CursorKind.DECL_REF_EXPR,
    CursorKind.MEMBER_REF_EXPR,
    CursorKind.TYPE_REF,
)
_DECLARATIONS = tuple(
    kind
    for kind in CursorKind.get_all_kinds()
    if kind.is_declaration() and kind != CursorKind.USING_DECLARATION
)
_MACRO_DEFINITION = re.compile(rb"#\s*define\b(?:\\\r?\n|[^\n])*")
_CUDNN_STYLE = ("cudnn", "CUDNN_")


class Mention(NamedTuple):
    name: str
    place: Place
    is_own: bool
    is_declaration: bool


def find_mentions(tree: Tree) -> Iterator[Mention]:
    """Those of the names that are in cuDNN's style or in the tables."""
    for cursor in tree.cursors(*_REFERENCES):
        yield from _mention(tree, cursor, cursor.referenced, is_declaration=False)
    for cursor in tree.cursors(CursorKind.OVERLOADED_DECL_REF):
        for candidate in candidates_of(cursor):
            yield from _mention(tree, cursor, candidate, is_declaration=False)
    for cursor in tree.cursors(*_DECLARATIONS):
        yield from _mention(tree, cursor, cursor, is_declaration=True)


def _mention(tree: Tree, cursor: Cursor, target: Cursor | None, is_declaration: bool) -> Iterator[Mention]:
    name = target.spelling if target and kind_of(target) != CursorKind.OVERLOADED_DECL_REF else ""
    if (name.startswith(_CUDNN_STYLE) or name in tree.tables) and (place := place_of(cursor.location)):
        yield Mention(name, place, tree.is_own(target), is_declaration)


def report_prototypes(tree: Tree, mentions: list[Mention]) -> Iterator[Finding]:
    for name, place, is_own, is_declaration in mentions:
        entry = tree.entry(name)
        if is_declaration and not is_own and entry and (entry.library, entry.category) == (CUDNN, "function"):
            yield from tree.report(
                place, OWN_PROTOTYPE, name, f"{name} is declared here.", "Include cudnn.h instead."
            )


def report_own_calls(tree: Tree) -> Iterator[Finding]:
    """The translator spares only the calls that are qualified, or are in the file of the definition."""
    for call in tree.cursors(CursorKind.CALL_EXPR):
        function = function_of(call)
        entry = tree.entry(function.spelling) if function else None
        if not (
            function
            and entry
            and entry.kind == "rewrite"
            and entry.library == CUDNN
            and tree.is_own(function)
        ):
            continue
        callee, definition = bare(next(call.get_children())), function.get_definition()
        place, defined = place_of(callee.location), place_of(definition.location) if definition else None
        is_spared = callee.extent.start != callee.location or (
            place and defined and place.path == defined.path
        )
        if not is_spared and len(list(call.get_arguments())) in entry.argument_counts:
            message = f"This calls the project's own {entry.name}, but may be translated as cuDNN's."
            help = "Name its namespace in the call, or rename the function."
            yield from tree.report(place, OWN_FUNCTION, entry.name, message, help)


def report_pasted_names(tree: Tree, mentions: list[Mention]) -> Iterator[Finding]:
    """A name that a macro's body spells out is reported there already."""
    bodies = (body for path in tree.checked_files for body in _MACRO_DEFINITION.findall(text_of(path).data))
    spelt_in_macros = {word for body in bodies for word in re.findall(rb"\w+", body)}
    for name, place, is_own, is_declaration in mentions:
        entry = tree.entry(name)
        is_pasted = not place.spells(name) and name.encode() not in spelt_in_macros
        if entry and entry.unsupported and is_pasted and not is_own and not is_declaration:
            yield from tree.report(place, PASTED_NAME, name, *unsupported_texts(entry))
