"""The names that a run looks for, and a byte search for them that is much faster than lexing."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Literal

from hipify_dnn._core.settings import Settings
from hipify_dnn._syntax.conditions import Definition, Macros, words_of
from hipify_dnn._tables import CUDNN, Entry, load_tables
from hipify_dnn._tables.index import LOOK_ALIKE_PREFIXES, index_of
from hipify_dnn._translate.search import Hits, Mark, Search, finder_of, shortest_prefixes

PASTE = Mark(b"##")
_WORD = re.compile(rb"(?<!\w)\w+")
_HEADER_START_LENGTH = 8


class Vocabulary:
    def __init__(self, settings: Settings) -> None:
        self.version = settings.version
        if settings.plain:
            from hipify_dnn._translate.plain.tables import plain_tables

            self.tables = plain_tables(settings.mappings, self.version.major)
        else:
            self.tables = load_tables(map(Path, settings.mappings))
        self._rows, index = self.tables.rows, self.tables.index
        if settings.only:
            self._rows = {name: row for name, row in self._rows.items() if row["library"] != "cuda"}
            index = index_of(self._rows)
        self.headers = frozenset(index.headers)
        self.macro_names = frozenset(self.tables.index.macros)
        self.entries: dict[bytes, Entry] = {}
        """Those that were asked for so far."""
        self._bridge_types: dict[tuple[str, ...], list[tuple[int, str]]] = {}
        headers = [name.encode() for name in self.headers]
        self._stems = frozenset(match[0] for name in headers if (match := _WORD.match(name)))
        starts = (*headers, *(stem + end for stem in self._stems for end in (b".", b"/")))
        self._header_starts = tuple(shortest_prefixes(starts))
        self._stemless_headers = tuple(name for name in headers if not _WORD.match(name))
        short_starts = (start[:_HEADER_START_LENGTH] for start in self._header_starts)
        self.search = Search(shortest_prefixes([*index.prefixes, *short_starts]))

    def entry(self, name: bytes) -> Entry | None:
        """Headers are no names."""
        entry = self.entries.get(name)
        if entry is None and (text := name.decode("latin-1")) in self._rows and text not in self.headers:
            entry = self.entries[name] = self.tables[text]
        return entry

    def bridge_types_of(self, entry: Entry) -> list[tuple[int, str]]:
        """The positions and types of the parameters that the translation gives one of the bridge's types."""
        params = entry.params or ()
        if params not in self._bridge_types:
            types = enumerate(param.removeprefix("const ").split()[0].rstrip("*") for param in params)
            tables = self.tables
            self._bridge_types[params] = [
                it for it in types if it[1] in tables and tables[it[1]].kind == "bridge"
            ]
        return self._bridge_types[params]

    def candidates(self, data: bytes, hits: Hits) -> Iterator[int]:
        """The offsets of words that may matter, also in comments and strings. They are not in order."""
        for start in hits.get(None, ()):
            if match := _WORD.match(data, start):
                word = match[0]
                is_header = word in self._stems and data.startswith(self._header_starts, start)
                if is_header or word.startswith(LOOK_ALIKE_PREFIXES) or self.entry(word):
                    yield start
            elif data.startswith(self._stemless_headers, start):
                yield start
        # A library's name is also the first piece of the names that a macro pastes.
        for start in self._find_stems(data) if PASTE in hits else ():
            if (match := _WORD.match(data, start)) and match[0] in self._stems:
                yield start

    def has_candidates(self, data: bytes, hits: Hits) -> bool:
        return next(self.candidates(data, hits), None) is not None

    @cached_property
    def _find_stems(self) -> Callable[[bytes], Iterator[int]]:
        return finder_of(self._stems)

    def may_start_name(self, prefix: bytes) -> bool:
        return next(self._names_starting_with(prefix), None) is not None

    def starting_with(self, prefix: bytes) -> list[Entry]:
        return [self.tables[name] for name in self._names_starting_with(prefix)]

    def _names_starting_with(self, prefix: bytes) -> Iterator[str]:
        names, text = self._sorted_names, prefix.decode("latin-1")
        following = map(names.__getitem__, range(bisect_left(names, text), len(names)))
        return takewhile(lambda name: name.startswith(text), following)

    @cached_property
    def _sorted_names(self) -> list[str]:
        return sorted(name for name in self._rows if name not in self.headers)

    @cached_property
    def macros(self) -> Macros:
        """The macros whose values the translation fixes, under their old names and their new ones."""
        macros: dict[bytes, Definition | None] = {}
        for name in self.tables.index.macros:
            entry = self.tables[name]
            definition = Definition(None, words_of(self.version.fill(entry.value or "")))
            for spelling in (name, entry.bridge_name if entry.library == CUDNN else None):
                if spelling:
                    macros[spelling.encode()] = definition
            if entry.defined and entry.library == CUDNN:
                macros[entry.defined.encode()] = Definition(None, (b"1",))
        return macros


@lru_cache(maxsize=8)
def _shipped_vocabulary(cudnn_version: str, only: Literal["cudnn"] | None, plain: bool) -> Vocabulary:
    return Vocabulary(Settings(cudnn_version, only=only, plain=plain))


def vocabulary_for(settings: Settings) -> Vocabulary:
    """Preparing one takes longer than translating a file. Users' tables may change, so they are read anew."""
    if settings.mappings:
        return Vocabulary(settings)
    return _shipped_vocabulary(settings.cudnn_version, settings.only, settings.plain)
