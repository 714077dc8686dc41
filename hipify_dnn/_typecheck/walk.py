"""Walks one file's AST for facts. It runs in a process of its own, since parsing can crash or hang."""

import os
import pickle
import re
import sys
from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from clang.cindex import CursorKind

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.vendored import is_vendored_copy
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry, Tables, load_tables
from hipify_dnn._typecheck.constants import constant_of
from hipify_dnn._typecheck.cursors import Place, kind_of, place_of, real_path, text_of
from hipify_dnn._typecheck.enum_numbers import numeric_uses
from hipify_dnn._typecheck.facts import Request, TypedFacts
from hipify_dnn._typecheck.parsing import parse

_MAX_MEMORY_BYTES = 2 << 30
_REFERENCES = (
    CursorKind.DECL_REF_EXPR,
    CursorKind.MEMBER_REF_EXPR,
    CursorKind.TYPE_REF,
    CursorKind.OVERLOADED_DECL_REF,
)
_MACRO_DEFINITION = re.compile(rb"#\s*define\b(?:\\\r?\n|[^\n])*")
_CUDNN_STYLE = ("cudnn", "CUDNN_")


def main() -> None:
    """Reads what `inspection` sends, and answers with facts by real path."""
    request: Request = pickle.load(sys.stdin.buffer)
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    try:
        unit, tables = parse(request.file, request.arguments), load_tables(map(Path, request.mappings))
        facts = _Walk(unit, tables, request.scanned, request.stand_ins).run()
    except HipifyError as error:
        facts = {request.file: TypedFacts(parse_failure=str(error))}
    pickle.dump(facts, sys.stdout.buffer)


class _Walk:
    def __init__(self, unit: Any, tables: Tables, scanned: frozenset[str], stand_ins: str) -> None:
        self._unit = unit
        self._tables = tables
        names = (unit.spelling, *(inclusion.include.name for inclusion in unit.get_includes()))
        self._own_files = {
            path
            for path in map(real_path, names)
            if not path.startswith(stand_ins) and not is_vendored_copy(path)
            if path in scanned or os.path.basename(path) not in tables
        }
        self._scanned = self._own_files & scanned
        self._renumbered = {
            STATUS_TYPE,
            *(name for name, row in tables.rows.items() if row.get("renumbered")),
        }
        self._facts: defaultdict[str, TypedFacts] = defaultdict(TypedFacts)

    def run(self) -> dict[str, TypedFacts]:
        pending = list(self._unit.cursor.get_children())
        while pending:
            cursor = pending.pop()
            if (place := place_of(cursor.location)) and place.path in self._scanned:
                self._visit(cursor, place)
                pending += cursor.get_children()
        return dict(self._facts)

    def _visit(self, cursor: Any, place: Place) -> None:
        kind = kind_of(cursor)
        for expression, enum in numeric_uses(cursor, self._renumbered):
            if at := place_of(expression.extent.start):
                self._facts[at.path].numbers[at.offset] = enum
        target = (
            cursor.referenced if kind in _REFERENCES else cursor if kind and kind.is_declaration() else None
        )
        if target is None:
            return
        name, facts = target.spelling, self._facts[place.path]
        if kind == CursorKind.DECL_REF_EXPR and self._holds_enum(target) and place.spells(name):
            facts.add_constant(place.offset, constant_of(cursor, place))
        entry = self._tables.get(name)
        if name.startswith(_CUDNN_STYLE) and self._is_own(target, entry):
            if place.spells(name):
                facts.own_uses[place.offset] = name
        elif entry and entry.library == CUDNN and kind == CursorKind.FUNCTION_DECL:
            facts.prototypes[place.offset] = name
        elif entry and entry.unsupported and kind in _REFERENCES and self._is_pasted(name, place):
            facts.pasted.setdefault(place.offset, set()).add(name)

    def _holds_enum(self, declaration: Any) -> bool:
        if kind_of(declaration) != CursorKind.VAR_DECL:
            return False
        return declaration.type.get_canonical().spelling.removeprefix("const ") in self._tables

    def _is_own(self, declaration: Any, entry: Entry | None) -> bool:
        """A C function that the project only declares is still cuDNN's, and so is a struct's tag."""
        kind, place = kind_of(declaration), place_of(declaration.canonical.location)
        if place is None or place.path not in self._own_files or kind == CursorKind.OVERLOADED_DECL_REF:
            return False
        is_prototype = kind == CursorKind.FUNCTION_DECL and not declaration.get_definition()
        return not (entry and (entry.tag_of or (is_prototype and declaration.mangled_name == entry.name)))

    def _is_pasted(self, name: str, place: Place) -> bool:
        return not place.spells(name) and name.encode() not in self._words_in_macros

    @cached_property
    def _words_in_macros(self) -> set[bytes]:
        bodies = (body for path in self._scanned for body in _MACRO_DEFINITION.findall(text_of(path)))
        return {word for body in bodies for word in re.findall(rb"\w+", body)}
