"""Tokens from libclang, for every `#if` branch and macro body, with no header and no compiler flag."""

import re
import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._syntax.libclang import TOKEN_BYTES, Unit
from hipify_dnn._syntax.tokens import Tokens

# It ends whatever comment a file leaves open.
_ENDING = b"\n\n/**/\n"
# clang takes 24 bytes a token. A longer file gets a buffer of its own, and is read in pieces and packed.
_SHORT_BYTES = 256 * 1024
_PIECE_BYTES = 32 * 1024
# clang keeps every name that it has met, so a buffer is dropped after this much text.
_LIFETIME_BYTES = 16 * 1024 * 1024
# clang recurses for each backslash-newline in a row, and 80,000 overflow a stack of 8 MB.
_SAFE_BACKSLASHES = 2000
_SPLICES_IN_A_ROW = re.compile(rb"\\(?:[ \t\v\f]*(?:\r\n?|\n\r?)\\){64}(?=[ \t\v\f]*[\r\n])")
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
        self.capacity = capacity
        self.bytes_lexed = 0
        # One blank always stays, or clang would skip a byte-order mark at the start.
        self._end = capacity + 1
        self._unit = Unit(b" " * self._end + _ENDING)
        self._base = self._unit.base

    def lex(self, data: bytes, read: Callable[[int, int], _Columns]) -> Tokens:
        start = self._end - len(data)
        self._unit.text[start : self._end] = _with_few_splices(data)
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
        copy = memoryview(self._unit.token_array(start, end))
        words = copy.cast("I")
        stride = TOKEN_BYTES // words.itemsize
        return words[1::stride], words[2::stride], copy[_LOW_BYTE::TOKEN_BYTES]

    def read_one_by_one(self, start: int, end: int) -> _Columns:
        locations, lengths, kinds = array("I"), array("I"), array("B")
        for first, stop, kind in self._unit.tokens(start, end):
            locations.append(self._base + first)
            lengths.append(stop - first)
            kinds.append(kind)
        return memoryview(locations), memoryview(lengths), memoryview(kinds)


def _with_few_splices(data: bytes) -> bytes:
    """Blanks may follow a splice's backslash, so a row of splices can become one of the same length."""
    may_have_more = len(data) > _SAFE_BACKSLASHES and b"\\" in data and data.count(b"\\") > _SAFE_BACKSLASHES
    while may_have_more:
        data, rows = _SPLICES_IN_A_ROW.subn(lambda row: b"\\".ljust(len(row[0])), data)
        may_have_more = rows > 0
    return data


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
