"""Tokens from libclang, for every `#if` branch and macro body, with no header and no compiler flag."""

import atexit
import ctypes
import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from ctypes import byref
from functools import cache, partial
from typing import Any

from hipify_dnn._errors import HipifyError
from hipify_dnn._patterns import lazy_regex
from hipify_dnn._syntax.tokens import Tokens

_NAME = "buffer.cpp"
_ARGUMENTS = ["-x", "c++", "-std=c++17", "-nostdinc", "-undef", "-w"]
# It ends whatever comment a file leaves open.
_ENDING = b"\n\n/**/\n"
# clang takes 24 bytes a token. A longer file gets a buffer of its own, and is read in pieces and packed.
_SHORT_BYTES = 256 * 1024
_PIECE_BYTES = 32 * 1024
# clang keeps every name that it has met, so a buffer is dropped after this much text.
_LIFETIME_BYTES = 16 * 1024 * 1024
# clang recurses for each backslash-newline in a row, and 80,000 overflow a stack of 8 MB.
_SAFE_BACKSLASHES = 2000
_SPLICES_IN_A_ROW = lazy_regex(rb"\\(?:[ \t\v\f]*(?:\r\n?|\n\r?)\\){64}(?=[ \t\v\f]*[\r\n])")
_LOW_BYTE = 0 if sys.byteorder == "little" else 3

_Columns = tuple[memoryview, memoryview, memoryview]
"""Locations, lengths and kinds."""

_idle_buffers: list["_Buffer"] = []
"""A thread takes one out while it lexes."""


def load_clang() -> None:
    """Before a fork, so that each process need not. A failure shows again when a file is lexed."""
    with suppress(HipifyError):
        _array_layout_holds()


def lex(data: bytes) -> Tokens:
    is_fast = _array_layout_holds()
    try:
        buffer = _idle_buffers.pop() if len(data) <= _SHORT_BYTES else _Buffer(len(data))
    except IndexError:
        buffer = _Buffer(_SHORT_BYTES)
    tokens = buffer.lex(data, buffer.read_array if is_fast else buffer.read_one_by_one)
    if buffer.capacity == _SHORT_BYTES and buffer.bytes_lexed < _LIFETIME_BYTES:
        _idle_buffers.append(buffer)
    return tokens


