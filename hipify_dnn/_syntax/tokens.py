"""A file's tokens. Comments are kept apart, so that no rule meets one."""

import re
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from operator import add

from hipify_dnn._core.spans import Span
from hipify_dnn._syntax.clang import RawTokens

# clang's CXTokenKind.
PUNCTUATION, KEYWORD, IDENTIFIER, LITERAL, _COMMENT = range(5)

SPLICE = re.compile(rb"\\[ \t\v\f]*(?:\r\n?|\n\r?)")
_LEADING_SPLICES = re.compile(rb"(?:%s)*" % SPLICE.pattern)


class Tokens:
    """A token is its index, so the next one is `token + 1`. Past either end, a token's text is empty."""

    def __init__(self, data: bytes, pieces: Iterable[RawTokens]) -> None:
        self.data = data
        self.texts: list[bytes] = []
        """Without backslash-newlines."""
        self.kinds = bytearray()
        self.starts, self.ends = array("I"), array("I")
        self.comments: list[Span] = []
        for piece in pieces:
            self._add(*piece)
        self._count = len(self.texts)
        for token in {self.at(splice.start()) for splice in SPLICE.finditer(data)} - {-1}:
            self._remove_splices(token)

    def _add(self, kinds: bytearray, starts: list[int], lengths: list[int]) -> None:
        ends, comments, index = list(map(add, starts, lengths)), [], len(kinds)
        while (index := kinds.rfind(_COMMENT, 0, index)) >= 0:
            comments.append((starts.pop(index), ends.pop(index)))
        self.comments += reversed(comments)
        data = self.data
        self.texts += [data[start:end] for start, end in zip(starts, ends, strict=True)]
        self.kinds += kinds.replace(bytes([_COMMENT]), b"")
        self.starts.fromlist(starts)
        self.ends.fromlist(ends)

    def _remove_splices(self, token: int) -> None:
        """clang counts one just before a token as part of it; we do not."""
        leading = _LEADING_SPLICES.match(self.texts[token])
        if leading and leading.end() < len(self.texts[token]):
            self.starts[token] += leading.end()
        self.texts[token] = SPLICE.sub(b"", self.texts[token])

    def __len__(self) -> int:
        return self._count

    def text(self, token: int) -> bytes:
        return self.texts[token] if 0 <= token < self._count else b""

    def words(self, tokens: range) -> list[bytes]:
        return self.texts[max(tokens.start, 0) : max(tokens.stop, 0)]

    def is_name(self, token: int) -> bool:
        """An identifier or a keyword."""
        return 0 <= token < self._count and self.kinds[token] in (IDENTIFIER, KEYWORD)

    def is_identifier(self, token: int) -> bool:
        return 0 <= token < self._count and self.kinds[token] == IDENTIFIER

    def is_literal(self, token: int) -> bool:
        return 0 <= token < self._count and self.kinds[token] == LITERAL

    def at(self, offset: int) -> int:
        """The last token that starts at or before the offset."""
        return bisect_right(self.starts, offset) - 1

    @cached_property
    def by_text(self) -> Mapping[bytes, Sequence[int]]:
        index = defaultdict(list)
        for token, text in enumerate(self.texts):
            index[text].append(token)
        return dict(index)

    def spelt(self, texts: Iterable[bytes]) -> list[int]:
        """The tokens that have one of these texts, in order."""
        return sorted(chain.from_iterable(filter(None, map(self.by_text.get, texts))))

    def has_any(self, texts: Iterable[bytes]) -> bool:
        return not self.by_text.keys().isdisjoint(texts)

    def comments_between(self, start: int, end: int) -> list[Span]:
        """Those that start in a range of bytes."""
        return self.comments[bisect_left(self.comments, (start,)) : bisect_left(self.comments, (end,))]

    def comment_text(self, start: int, end: int) -> bytes:
        """The comments in a range of bytes, in a form that code may follow."""
        pieces = []
        for first, stop in self.comments_between(start, end):
            is_block = SPLICE.sub(b"", self.data[first:stop]).startswith(b"/*")
            newline = b"\r\n" if self.data.startswith(b"\r\n", stop) else self.data[stop : stop + 1]
            pieces.append(b" " + self.data[first:stop] + (b"" if is_block else newline))
        return b"".join(pieces)

    def end_of_text_at(self, offset: int) -> int:
        """The end of the token or comment that holds this byte; the offset itself in white space."""
        token, comment = self.at(offset), bisect_left(self.comments, (offset + 1,)) - 1
        token_end = self.ends[token] if token >= 0 else 0
        return max(offset, token_end, self.comments[comment][1] if comment >= 0 else 0)
