"""The tables as one run reads them."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from fnmatch import fnmatchcase, translate
from functools import cached_property, lru_cache
from itertools import groupby, takewhile
from pathlib import Path
from posixpath import commonpath
from typing import Literal

from hipify_dnn._core.settings import Settings
from hipify_dnn._syntax.conditions import Definition, Macros, words_of
from hipify_dnn._tables import CUDNN, Entry, load_tables
from hipify_dnn._tables.plain_tables import plain_tables

DYNAMIC_FRONTEND = b"NV_CUDNN_FRONTEND_USE_DYNAMIC_LOADING"
NEVER_DEFINED = b"HIPIFY_DNN_NEVER_DEFINED"


class Vocabulary:
    def __init__(self, settings: Settings) -> None:
        self.version = settings.version
        if settings.plain:
            self.tables = plain_tables(settings.mappings, self.version.major)
        else:
            self.tables = load_tables(map(Path, settings.mappings))
        entries = [entry for entry in self.tables.values() if not (settings.only and entry.library == "cuda")]
        self.headers = {entry.name: entry for entry in entries if entry.category == "header"}
        self.names = {entry.name.encode(): entry for entry in entries if entry.category != "header"}
        self.header_patterns = [name for name in self.headers if "*" in name]
        stems = (re.search(rb"\w+", name.encode()) for name in self.headers if "*" not in name)
        self.header_stems = frozenset(stem[0] for stem in stems if stem)
        """The first word of each header's name, which is often its library's."""
        self.words = self.header_stems.union(self.names)

    def header(self, name: str) -> Entry | None:
        """By its name, or else by a pattern."""
        if name in self.headers or not self._any_header_pattern.match(name):
            return self.headers.get(name)
        pattern = next(it for it in self.header_patterns if fnmatchcase(name, it))
        return self.headers[pattern]._replace(name=name)

    @cached_property
    def _any_header_pattern(self) -> re.Pattern[str]:
        return re.compile("|".join(map(translate, self.header_patterns)) or "(?!)")

    def starting_with(self, prefix: bytes) -> Iterator[Entry]:
        names = self._sorted_names
        following = map(names.__getitem__, range(bisect_left(names, prefix), len(names)))
        return (self.names[name] for name in takewhile(lambda name: name.startswith(prefix), following))

    def starts_library_name(self, word: bytes) -> bool:
        """Whether it is a library's prefix or more, and `##` could make a name of it."""
        stems = self._stems_by_start.get(word[:2])
        return stems is not None and word.startswith(stems) and any(self.starting_with(word))

    @cached_property
    def _stems_by_start(self) -> dict[bytes, tuple[bytes, ...]]:
        groups = groupby(sorted(self.header_stems), key=lambda stem: stem[:2])
        return {start: tuple(stems) for start, stems in groups}

    @cached_property
    def _sorted_names(self) -> list[bytes]:
        return sorted(self.names)

    def names_for(self, target: str | None) -> list[str]:
        """The constants that become this."""
        return self._constants_by_target.get(target, [])

    @cached_property
    def _constants_by_target(self) -> dict[str | None, list[str]]:
        constants: dict[str | None, list[str]] = {}
        for entry in self.names.values():
            if entry.category == "constant":
                constants.setdefault(entry.target, []).append(entry.name)
        return constants

    @cached_property
    def renumbered(self) -> list[Entry]:
        """The enums of CUDA's other libraries that ROCm numbers differently."""
        return [entry for entry in self.names.values() if entry.renumbered and entry.library != CUDNN]

    @cached_property
    def enum_prefixes(self) -> tuple[bytes, ...]:
        """What the members of each cuDNN enum start with, where that is more than `CUDNN_`."""
        enums = (entry.members for entry in self.tables.of_library(CUDNN) if entry.members)
        stems = {commonpath([name.replace("_", "/") for name in members]) for members in enums}
        return tuple(f"{stem}/".replace("/", "_").encode() for stem in stems if "/" in stem)

    @cached_property
    def macros(self) -> Macros:
        """The macros whose values the translation fixes, under their old names and their new ones."""
        macros: dict[bytes, Definition | None] = dict.fromkeys((DYNAMIC_FRONTEND, NEVER_DEFINED))
        for entry in self.tables.values():
            if not entry.is_fixed_macro:
                continue
            definition = Definition(None, words_of(self.version.fill(entry.value or "")))
            for spelling in filter(None, (entry.name, entry.bridge_name)):
                macros[spelling.encode()] = definition
            if entry.defined and entry.library == CUDNN:
                macros[entry.defined.encode()] = Definition(None, (b"1",))
        return macros


@lru_cache(maxsize=8)
def _shipped_vocabulary(cudnn_version: str, only: Literal["cudnn"] | None, plain: bool) -> Vocabulary:
    return Vocabulary(Settings(cudnn_version=cudnn_version, only=only, plain=plain))


def vocabulary_for(settings: Settings) -> Vocabulary:
    """Preparing one takes longer than translating a file. Users' tables may change, so they are read anew."""
    if settings.mappings:
        return Vocabulary(settings)
    return _shipped_vocabulary(settings.cudnn_version, settings.only, settings.plain)
