"""One parsed file with its headers, as the checks see it."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator

from clang.cindex import Cursor, CursorKind, TranslationUnit

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.vendored import is_vendored_copy
from hipify_dnn._tables import CUDNN, Entry, Tables
from hipify_dnn._typecheck.cursors import Place, descendants, kind_of, place_of, real_path, text_of
from hipify_dnn._typecheck.messages import Request

_FIRST_TOKEN = re.compile(rb"\w+|.?")


class Tree:
    def __init__(self, unit: TranslationUnit, request: Request, tables: Tables) -> None:
        self.settings = request.settings
        self.tables = tables
        names = (unit.spelling, *(inclusion.include.name for inclusion in unit.get_includes()))
        self._own_files = {
            path
            for path in map(real_path, names)
            if not path.startswith(request.stand_ins) and not is_vendored_copy(path)
            if path in request.checked or os.path.basename(path) not in tables
        }
        self.checked_files = self._own_files & request.checked
        self._by_kind: defaultdict[CursorKind | None, list[Cursor]] = defaultdict(list)
        for cursor in descendants(unit.cursor, self.checked_files.__contains__):
            self._by_kind[kind_of(cursor)].append(cursor)

    def cursors(self, *kinds: CursorKind) -> Iterator[Cursor]:
        return (cursor for kind in kinds for cursor in self._by_kind[kind])

    def entry(self, name: str) -> Entry | None:
        """None also for a name that `--only` leaves alone."""
        entry = self.tables.get(name)
        return entry if entry and (entry.library == CUDNN or not self.settings.only) else None

    def is_own(self, declaration: Cursor) -> bool:
        """A C function that the project only declares is still cuDNN's, and so is a struct's tag."""
        kind, place = kind_of(declaration), place_of(declaration.canonical.location)
        if place is None or place.path not in self._own_files:
            return False
        entry = self.tables.get(declaration.spelling)
        if kind == CursorKind.FUNCTION_DECL and not declaration.get_definition():
            # C declares an unknown function where it is called. That declaration has no text.
            is_implicit = declaration.extent.start.file is None
            return not is_implicit and not (entry and declaration.mangled_name == entry.name)
        return not (entry and entry.tag_of)

    def report(
        self, place: Place | None, kind: FindingKind, symbol: str, message: str, help: str
    ) -> Iterator[Finding]:
        """A finding at the token there, if its file is being checked."""
        if place and place.path in self.checked_files:
            text = text_of(place.path)
            token = _FIRST_TOKEN.match(text.data, place.offset)
            yield text.finding(
                place.offset, token.end() if token else place.offset, kind, symbol, message, help
            )
