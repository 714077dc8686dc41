"""The one module that calls libclang through ctypes, for what its Python bindings do too slowly."""

import ctypes
from array import array
from ctypes import POINTER, byref, c_size_t, c_uint, c_void_p
from itertools import repeat
from operator import sub
from typing import NamedTuple

from clang import cindex

from hipify_dnn._core.errors import HipifyError

_NAME = "buffer.cpp"
_ARGUMENTS = ("-x", "c++", "-std=c++17", "-nostdinc", "-undef", "-w")
_TOKEN_BYTES = ctypes.sizeof(cindex.Token)


class RawTokens(NamedTuple):
    kinds: bytearray
    offsets: list[int]
    lengths: list[int]


class ParsedFile:
    def __init__(self, text: str) -> None:
        try:
            self._unit = cindex.Index.create().parse(_NAME, _ARGUMENTS, [(_NAME, text)])
        except (cindex.LibclangError, cindex.TranslationUnitLoadError) as error:
            raise HipifyError(f"libclang could not be started: {error}") from error
        self._file, size = self._unit.get_file(_NAME), c_size_t()
        get_contents = cindex.conf.lib.clang_getFileContents
        get_contents.restype = c_void_p
        address = get_contents(self._unit, self._file, byref(size))
        self.text = memoryview((ctypes.c_char * size.value).from_address(address)).cast("B")
        """clang's own copy, which lives as long as this object."""

    def tokenize(self, start: int, end: int, origin: int) -> RawTokens:
        """The tokens that start in a range, with offsets from `origin`.

        It copies clang's private array, which is a hundred times as fast as asking for each token.
        """
        first, last = (cindex.SourceLocation.from_offset(self._unit, self._file, it) for it in (start, end))
        extent = cindex.SourceRange.from_locations(first, last)
        memory, count = POINTER(cindex.Token)(), c_uint()
        cindex.conf.lib.clang_tokenize(self._unit, extent, byref(memory), byref(count))
        words = array("I", ctypes.string_at(memory, count.value * _TOKEN_BYTES))
        cindex.conf.lib.clang_disposeTokens(self._unit, memory, count)
        stride, base = _TOKEN_BYTES // words.itemsize, first.int_data - start + origin
        offsets = list(map(sub, words[1::stride], repeat(base)))
        return RawTokens(bytearray(words[::stride].tolist()), offsets, words[2::stride].tolist())
