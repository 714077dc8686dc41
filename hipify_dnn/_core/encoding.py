"""Turns a file into bytes in which ASCII is ASCII, and back."""

import codecs
from typing import NamedTuple

from hipify_dnn._core.errors import HipifyError

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF8: None,
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SAMPLE_BYTES = 4096


class Encoding(NamedTuple):
    mark: bytes
    wide_codec: str | None

    def narrow(self, raw: bytes, path: str) -> bytes:
        body = raw[len(self.mark) :]
        if self.wide_codec is None:
            return body
        try:
            return encode_text(body.decode(self.wide_codec, "surrogatepass"))
        except UnicodeDecodeError as error:
            raise HipifyError(f"{path}: not valid {self.wide_codec.upper()}: {error.reason}") from error

    def widen(self, data: bytes) -> bytes:
        """Without the mark, so that it serves for parts of a file too."""
        return data if self.wide_codec is None else decode_text(data).encode(self.wide_codec, "surrogatepass")


_NARROW = Encoding(b"", None)


def detect_encoding(raw: bytes) -> Encoding | None:
    """None for a binary file."""
    if raw.startswith(tuple(_MARKS)):
        return next(Encoding(mark, codec) for mark, codec in _MARKS.items() if raw.startswith(mark))
    sample = raw[:_SAMPLE_BYTES]
    if 0 not in sample:
        return _NARROW
    # Source in UTF-16 without a mark: every other byte is mostly zero, and the rest seldom is.
    for codec, high, low in (
        ("utf-16-le", sample[1::2], sample[::2]),
        ("utf-16-be", sample[::2], sample[1::2]),
    ):
        if len(raw) % 2 == 0 and high.count(0) * 2 > len(high) and low.count(0) * 20 < len(low):
            return Encoding(b"", codec)
    # A stray NUL does not stop a compiler, so only many control characters make a file binary.
    controls = len(sample) - len(sample.translate(None, bytes((*range(8), *range(14, 27)))))
    return None if controls > 2 and controls * 20 > len(sample) else _NARROW


def encode_text(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def decode_text(data: bytes) -> str:
    return data.decode("utf-8", "surrogatepass")


def readable(data: bytes) -> str:
    """For display: UTF-8 where it is valid, else one character a byte."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1")
