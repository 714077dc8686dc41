"""Parses one file with libclang, and says whether its AST can be trusted."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, TranslationUnitLoadError

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._tables import CUDNN, Entry, Tables
from hipify_dnn._typecheck.cursors import descendants, kind_of, place_of, real_path
from hipify_dnn._typecheck.headers import OWN_HEADERS
from hipify_dnn._typecheck.messages import Request
from hipify_dnn._typecheck.stand_ins import EVERY_VERSION

_LENIENCE = ("-w", "-ferror-limit=0", "-fno-spell-checking", "-Wno-everything")
_DEVICE_ATTRIBUTES = (CursorKind.CUDADEVICE_ATTR, CursorKind.CUDAGLOBAL_ATTR)
_FUNCTIONS = (
    CursorKind.FUNCTION_DECL,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.CXX_METHOD,
    CursorKind.CONSTRUCTOR,
    CursorKind.DESTRUCTOR,
    CursorKind.CONVERSION_FUNCTION,
)
_LAUNCH_BRACKETS = re.compile(rb"operator\s*[<>]{2}|(?P<brackets>< *< *<|> *> *>)")
# nvcc lets these pass, and clang goes on as if the keyword were there.
_MISSING_KEYWORD = re.compile(r"use 'template' keyword|missing 'typename'")
_MISSING_DECLARATION = re.compile(r"undeclared identifier|unknown type name")


def parse(request: Request, tables: Tables) -> TranslationUnit:
    """Raises if the file has an error that neither our headers nor nvcc's dialect explain."""
    unit = _parse(request.file, request.arguments, [])
    errors = _Errors(unit, request, tables).that_count()
    rewritten = list(
        _with_joined_launches({error.location.file.name for error in errors if error.location.file})
    )
    # Not at the first try, since a project may define for itself what its version of cuDNN lacks.
    versions = (entry.versions for error in errors for entry in _named_in(error, tables))
    macros = (
        [f"-D{EVERY_VERSION}"] if any(request.settings.version.major not in it for it in versions) else []
    )
    if rewritten or macros:
        unit = _parse(request.file, [*request.arguments, *macros], rewritten)
        errors = _Errors(unit, request, tables).that_count()
    if errors:
        place = errors[0].location
        where = f"{Path(place.file.name).name}:{place.line}: " if place.file else ""
        raise HipifyError(where + errors[0].spelling)
    return unit


def _parse(file: str, arguments: Sequence[str], rewritten: list[tuple[str, bytes]]) -> TranslationUnit:
    try:
        return Index.create().parse(file, [*arguments, *_LENIENCE], rewritten)
    except TranslationUnitLoadError as error:
        raise HipifyError("clang refused the file or its flags") from error


def _with_joined_launches(files: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    """nvcc takes `<< <` for `<<<`, and clang does not. Moving the blanks behind it keeps all offsets."""

    def join(match: re.Match[bytes]) -> bytes:
        return b"".join(match[0].split()).ljust(len(match[0])) if match["brackets"] else match[0]

    for file in filter(os.path.isfile, files):
        data = Path(file).read_bytes()
        if (joined := _LAUNCH_BRACKETS.sub(join, data)) != data:
            yield file, joined


def _named_in(error: Diagnostic, tables: Tables) -> Iterator[Entry]:
    return (tables[word] for word in re.findall(r"\w+", error.spelling) if word in tables)


class _Errors:
    """clang recovers from an error, and keeps the code round it in the AST."""

    def __init__(self, unit: TranslationUnit, request: Request, tables: Tables) -> None:
        self._unit = unit
        self._request = request
        self._tables = tables

    def that_count(self) -> list[Diagnostic]:
        errors = [it for it in self._unit.diagnostics if it.severity >= Diagnostic.Error]
        return [error for error in errors if not self._is_harmless(error)]

    def _is_harmless(self, error: Diagnostic) -> bool:
        location = error.location
        if error.severity == Diagnostic.Fatal or not location.file:
            return False
        path = real_path(location.file.name)
        return (
            location.is_in_system_header
            or path.startswith(self._nvidia_folders)
            or _MISSING_KEYWORD.match(error.spelling) is not None
            or self._is_about_loose_types(error)
            or any(start <= location.offset < end for start, end in self._device_code.get(path, ()))
        )

    def _is_about_loose_types(self, error: Diagnostic) -> bool:
        """Such as a field that the stand-in of a struct lacks."""
        names_library = any(entry.library != CUDNN for entry in _named_in(error, self._tables))
        return names_library and not _MISSING_DECLARATION.search(error.spelling)

    @cached_property
    def _nvidia_folders(self) -> tuple[str, ...]:
        """Their headers expect nvcc's built-in functions."""
        included = (real_path(inclusion.include.name) for inclusion in self._unit.get_includes())
        runtimes = [path for path in included if os.path.basename(path) == "cuda_runtime_api.h"]
        toolkits = (os.path.dirname(path) for path in runtimes if path not in self._request.checked)
        return tuple(os.path.join(folder, "") for folder in (*toolkits, str(OWN_HEADERS)))

    @cached_property
    def _device_code(self) -> dict[str, list[tuple[int, int]]]:
        """The spans of device functions in the files with errors. They cannot call cuDNN."""
        files = {real_path(it.location.file.name) for it in self._unit.diagnostics if it.location.file}
        spans: dict[str, list[tuple[int, int]]] = {}
        for cursor in descendants(self._unit.cursor, files.__contains__):
            if _is_device_function(cursor) and place_of(cursor.location):
                start, end = cursor.extent.start, cursor.extent.end
                spans.setdefault(real_path(start.file.name), []).append((start.offset, end.offset))
        return spans


def _is_device_function(cursor: Cursor) -> bool:
    if kind_of(cursor) == CursorKind.LAMBDA_EXPR:
        return any(map(_is_device_function, cursor.type.get_declaration().get_children()))
    return kind_of(cursor) in _FUNCTIONS and any(
        kind_of(it) in _DEVICE_ATTRIBUTES for it in cursor.get_children()
    )
