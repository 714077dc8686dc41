"""Parses one file with libclang, and says whether its AST can be trusted."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from clang.cindex import CursorKind, Diagnostic, Index, TranslationUnitLoadError

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._typecheck.cursors import contents, kind_of

_LENIENCE = ("-w", "-ferror-limit=0", "-fno-spell-checking", "-Wno-everything")
_SCOPES = (CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC, CursorKind.CLASS_DECL, CursorKind.STRUCT_DECL)
# A function's extent leaves out a macro that expands to nothing, so this looks back to the code before it.
_DEVICE_MARK = re.compile(rb"__(?:global|device)__[^;{}]*\Z")
_LOOK_BACK_BYTES = 1000
# Here a kernel is a plain function, and without CUDA's headers its structs are integers.
_FROM_STAND_INS = re.compile(r"non-global function|base type '(const )?(cu|CU)\w+' \(aka '(const )?int'\)")


def parse(file: str, arguments: Sequence[str]) -> Any:
    try:
        unit = Index.create().parse(file, [*arguments, *_LENIENCE])
    except TranslationUnitLoadError as error:
        raise HipifyError("clang refused the file or its flags") from error
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error and not _is_harmless(unit, diagnostic):
            place = diagnostic.location
            where = f"{Path(place.file.name).name}:{place.line}: " if place.file else ""
            raise HipifyError(where + diagnostic.spelling)
    return unit


def _is_harmless(unit: Any, diagnostic: Any) -> bool:
    """Device code is parsed as host code, without its built-in functions. It makes no cuDNN call."""
    place = diagnostic.location
    if diagnostic.severity == Diagnostic.Fatal or not place.file:
        return False
    if place.is_in_system_header or _FROM_STAND_INS.search(diagnostic.spelling):
        return True
    return any(start <= place.offset < end for start, end in _device_functions(unit).get(place.file.name, ()))


@cache
def _device_functions(unit: Any) -> dict[str, list[tuple[int, int]]]:
    spans: dict[str, list[tuple[int, int]]] = {}
    pending = list(unit.cursor.get_children())
    while pending:
        cursor = pending.pop()
        place = cursor.location
        if not place.file or place.is_in_system_header:
            continue
        if kind_of(cursor) in (*_SCOPES, CursorKind.CLASS_TEMPLATE):
            pending += cursor.get_children()
        elif _DEVICE_MARK.search(
            contents(place.file.name), max(0, place.offset - _LOOK_BACK_BYTES), place.offset
        ):
            spans.setdefault(place.file.name, []).append(
                (cursor.extent.start.offset, cursor.extent.end.offset)
            )
    return spans