class _Buffer:
    """A file of blanks that clang has parsed. Users' text is copied over its end, and only tokenized.

    Parsing that text could crash or hang clang, and a call into the parser takes as long as lexing 200 kB.
    """

    def __init__(self, capacity: int) -> None:
        self._clang = clang = _bindings()
        self.capacity = capacity
        self.bytes_lexed = 0
        # One blank always stays, or clang would skip a byte-order mark at the start.
        self._end = capacity + 1
        self._unit = clang.Index.create().parse(_NAME, _ARGUMENTS, [(_NAME, b" " * self._end + _ENDING)])
        self._file = self._unit.get_file(_NAME)
        self._text = _contents_of(self._unit, self._file)
        self._base: int = self._location(0).int_data
        self._span = self._range(0, 0)
        self._token_bytes = ctypes.sizeof(clang.Token)
        self._memory, self._count = memory, count = ctypes.c_void_p(), ctypes.c_uint()
        # The bindings' own wrappers would check and convert these arguments for every file.
        library, unit = clang.conf.lib, self._unit.obj
        self._tokenize = partial(library["clang_tokenize"], unit, self._span, byref(memory), byref(count))
        self._dispose = partial(library["clang_disposeTokens"], unit, memory, count)

    def lex(self, data: bytes, read: Callable[[int, int], _Columns]) -> Tokens:
        start = self._end - len(data)
        self._text[start : self._end] = _with_few_splices(data)
        self.bytes_lexed += len(data)
        is_short = len(data) <= _SHORT_BYTES
        locations, lengths, kinds = read(start, self._end) if is_short else self._read_in_pieces(read, start)
        # The last token may be the ending, or a comment that only the ending closes.
        count, end = len(locations), self._base + self._end
        while count and locations[count - 1] >= end:
            count -= 1
        if count:
            lengths[count - 1] = min(lengths[count - 1], end - locations[count - 1])
        return Tokens(data, locations[:count], lengths[:count], kinds[:count], self._base + start)

    def _read_in_pieces(self, read: Callable[[int, int], _Columns], start: int) -> _Columns:
        columns = locations, lengths, kinds = array("I"), array("I"), array("B")
        while start < self._end and (piece := read(start, min(start + _PIECE_BYTES, self._end)))[0]:
            for column, more in zip(columns, piece, strict=True):
                column.frombytes(more.tobytes())
            start = locations[-1] + lengths[-1] - self._base
        # Only a file of very many tokens gains much, and its tokens are short.
        with suppress(OverflowError):
            lengths = array("B", lengths)
        return memoryview(locations), memoryview(lengths), memoryview(kinds)

    def read_array(self, start: int, end: int) -> _Columns:
        """Copies clang's token array whole, which is a hundred times as fast as its accessors."""
        self._span.begin_int_data, self._span.end_int_data = self._base + start, self._base + end
        self._tokenize()
        size = self._token_bytes
        copy = memoryview(_copy_to_bytearray(self._memory, self._count.value * size))
        self._dispose()
        words = copy.cast("I")
        stride = size // words.itemsize
        return words[1::stride], words[2::stride], copy[_LOW_BYTE::size]

    def read_one_by_one(self, start: int, end: int) -> _Columns:
        locations, lengths, kinds = array("I"), array("I"), array("B")
        for token in self._unit.get_tokens(extent=self._range(start, end)):
            extent = token.extent
            locations.append(self._base + extent.start.offset)
            lengths.append(extent.end.offset - extent.start.offset)
            kinds.append(token.kind.value)
        return memoryview(locations), memoryview(lengths), memoryview(kinds)

    def _location(self, offset: int) -> Any:
        return self._clang.SourceLocation.from_offset(self._unit, self._file, offset)

    def _range(self, start: int, end: int) -> Any:
        return self._clang.SourceRange.from_locations(self._location(start), self._location(end))


def _with_few_splices(data: bytes) -> bytes:
    """Blanks may follow a splice's backslash, so a row of splices can become one of the same length."""
    may_have_more = len(data) > _SAFE_BACKSLASHES and b"\\" in data and data.count(b"\\") > _SAFE_BACKSLASHES
    while may_have_more:
        data, rows = _SPLICES_IN_A_ROW.subn(lambda row: b"\\".ljust(len(row[0])), data)
        may_have_more = rows > 0
    return data


_copy_to_bytearray = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.c_void_p, ctypes.c_ssize_t)(
    ("PyByteArray_FromStringAndSize", ctypes.pythonapi)
)


def _contents_of(unit: Any, file: Any) -> memoryview:
    """clang's own copy of the file, which lives as long as the unit. The bindings lack this call."""
    get_contents, size = _bindings().conf.lib["clang_getFileContents"], ctypes.c_size_t()
    get_contents.restype = ctypes.c_void_p
    address = get_contents(unit, file, byref(size))
    return memoryview((ctypes.c_char * size.value).from_address(address)).cast("B")


@cache
def _array_layout_holds() -> bool:
    """libclang promises neither the layout of its tokens, nor that they come from the text as it now is."""
    buffer = _Buffer(_SHORT_BYTES)
    reads = buffer.read_array, buffer.read_one_by_one
    fast, slow = (buffer.lex(b"int x = 1; // end", read) for read in reads)
    if list(slow.lengths) != [3, 1, 1, 1, 1, 6]:
        raise HipifyError("this libclang gives wrong tokens; install libclang 18.1.1")
    _idle_buffers.append(buffer)
    return (fast.locations, fast.lengths, fast.kinds) == (slow.locations, slow.lengths, slow.kinds)


@cache
def _bindings() -> Any:
    """Loaded on first use: a run that finds no CUDA never needs clang."""
    from clang import cindex

    try:
        cindex.conf.lib  # noqa: B018
    except cindex.LibclangError as error:
        raise HipifyError(f"libclang could not be loaded: {error}") from error
    # At exit, the bindings could no longer free them.
    atexit.register(_idle_buffers.clear)
    return cindex
