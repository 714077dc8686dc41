"""Parsing the YAML takes longer than a small run, so the rows are kept much as Python keeps bytecode."""

import marshal
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from zlib import crc32

from hipify_dnn._files import read_bytes, write_atomically
from hipify_dnn._tables.index import Index, Row
from hipify_dnn._tables.model import Tables

_FOLDER = os.path.dirname(__file__)
_MAKERS = [os.path.join(_FOLDER, name) for name in ("schema.py", "plain_schema.py", "index.py", "cache.py")]
_PAGE_ROWS = 64
_SEAL_BYTES = 4


class _PackedRows(Mapping[str, Row]):
    """Rows are unpacked a page at a time, when first read."""

    def __init__(self, names: str, pages: list[bytes]) -> None:
        self._places = dict(zip(names.split(), range(sys.maxsize), strict=False))
        self._packed = pages
        self._pages: dict[int, list[Row]] = {}

    def __getitem__(self, name: str) -> Row:
        page, position = divmod(self._places[name], _PAGE_ROWS)
        if page not in self._pages:
            self._pages[page] = marshal.loads(self._packed[page])
        return self._pages[page][position]

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def cached_tables(files: Sequence[str], read: Callable[[], Mapping[str, Row]]) -> Tables:
    key = 0
    for path in (*files, *_MAKERS):
        key = crc32(read_bytes(path), key)
    for cache_file in _cache_files():
        with suppress(OSError):
            stored = memoryview(read_bytes(cache_file))
            if stored[:_SEAL_BYTES] == _seal(stored[_SEAL_BYTES:], key):
                names, pages, index = marshal.loads(stored[_SEAL_BYTES:])
                return Tables(_PackedRows(names, pages), Index(*index))
    tables = Tables(read())
    rows = list(tables.rows.values())
    pages = [marshal.dumps(rows[start : start + _PAGE_ROWS]) for start in range(0, len(rows), _PAGE_ROWS)]
    packed = marshal.dumps((" ".join(tables), pages, tuple(tables.index)))
    for cache_file in _cache_files():
        with suppress(OSError):
            write_atomically(cache_file, _seal(packed, key) + packed)
            break
    return tables


def _seal(packed: bytes | memoryview, key: int) -> bytes:
    """It fits neither a stale file nor a damaged one, whose pages would fail only when they are read."""
    return crc32(packed, key).to_bytes(_SEAL_BYTES, "little")


def _cache_files() -> tuple[str, str]:
    """The second serves where the package's folder is read-only."""
    name = f"tables.{sys.implementation.cache_tag}.marshal"
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(_FOLDER, "__pycache__", name), os.path.join(user_cache, "hipify-dnn", name)
