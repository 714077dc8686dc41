"""The tables in a form that loads at once. Parsing the YAML takes longer than a small run."""

import marshal
import sys
from collections.abc import Iterator, Mapping

from hipify_dnn._tables.index import Index, Row, index_of
from hipify_dnn._tables.model import Tables

_PAGE_ROWS = 64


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


def pack(by_name: Mapping[str, Row]) -> bytes:
    rows = list(by_name.values())
    pages = [marshal.dumps(rows[start : start + _PAGE_ROWS]) for start in range(0, len(rows), _PAGE_ROWS)]
    return marshal.dumps((" ".join(by_name), pages, tuple(index_of(by_name))))


def unpack(packed: bytes | memoryview) -> Tables:
    names, pages, index = marshal.loads(packed)
    return Tables(_PackedRows(names, pages), Index(*index))
