"""What every run needs to know of all the rows. It is cached with them, so that a run reads few rows."""

import re
from collections.abc import Mapping
from posixpath import commonpath
from typing import Any, NamedTuple

Row = Mapping[str, Any]

CUDNN = "cudnn"
LOOK_ALIKE_PREFIXES = (b"cudnn", b"CUDNN")
# Longer ones take longer to prepare than they save. Few other words start as NVIDIA's libraries' names do.
_PREFIX = re.compile(rb"(?:cu|CU|nccl|NCCL|nv|NV).{0,3}|.{1,7}")


def shortest_prefixes(words: "set[bytes]") -> list[bytes]:
    kept: list[bytes] = []
    for word in sorted(words):
        if not kept or not word.startswith(kept[-1]):
            kept.append(word)
    return kept


class Index(NamedTuple):
    headers: list[str]
    prefixes: list[bytes]
    """Each other name starts with exactly one of these."""
    enum_prefixes: tuple[bytes, ...]
    """What the members of each cuDNN enum start with, where that is more than `CUDNN_`."""
    macros: list[str]
    """Those whose values the translation fixes."""
    bridged: list[str]
    """Those that have a twin in the bridge."""


def index_of(rows: Mapping[str, Row]) -> Index:
    names = (name.encode() for name, row in rows.items() if row["category"] != "header")
    enums = (row["members"] for row in rows.values() if "members" in row and row["library"] == CUDNN)
    stems = {commonpath([name.replace("_", "/") for name in members]) for members in enums}
    return Index(
        headers=[name for name, row in rows.items() if row["category"] == "header"],
        prefixes=shortest_prefixes(
            {*LOOK_ALIKE_PREFIXES, *(match[0] for match in map(_PREFIX.match, names) if match)}
        ),
        enum_prefixes=tuple(f"{stem}/".replace("/", "_").encode() for stem in sorted(stems) if "/" in stem),
        macros=[
            name
            for name, row in rows.items()
            if "value" in row and row.keys().isdisjoint(("enum", "params", "unsupported"))
        ],
        bridged=[name for name, row in rows.items() if row.get("has_bridge")],
    )
