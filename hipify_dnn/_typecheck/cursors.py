"""What libclang's Python bindings do not tell about a cursor."""

import ctypes
import os
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from clang.cindex import Cursor, CursorKind, File, SourceLocation, c_object_p, conf

from hipify_dnn._core.encoding import detect_encoding
from hipify_dnn._core.text import Text

_WRAPPERS = (CursorKind.UNEXPOSED_EXPR, CursorKind.PAREN_EXPR, CursorKind.INIT_LIST_EXPR)
_SPAN_FILES = (CursorKind.TRANSLATION_UNIT, CursorKind.NAMESPACE, CursorKind.LINKAGE_SPEC)


class Place(NamedTuple):
    path: str
    offset: int
    """Counted after any byte-order mark, as the translator's offsets are."""

    def spells(self, name: str) -> bool:
        return text_of(self.path).data.startswith(name.encode(), self.offset)


def place_of(location: SourceLocation) -> Place | None:
    """In a macro's argument, the argument; in its body, the macro's use."""
    file, offset = c_object_p(), ctypes.c_uint()
    get = _function("clang_getFileLocation", None, SourceLocation, *[ctypes.c_void_p] * 4)
    get(location, ctypes.byref(file), None, None, ctypes.byref(offset))
    if not file:
        return None
    path = real_path(File(file).name)
    return Place(path, offset.value - len(_mark_of(path)))


@cache
def real_path(name: str) -> str:
    return os.path.realpath(name)


@cache
def text_of(path: str) -> Text:
    return Text(path, Path(path).read_bytes().removeprefix(_mark_of(path)))


@cache
def _mark_of(path: str) -> bytes:
    encoding = detect_encoding(Path(path).read_bytes())
    return encoding.mark if encoding else b""


def kind_of(cursor: Cursor) -> CursorKind | None:
    """None for the kinds that libclang's Python bindings do not list."""
    try:
        return cursor.kind
    except ValueError:
        return None


def descendants(root: Cursor, is_wanted: Callable[[str], bool]) -> Iterator[Cursor]:
    """Skips the declarations at namespace scope whose file is not wanted."""
    pending = [root]
    while pending:
        cursor = pending.pop()
        yield cursor
        children = cursor.get_children()
        if kind_of(cursor) in _SPAN_FILES:
            children = (it for it in children if (place := place_of(it.location)) and is_wanted(place.path))
        pending += children


def bare(expression: Cursor) -> Cursor:
    """Without brackets and implicit conversions."""
    while kind_of(expression) in _WRAPPERS and len(children := list(expression.get_children())) == 1:
        expression = children[0]
    return expression


def candidates_of(overloaded: Cursor) -> list[Cursor]:
    """What a name in a template or a `using` declaration may refer to."""
    count = conf.lib.clang_getNumOverloadedDecls(overloaded)
    return [conf.lib.clang_getOverloadedDecl(overloaded, number) for number in range(count)]


def function_of(call: Cursor) -> Cursor | None:
    """In a template, the call is not resolved yet; it is known if the name has one meaning."""
    callee = next(call.get_children(), None)
    function = bare(callee).referenced if callee else None
    if function and kind_of(function) == CursorKind.OVERLOADED_DECL_REF:
        candidates = candidates_of(function)
        return candidates[0] if len(candidates) == 1 else None
    return function


def integer_value(expression: Cursor) -> int:
    result = _function("clang_Cursor_Evaluate", ctypes.c_void_p, Cursor)(expression)
    if not result:
        return 0
    value: int = _function("clang_EvalResult_getAsLongLong", ctypes.c_longlong, ctypes.c_void_p)(result)
    _function("clang_EvalResult_dispose", None, ctypes.c_void_p)(result)
    return value


@cache
def _function(name: str, result: type | None, *parameters: type) -> Callable[..., Any]:
    return ctypes.CFUNCTYPE(result, *parameters)((name, conf.lib))
