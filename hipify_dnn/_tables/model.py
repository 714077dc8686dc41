"""What the tables say about one name."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal

from hipify_dnn._core.version import MAJOR_VERSIONS
from hipify_dnn._tables.index import CUDNN, Index, Row, index_of

Category = Literal["header", "function", "type", "constant"]
Kind = Literal["rename", "rewrite", "bridge", "unsupported"]
Condition = Mapping[str, tuple[str, ...]]
"""The literal values that named parameters must have. An empty one always holds."""

BRIDGE_HEADER = "hipify_dnn_bridge.h"
STATUS_TYPE = "cudnnStatus_t"
_JUDGED = {"also_in_hip", "converts", "defined", "needs", "overloads", "refused", "refuses", "warning"}
"""The fields that make a rule look at each use."""
_BRIDGE_PREFIXES = {"cudnn": "hipifyDnn", "CUDNN": "HIPIFY_DNN"}


def bridge_spelling(name: str) -> str:
    return _BRIDGE_PREFIXES.get(name[:5], name[:5]) + name[5:]


class Swap:
    __slots__ = ("old_length", "outcome", "text")

    def __init__(self, old_length: int, text: bytes, outcome: tuple[str, str]) -> None:
        self.old_length = old_length
        self.text = text
        self.outcome = outcome


class Entry:
    """One row of the tables. docs/mappings.md explains the fields."""

    name: str
    category: Category
    library: str
    family: str
    target: str | None = None
    exact_when: Condition | None = None
    has_bridge: bool = False
    differs: str = ""
    warning: str = ""
    needs: str = ""
    plain: str | None = None
    plain_details: Mapping[str, Any] = MappingProxyType({})
    defined: str = ""
    before: tuple[str, ...] = ()
    renumbered: bool = False
    also_in_hip: bool = False
    overloads: tuple[Mapping[str, Any], ...] = ()
    converts: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    unsupported: str = ""
    refused: str = ""
    instead: str = ""
    refuses: tuple[Mapping[str, Any], ...] = ()
    params: tuple[str, ...] | None = None
    returns: str = ""
    versions: tuple[int, ...] = MAJOR_VERSIONS
    value: str | None = None
    members: tuple[str, ...] = ()
    enum: str = ""
    tag: str = ""
    tag_of: str = ""
    fields: tuple[str, ...] = ()
    alias: str = ""

    def __init__(self, name: str, row: Row) -> None:
        # The defaults too, since an object's own fields are quicker to read than its class's.
        vars(self).update(_DEFAULTS, **row, name=name)
        self._row = row
        self.kind = self._kind()
        self.bridge_name = bridge_spelling(name) if self.has_bridge else None
        self.swap = self._swap()
        """Set if a use only gets another name, wherever it stands. That is so for most uses."""
        is_macro = self.value is not None and not self.enum
        self.is_special = not self.swap or is_macro or self.versions != MAJOR_VERSIONS

    def _swap(self) -> Swap | None:
        text = self.target if self.kind == "rename" else self.bridge_name
        is_ordinary = (
            self.library == CUDNN
            and self.kind in ("rename", "bridge")
            and text not in (None, "void", self.name)
        )
        is_spare_status = self.enum == STATUS_TYPE and self.kind == "bridge"
        if not text or not is_ordinary or is_spare_status or not _JUDGED.isdisjoint(self._row):
            return None
        return Swap(len(self.name), text.encode(), (self.name, self.kind))

    def changed(self, **fields: object) -> "Entry":
        return Entry(self.name, {**self._row, **fields})

    def _kind(self) -> Kind:
        if self.unsupported:
            return "unsupported"
        if self.target is None or self.exact_when is None:
            return "bridge"
        return "rewrite" if self.params is not None and "(" in self.target else "rename"

    @cached_property
    def param_names(self) -> tuple[str, ...]:
        return tuple(parameter_name(declaration) for declaration in self.params or ())

    @cached_property
    def param_defaults(self) -> tuple[str, ...]:
        """The default values of the last parameters."""
        return tuple(param.partition("=")[2].strip() for param in self.params or () if "=" in param)


_DEFAULTS = {key: vars(Entry)[key] for key in Entry.__annotations__ if key in vars(Entry)}


def parameter_name(declaration: str) -> str:
    return re.split(r"[\s*&]+", declaration.partition("=")[0].strip())[-1]


class Tables(Mapping[str, Entry]):
    """All entries by name. An entry is built on first use, since a run needs few of them."""

    def __init__(self, rows: Mapping[str, Row], index: Index | None = None) -> None:
        self.rows = rows
        self.index = index or index_of(rows)
        self._entries: dict[str, Entry] = {}

    def __getitem__(self, name: str) -> Entry:
        entry = self._entries.get(name)
        if entry is None:
            entry = self._entries[name] = Entry(name, self.rows[name])
        return entry

    def __contains__(self, name: object) -> bool:
        return name in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def of_library(self, library: str) -> list[Entry]:
        return [self[name] for name, row in self.rows.items() if row["library"] == library]
