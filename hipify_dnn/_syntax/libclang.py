"""The few calls of libclang's C API that lexing needs. Its Python bindings would add 7 ms to each run."""

import ctypes
import os
from collections.abc import Iterator
from ctypes import POINTER, Structure, byref, c_char_p, c_int, c_size_t, c_uint, c_ulong, c_void_p
from functools import cache, partial
from typing import Any

import clang

from hipify_dnn._core.errors import HipifyError


class _Location(Structure):
    _fields_ = (("pointers", c_void_p * 2), ("location", c_uint))


class _Range(Structure):
    _fields_ = (("pointers", c_void_p * 2), ("begin", c_uint), ("end", c_uint))


class _Token(Structure):
    _fields_ = (("numbers", c_uint * 4), ("pointer", c_void_p))


class _UnsavedFile(Structure):
    _fields_ = (("name", c_char_p), ("contents", c_char_p), ("length", c_ulong))


TOKEN_BYTES = ctypes.sizeof(_Token)
_NAME = b"buffer.cpp"
_ARGUMENTS = (b"-x", b"c++", b"-std=c++17", b"-nostdinc", b"-undef", b"-w")
# As in clang-c/Index.h: the result's type, then the parameters'.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "createIndex": (c_void_p, c_int, c_int),
    "disposeIndex": (None, c_void_p),
    "parseTranslationUnit": (c_void_p, c_void_p, c_char_p, c_void_p, c_int, c_void_p, c_uint, c_uint),
    "disposeTranslationUnit": (None, c_void_p),
    "getFile": (c_void_p, c_void_p, c_char_p),
    "getFileContents": (c_void_p, c_void_p, c_void_p, POINTER(c_size_t)),
    "getLocationForOffset": (_Location, c_void_p, c_void_p, c_uint),
    "getFileLocation": (None, _Location, c_void_p, c_void_p, c_void_p, POINTER(c_uint)),
    "getRange": (_Range, _Location, _Location),
    "getRangeStart": (_Location, _Range),
    "getRangeEnd": (_Location, _Range),
    "getTokenExtent": (_Range, c_void_p, _Token),
    "getTokenKind": (c_int, _Token),
}
_copy_to_bytearray = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, ctypes.c_ssize_t)(
    ("PyByteArray_FromStringAndSize", ctypes.pythonapi)
)


class Unit:
    """One file that clang has parsed."""

    _unit = None

    def __init__(self, text: bytes) -> None:
        self._library = library = _load()
        arguments, file = (c_char_p * len(_ARGUMENTS))(*_ARGUMENTS), _UnsavedFile(_NAME, text, len(text))
        self._index = library.clang_createIndex(0, 0)
        self._unit = library.clang_parseTranslationUnit(
            self._index, _NAME, arguments, len(arguments), byref(file), 1, 0
        )
        if not self._unit:
            raise HipifyError("libclang could not be started")
        self._file, size = library.clang_getFile(self._unit, _NAME), c_size_t()
        address = library.clang_getFileContents(self._unit, self._file, byref(size))
        self.text = memoryview((ctypes.c_char * size.value).from_address(address)).cast("B")
        """clang's own copy, which lives as long as the unit."""
        self.base: int = self._location(0).location
        self._span = self._range(0, 0)
        self._memory, self._count = memory, count = c_void_p(), c_uint()
        # These two have no signature, or ctypes would check and convert their arguments for every file.
        unit = c_void_p(self._unit)
        self._tokenize = partial(library.clang_tokenize, unit, self._span, byref(memory), byref(count))
        self._dispose_tokens = partial(library.clang_disposeTokens, unit, memory, count)

    def __del__(self) -> None:
        if self._unit:
            self._library.clang_disposeTranslationUnit(self._unit)
            self._library.clang_disposeIndex(self._index)

    def token_array(self, start: int, end: int) -> bytearray:
        """A copy of clang's array, whose layout is private."""
        self._span.begin, self._span.end = self.base + start, self.base + end
        self._tokenize()
        copy: bytearray = _copy_to_bytearray(self._memory, self._count.value * TOKEN_BYTES)
        self._dispose_tokens()
        return copy

    def tokens(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """The start, end and kind of each, from the public accessors."""
        library, memory, count = self._library, POINTER(_Token)(), c_uint()
        library.clang_tokenize(c_void_p(self._unit), self._range(start, end), byref(memory), byref(count))
        try:
            for token in memory[: count.value]:
                extent = library.clang_getTokenExtent(self._unit, token)
                first, stop = library.clang_getRangeStart(extent), library.clang_getRangeEnd(extent)
                yield self._offset(first), self._offset(stop), library.clang_getTokenKind(token)
        finally:
            library.clang_disposeTokens(c_void_p(self._unit), memory, count)

    def _offset(self, location: _Location) -> int:
        offset = c_uint()
        self._library.clang_getFileLocation(location, None, None, None, byref(offset))
        return offset.value

    def _location(self, offset: int) -> Any:
        return self._library.clang_getLocationForOffset(self._unit, self._file, offset)

    def _range(self, start: int, end: int) -> Any:
        return self._library.clang_getRange(self._location(start), self._location(end))


@cache
def _load() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(_library_file())
    except OSError as error:
        raise HipifyError(f"libclang could not be loaded: {error}") from error
    for name, (result, *parameters) in _SIGNATURES.items():
        function = getattr(library, f"clang_{name}")
        function.restype, function.argtypes = result, parameters
    return library


def _library_file() -> str:
    """The bindings know where it is if it is not the one in the Linux wheel."""
    in_wheel = os.path.join(clang.__path__[0], "native", "libclang.so")
    if os.path.isfile(in_wheel) and "LIBCLANG_LIBRARY_PATH" not in os.environ:
        return in_wheel
    from clang.cindex import conf

    return str(conf.get_filename())
