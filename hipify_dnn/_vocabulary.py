"""The names that a run looks for, and a byte search for them that is much faster than lexing."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from pathlib import Path
from posixpath import commonpath

from hipify_dnn._search import search_for
from hipify_dnn._settings import Settings
from hipify_dnn._syntax.conditions import Definition, Macros, words_of
from hipify_dnn._tables import CUDNN, Entry, load_tables

LOOK_ALIKE_PREFIXES = (b"cudnn", b"CUDNN")
# Longer ones take longer to prepare than they save.
_PREFIX_LENGTH = 7
_WORD = re.compile(rb"(?<!\w)\w+")


class Vocabulary:
    def __init__(self, settings: Settings) -> None:
        self.version = settings.version
        if settings.plain:
            from hipify_dnn._plain.tables import plain_tables

            self.tables = plain_tables(settings.mappings, self.version.major)
        else:
            self.tables = load_tables(map(Path, settings.mappings))
        rows = self.tables.rows
        wanted = [name for name in rows if not settings.only or rows[name]["library"] != "cuda"]
        self.headers = frozenset(name for name in wanted if rows[name]["category"] == "header")
        self.names = frozenset(name.encode() for name in wanted if name not in self.headers)
        self._entries: dict[bytes, Entry] = {}
        self._stems = frozenset(match[0] for name in self.headers if (match := _WORD.match(name.encode())))
        words = (*self.names, *self._stems, *LOOK_ALIKE_PREFIXES)
        self._search = search_for({word[:_PREFIX_LENGTH] for word in words})

    def entry(self, name: bytes) -> Entry | None:
        entry = self._entries.get(name)
        if entry is None and name in self.names:
            entry = self._entries[name] = self.tables[name.decode()]
        return entry

    def candidates(self, data: bytes) -> Sequence[int]:
        """The offsets of words that may matter, also in comments and strings."""
        offsets = array("I")
        names, stems, word_at = self.names, self._stems, _WORD.match
        found = self._search(data)
        may_paste = bool(found) and b"##" in data
        for _, start, _ in found:
            match = word_at(data, start)
            if match is None:
                continue
            word = match[0]
            is_stem = word in stems and (may_paste or data.startswith((b".", b"/"), match.end()))
            if is_stem or word in names or word.startswith(LOOK_ALIKE_PREFIXES):
                offsets.append(start)
        return offsets

    def may_start_name(self, prefix: bytes) -> bool:
        position = bisect_left(self._sorted_names, prefix)
        return any(name.startswith(prefix) for name in self._sorted_names[position : position + 1])

    def starting_with(self, prefix: bytes) -> list[Entry]:
        following = islice(self._sorted_names, bisect_left(self._sorted_names, prefix), None)
        return [
            self.tables[name.decode()] for name in takewhile(lambda name: name.startswith(prefix), following)
        ]

    @cached_property
    def _sorted_names(self) -> list[bytes]:
        return sorted(self.names)

    @cached_property
    def enum_prefixes(self) -> tuple[bytes, ...]:
        """What the members of each cuDNN enum start with, where that is more than `CUDNN_`."""
        enums = (
            row["members"]
            for row in self.tables.rows.values()
            if "members" in row and row["library"] == CUDNN
        )
        prefixes = {commonpath([name.replace("_", "/") for name in members]) for members in enums}
        return tuple(f"{prefix}/".replace("/", "_").encode() for prefix in prefixes if "/" in prefix)

    @cached_property
    def macros(self) -> Macros:
        """The macros whose values the translation fixes, under their old names and their new ones."""
        macros: dict[bytes, Definition | None] = {}
        for name, row in self.tables.rows.items():
            if "value" in row and "enum" not in row and "params" not in row and "unsupported" not in row:
                entry = self.tables[name]
                definition = Definition(None, words_of(self.version.fill(row["value"])))
                for spelling in (name, entry.bridge_name if entry.library == CUDNN else None):
                    if spelling:
                        macros[spelling.encode()] = definition
        return macros


_shipped_vocabulary = lru_cache(maxsize=8)(Vocabulary)


def vocabulary_for(settings: Settings) -> Vocabulary:
    """Preparing one takes longer than translating a file. Users' tables may change, so they are read anew."""
    if settings.mappings:
        return Vocabulary(settings)
    return _shipped_vocabulary(Settings(settings.cudnn_version, only=settings.only, plain=settings.plain))
