"""Tokens from libclang, for every `#if` branch and macro body, with no header and no compiler flag."""

import ctypes
import sys
from array import array
from collections.abc import Sequence
from functools import cache
from typing import Any
from zlib import crc32

from hipify_dnn._errors import HipifyError
from hipify_dnn._syntax.tokens import Tokens

_NAME = "buffer.cpp"
_ARGUMENTS = ["-x", "c++", "-std=c++17", "-nostdinc", "-undef", "-w"]
# It ends whatever comment a file leaves open.
_SEPARATOR = b"\n\n/**/\n"
# clang holds 24 bytes a token, twice, so long files are read in pieces.
_PIECE_BYTES = 256 * 1024
_LOW_BYTE = 0 if sys.byteorder == "little" else 3

_Columns = tuple["array[int]", "array[int]", "array[int]"]


def lex(sources: Sequence[bytes]) -> list[Tokens]:
    """A call into clang's parser costs more than lexing a usual file, so many files share one buffer."""
    if not sources:
        return []
    buffer = _Buffer(sources)
    read = buffer.read_array if _array_layout_holds() else buffer.read_one_by_one
    tokens = []
    for data, offset in zip(sources, buffer.offsets, strict=True):
        base = buffer.base + offset
        locations, lengths, kinds = array("I"), array("I"), array("B")
        position = 0
        while position < len(data):
            piece = read(offset + position, offset + min(position + _PIECE_BYTES, len(data)))
            if not piece[0]:
                break
            for column, more in zip((locations, lengths, kinds), piece, strict=True):
                column.extend(more)
            position = locations[-1] + lengths[-1] - base
        # The last token may be the next file's first, or a comment that never ends.
        while locations and locations[-1] >= base + len(data):
            del locations[-1], lengths[-1], kinds[-1]
        if locations:
            lengths[-1] = min(lengths[-1], base + len(data) - locations[-1])
        tokens.append(Tokens(data, locations, lengths, kinds, base))
    return tokens


class _Buffer:
    """Parsing users' text can crash or hang clang, so it is hidden in a raw string that never ends."""

    def __init__(self, sources: Sequence[bytes]) -> None:
        self._clang = clang = _bindings()
        body = _SEPARATOR.join(sources) + _SEPARATOR
        opening = b'R"%s(\n' % _unused_delimiter(body)
        self.offsets = [len(opening)]
        for data in sources[:-1]:
            self.offsets.append(self.offsets[-1] + len(data) + len(_SEPARATOR))
        self._unit = clang.Index.create().parse(_NAME, _ARGUMENTS, [(_NAME, opening + body)])
        self._file = self._unit.get_file(_NAME)
        self.base: int = self._location(0).int_data

    def _location(self, offset: int) -> Any:
        return self._clang.SourceLocation.from_offset(self._unit, self._file, offset)

    def _range(self, start: int, end: int) -> Any:
        return self._clang.SourceRange.from_locations(self._location(start), self._location(end))

    def read_array(self, start: int, end: int) -> _Columns:
        """Copies clang's token array whole, which is a hundred times as fast as its accessors."""
        library, token_type = self._clang.conf.lib, self._clang.Token
        memory, count = ctypes.POINTER(token_type)(), ctypes.c_uint()
        library.clang_tokenize(self._unit, self._range(start, end), ctypes.byref(memory), ctypes.byref(count))
        words = array("I")
        if count.value:
            words.frombytes(ctypes.string_at(memory, count.value * ctypes.sizeof(token_type)))
            library.clang_disposeTokens(self._unit, memory, count)
        stride = ctypes.sizeof(token_type) // words.itemsize
        kinds = array("B", words[0::stride].tobytes()[_LOW_BYTE :: words.itemsize])
        return words[1::stride], words[2::stride], kinds

    def read_one_by_one(self, start: int, end: int) -> _Columns:
        locations, lengths, kinds = array("I"), array("I"), array("B")
        for token in self._unit.get_tokens(extent=self._range(start, end)):
            extent = token.extent
            locations.append(self.base + extent.start.offset)
            lengths.append(extent.end.offset - extent.start.offset)
            kinds.append(token.kind.value)
        return locations, lengths, kinds


def _unused_delimiter(body: bytes) -> bytes:
    number = 0
    while b')end%x"' % number in body:
        number = crc32(body, number + 1)
    return b"end%x" % number


@cache
def _array_layout_holds() -> bool:
    """libclang does not promise the layout of a token."""
    sample = b"int x = 1; // end"
    buffer = _Buffer([sample])
    span = buffer.offsets[0], buffer.offsets[0] + len(sample)
    return buffer.read_array(*span) == buffer.read_one_by_one(*span)


@cache
def _bindings() -> Any:
    """Loaded on first use: a run that finds no CUDA never needs clang."""
    from clang import cindex

    try:
        cindex.conf.lib  # noqa: B018
    except cindex.LibclangError as error:
        raise HipifyError(f"libclang could not be loaded: {error}") from error
    return cindex
