"""What the tables say about one name."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from hipify_dnn._version import MAJOR_VERSIONS

Category = Literal["header", "function", "type", "constant"]
Kind = Literal["rename", "rewrite", "bridge", "unsupported"]
Condition = Mapping[str, tuple[str, ...]]
"""The literal values that named parameters must have. An empty one always holds."""

CUDNN = "cudnn"
BRIDGE_HEADER = "hipify_dnn_bridge.h"


def bridge_spelling(name: str) -> str:
    return re.sub(r"^CUDNN", "HIPIFY_DNN", re.sub(r"^cudnn", "hipifyDnn", name))


@dataclass(frozen=True)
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
    plain_details: Mapping[str, Any] = field(default_factory=dict)
    defined: str = ""
    before: tuple[str, ...] = ()
    renumbered: bool = False
    also_in_hip: bool = False
    overloads: tuple[Mapping[str, Any], ...] = ()
    converts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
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

    @cached_property
    def kind(self) -> Kind:
        if self.unsupported:
            return "unsupported"
        if self.target is None or self.exact_when is None:
            return "bridge"
        return "rewrite" if self.params is not None and "(" in self.target else "rename"

    @cached_property
    def bridge_name(self) -> str | None:
        return bridge_spelling(self.name) if self.has_bridge else None

    @cached_property
    def param_names(self) -> tuple[str, ...]:
        return tuple(parameter_name(declaration) for declaration in self.params or ())

    @cached_property
    def param_defaults(self) -> tuple[str, ...]:
        """The default values of the last parameters."""
        return tuple(param.partition("=")[2].strip() for param in self.params or () if "=" in param)


def parameter_name(declaration: str) -> str:
    return re.split(r"[\s*&]+", declaration.partition("=")[0].strip())[-1]


@dataclass(frozen=True)
class Tables(Mapping[str, Entry]):
    """All entries by name. An entry is built on first use, since a run needs few of them."""

    rows: Mapping[str, Mapping[str, Any]]
    _entries: dict[str, Entry] = field(default_factory=dict, repr=False)

    def __getitem__(self, name: str) -> Entry:
        entry = self._entries.get(name)
        if entry is None:
            entry = self._entries[name] = Entry(name=name, **self.rows[name])
        return entry

    def __contains__(self, name: object) -> bool:
        return name in self.rows

    def __iter__(self) -> Iterator[str]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def of_library(self, library: str) -> list[Entry]:
        return [self[name] for name, row in self.rows.items() if row["library"] == library]
