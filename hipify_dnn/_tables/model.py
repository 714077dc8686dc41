"""What the tables say about one name."""

import re
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import Literal, NamedTuple

from hipify_dnn._core.version import MAJOR_VERSIONS
from hipify_dnn._tables.plain_model import NO_DETAILS, PlainDetails

Category = Literal["header", "function", "type", "constant"]
Kind = Literal["rename", "rewrite", "bridge", "unsupported"]
Condition = Mapping[str, tuple[str, ...]]
"""The literal values that named parameters must have. An empty one always holds."""

CUDNN = "cudnn"
BRIDGE_HEADER = "hipify_dnn_bridge.h"
STATUS_TYPE = "cudnnStatus_t"
VERSION_MACROS = ("CUDNN_MAJOR", "CUDNN_MINOR", "CUDNN_PATCHLEVEL", "CUDNN_VERSION")
"""The bridge also defines these under their own names, for headers that are not translated."""
_BRIDGE_PREFIXES = {"cudnn": "hipifyDnn", "CUDNN": "HIPIFY_DNN"}


class Overload(NamedTuple):
    params: tuple[str, ...]
    target: str


class Refusal(NamedTuple):
    when: Condition
    reason: str
    instead: str


class Entry(NamedTuple):
    """What the tables say about one name. docs/mappings.md explains the fields."""

    name: str
    category: Category
    library: str
    family: str
    target: str | None = None
    exact_when: Condition | None = None
    unsupported: str = ""
    instead: str = ""
    has_bridge: bool = False
    differs: str = ""
    warning: str = ""
    error: str = ""
    needs: str = ""
    plain: str | None = None
    plain_details: PlainDetails = NO_DETAILS
    defined: str = ""
    before: tuple[str, ...] = ()
    renumbered: bool = False
    lacks: tuple[str, ...] = ()
    reordered: bool = False
    keeps_zero: bool = False
    members_match: str = ""
    result_of: str = ""
    argument_of: Mapping[str, tuple[int, ...]] = MappingProxyType({})
    also_in_hip: bool = False
    overloads: tuple[Overload, ...] = ()
    converts: Mapping[str, Mapping[str, str]] = MappingProxyType({})
    refused: str = ""
    slow: str = ""
    refuses: tuple[Refusal, ...] = ()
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

    @property
    def kind(self) -> Kind:
        if self.unsupported:
            return "unsupported"
        if self.target is None or self.exact_when is None:
            return "bridge"
        return "rewrite" if self.params is not None and "(" in self.target else "rename"

    @property
    def bridge_name(self) -> str | None:
        return bridge_spelling(self.name) if self.has_bridge else None

    @property
    def is_fixed_macro(self) -> bool:
        """Whether the translation fixes its value."""
        return self.value is not None and not (self.enum or self.unsupported) and self.params is None

    @property
    def param_names(self) -> tuple[str, ...]:
        return parameter_names(self.params or ())

    @property
    def param_defaults(self) -> tuple[str, ...]:
        """The default values of the last parameters."""
        return _parameter_defaults(self.params or ())

    @property
    def argument_counts(self) -> range:
        """How many arguments a call may have."""
        most = len(self.params or ())
        return range(most - len(self.param_defaults), most + 1)


class Tables(dict[str, Entry]):
    """All entries by name."""

    def of_library(self, library: str) -> list[Entry]:
        return [entry for entry in self.values() if entry.library == library]


def bridge_spelling(name: str) -> str:
    return _BRIDGE_PREFIXES.get(name[:5], name[:5]) + name[5:]


@cache
def parameter_names(params: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(re.split(r"[\s*&]+", param.partition("=")[0].strip())[-1] for param in params)


@cache
def _parameter_defaults(params: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(param.partition("=")[2].strip() for param in params if "=" in param)


def unsupported_texts(entry: Entry) -> tuple[str, str]:
    """The message and the help of a finding."""
    fallback = "Replace it, or keep it in a branch that only NVIDIA builds."
    return f"{entry.name} cannot be ported. {entry.unsupported}", entry.instead or fallback
