"""Tokens from libclang, for every `#if` branch and macro body, with no header and no compiler flag."""

import re
from collections.abc import Iterator

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._syntax.clang import ParsedFile, RawTokens
from hipify_dnn._syntax.tokens import Tokens

# It ends whatever comment a file leaves open.
_ENDING = "\n\n/**/\n"
_USUAL_CAPACITY = 256 * 1024
# clang takes 24 bytes a token, so a long file is read in pieces.
_PIECE_BYTES = 64 * 1024
# clang keeps every name that it has met, so a buffer is dropped after this much text.
_LIFETIME_BYTES = 16 * 1024 * 1024
# clang recurses for each backslash-newline in a row, and 80,000 overflow a stack of 8 MB.
_SPLICES_IN_A_ROW = re.compile(rb"\\(?:[ \t\v\f]*(?:\r\n?|\n\r?)\\){64}(?=[ \t\v\f]*[\r\n])")

_idle_buffers: list["_Buffer"] = []
"""A thread takes one out while it lexes."""


def lex(data: bytes) -> Tokens:
    try:
        buffer = _idle_buffers.pop() if len(data) <= _USUAL_CAPACITY else _Buffer(len(data))
    except IndexError:
        buffer = _Buffer(_USUAL_CAPACITY)
    tokens = buffer.lex(data)
    if buffer.capacity == _USUAL_CAPACITY and buffer.bytes_lexed < _LIFETIME_BYTES:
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
        self._file = ParsedFile(" " * self._end + _ENDING)
        # libclang promises neither the layout of its tokens, nor that they come from the text as it now is.
        if self.lex(b"int x=1; // end").texts != [b"int", b"x", b"=", b"1", b";"]:
            raise HipifyError("this libclang gives wrong tokens; install libclang 18.1.1")

    def lex(self, data: bytes) -> Tokens:
        origin = self._end - len(data)
        self._file.text[origin : self._end] = _with_few_splices(data)
        self.bytes_lexed += len(data)
        return Tokens(data, self._pieces(origin))

    def _pieces(self, origin: int) -> Iterator[RawTokens]:
        size, position = self._end - origin, 0
        while position < size:
            end = min(position + _PIECE_BYTES, size)
            piece = kinds, offsets, lengths = self._file.tokenize(origin + position, origin + end, origin)
            position = offsets[-1] + lengths[-1] if offsets else size
            # The last token may be the ending, or a comment that only the ending closes.
            while offsets and offsets[-1] >= size:
                del kinds[-1], offsets[-1], lengths[-1]
            if offsets:
                lengths[-1] = min(lengths[-1], size - offsets[-1])
            yield piece


def _with_few_splices(data: bytes) -> bytes:
    """Blanks may follow a splice's backslash, so a row of splices can become one of the same length."""
    rows = 1
    while rows:
        data, rows = _SPLICES_IN_A_ROW.subn(lambda row: b"\\".ljust(len(row[0])), data)
    return data
