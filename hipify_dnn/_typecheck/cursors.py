"""What libclang's Python bindings do not tell about a cursor."""

import ctypes
import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from clang.cindex import Cursor, CursorKind, File, SourceLocation, c_object_p, conf

from hipify_dnn._core.encoding import detect_encoding

_WRAPPERS = (CursorKind.UNEXPOSED_EXPR, CursorKind.PAREN_EXPR, CursorKind.INIT_LIST_EXPR)


class Place(NamedTuple):
    path: str
    offset: int
    """Counted after any byte-order mark, as the tokens' offsets are."""

    def spells(self, name: str) -> bool:
        return text_of(self.path).startswith(name.encode(), self.offset)


def place_of(location: Any) -> Place | None:
    """In a macro's argument, the argument; in its body, the macro's use. `location` is always the use."""
    file, offset = c_object_p(), ctypes.c_uint()
    get = _function("clang_getFileLocation", None, SourceLocation, *[ctypes.c_void_p] * 4)
    get(location, ctypes.byref(file), None, None, ctypes.byref(offset))
    return place_at(File(file).name, offset.value) if file else None


def place_at(name: str, offset: int) -> Place:
    path = real_path(name)
    return Place(path, offset - (len(contents(path)) - len(text_of(path))))


@cache
def real_path(name: str) -> str:
    return os.path.realpath(name)


@cache
def contents(path: str) -> bytes:
    return Path(path).read_bytes()


@cache
def text_of(path: str) -> bytes:
    encoding = detect_encoding(contents(path))
    return contents(path).removeprefix(encoding.mark if encoding else b"")


def kind_of(cursor: Any) -> Any:
    """None for the kinds that libclang's Python bindings do not list."""
    try:
        return cursor.kind
    except ValueError:
        return None


def bare(expression: Any) -> Any:
    """Without brackets and implicit conversions."""
    while kind_of(expression) in _WRAPPERS and len(children := list(expression.get_children())) == 1:
        expression = children[0]
    return expression


def integer_value(expression: Any) -> int:
    result = _function("clang_Cursor_Evaluate", ctypes.c_void_p, Cursor)(expression)
    if not result:
        return 0
    value: int = _function("clang_EvalResult_getAsLongLong", ctypes.c_longlong, ctypes.c_void_p)(result)
    _function("clang_EvalResult_dispose", None, ctypes.c_void_p)(result)
    return value


@cache
def _function(name: str, result: Any, *parameters: Any) -> Any:
    function = getattr(conf.lib, name)
    function.restype, function.argtypes = result, parameters
    return function
