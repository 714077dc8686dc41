"""A file's tokens, kept in flat arrays so that the irrelevant ones cost no Python work."""

import re
from bisect import bisect_right
from collections.abc import Sequence

# clang's CXTokenKind.
PUNCTUATION, KEYWORD, IDENTIFIER, LITERAL, COMMENT = range(5)

NEWLINE = re.compile(rb"\r\n?|\n")
SPLICE = re.compile(rb"\\[ \t\v\f]*(?:\r\n?|\n\r?)")
_BACKSLASH = ord("\\")


class Tokens:
    """A token is its index. Past either end, a token's text is empty."""

    def __init__(
        self, data: bytes, locations: Sequence[int], lengths: Sequence[int], kinds: Sequence[int], base: int
    ) -> None:
        self.data = data
        self.locations = locations
        self.lengths = lengths
        self.kinds = kinds
        self.count = len(kinds)
        self.base = base
        """The location of the first byte."""

    def __len__(self) -> int:
        return self.count

    def start(self, token: int) -> int:
        """clang counts a backslash-newline just before a token as part of it; we do not."""
        offset = self.locations[token] - self.base
        while self.data[offset] == _BACKSLASH and (splice := SPLICE.match(self.data, offset)):
            if splice.end() >= self.end(token):
                break
            offset = splice.end()
        return offset

    def end(self, token: int) -> int:
        return self.locations[token] - self.base + self.lengths[token]

    def text(self, token: int) -> bytes:
        if not 0 <= token < self.count:
            return b""
        offset = self.locations[token] - self.base
        text = self.data[offset : offset + self.lengths[token]]
        return SPLICE.sub(b"", text) if _BACKSLASH in text else text

    def is_word_at(self, offset: int, word: bytes) -> bool:
        """It does not read a longer token, which may hold the word many thousands of times."""
        token = self.at(offset)
        return self.end(token) == offset + len(word) and self.text(token) == word

    def is_name(self, token: int) -> bool:
        return 0 <= token < self.count and self.kinds[token] in (IDENTIFIER, KEYWORD)

    def at(self, offset: int) -> int:
        """The last token that starts at or before the offset."""
        return bisect_right(self.locations, offset + self.base) - 1

    def after(self, token: int) -> int:
        """The next token that is not a comment."""
        token += 1
        while token < self.count and self.kinds[token] == COMMENT:
            token += 1
        return token

    def before(self, token: int) -> int:
        token -= 1
        while token >= 0 and self.kinds[token] == COMMENT:
            token -= 1
        return token

    def code(self, first: int, stop: int) -> list[int]:
        """The tokens of a range, without comments."""
        kinds = self.kinds
        return [token for token in range(first, stop) if kinds[token] != COMMENT]
