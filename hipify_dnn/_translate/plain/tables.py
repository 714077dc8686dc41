"""The tables as `--plain` reads them: each entry's target is its plain one, and there is no bridge."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from hipify_dnn._core.settings import StrPath
from hipify_dnn._tables import CUDNN, Tables, load_tables

# miopen.h defines it wherever cudnn.h defined its macros.
_HEADER_IS_INCLUDED = "MIOPEN_BACKEND_HIP"
OWN_HEADERS = "hipify_dnn_"
TENSOR_ENUMS = {"cudnnDataType_t": "dataType", "cudnnTensorFormat_t": "format"}
"""Each with the attribute of a tensor that it gives."""

_Row = Mapping[str, Any]


def plain_tables(own_files: Sequence[StrPath], major: int) -> Tables:
    return _converted(load_tables(map(Path, own_files)), major) if own_files else _shipped(major)


@cache
def _shipped(major: int) -> Tables:
    return _converted(load_tables(), major)


def _converted(tables: Tables, major: int) -> Tables:
    headers = {row["target"]: row["plain"] for row in tables.rows.values() if _is_stand_in(row)}
    return Tables({name: _plain_row(tables, headers, name, row, major) for name, row in tables.rows.items()})


def _is_stand_in(row: _Row) -> bool:
    """Whether the entry's header is one of ours that stands for one of ROCm's."""
    return row["category"] == "header" and "plain" in row and "target" in row


def _plain_row(tables: Tables, headers: _Row, name: str, row: _Row, major: int) -> _Row:
    if "unsupported" in row or (row["library"] != CUDNN and "plain" not in row and "needs" not in row):
        return row
    plain = {**row, "target": row.get("plain", row.get("target")), "exact_when": {}, "has_bridge": False}
    # A name that keeps its spelling keeps its header too, so that it can be reported for lacking it.
    if row.get("needs", "").startswith(OWN_HEADERS) and plain["target"] != name:
        plain["needs"] = headers.get(row["needs"], "")
    if row["library"] != CUDNN:
        return plain
    details = row.get("plain_details", {})
    if "tag_of" in row:
        plain["target"] = _tag_twin(tables.rows[row["tag_of"]])
    elif (
        "instead" in details
        or row.get("enum") in TENSOR_ENUMS
        or (plain["target"] and _is_checked(details) and row["category"] in ("function", "constant"))
    ):
        # It is no mere rename, so pasting must not treat it as one.
        plain["exact_when"] = None
    if "instead" in details:
        plain["target"] = None
    if row["category"] == "constant" and "enum" not in row and major in row.get("versions", (major,)):
        plain["defined"] = _HEADER_IS_INCLUDED
    return plain


def _is_checked(details: _Row) -> bool:
    return bool(details.keys() - {"sets", "before_in_c"})


def _tag_twin(owner: _Row) -> str | None:
    """MIOpen names an opaque struct as its pointer type, less the `_t`. Its other structs have no tag."""
    twin = owner.get("plain", owner.get("target"))
    return twin.removesuffix("_t") if twin and "fields" not in owner else None
