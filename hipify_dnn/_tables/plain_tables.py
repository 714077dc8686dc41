"""The tables as `--plain` reads them: each entry's target is its plain one, and there is no bridge."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from hipify_dnn._core.settings import StrPath
from hipify_dnn._tables.load import load_tables
from hipify_dnn._tables.model import CUDNN, Entry, Tables

# miopen.h defines it wherever cudnn.h defined its macros.
_HEADER_IS_INCLUDED = "MIOPEN_BACKEND_HIP"
_BRIDGE_NAME = re.compile("hipifyDnn|hipify_dnn_|HIPIFY_DNN_")
OWN_HEADERS = "hipify_dnn_"
TENSOR_ENUMS = {"cudnnDataType_t": "dataType", "cudnnTensorFormat_t": "format"}
"""Each with the attribute of a tensor that it gives."""


def plain_tables(own_files: Sequence[StrPath], major: int) -> Tables:
    return _converted(load_tables(map(Path, own_files)), major) if own_files else _shipped(major)


@cache
def _shipped(major: int) -> Tables:
    return _converted(load_tables(), major)


def _converted(tables: Tables, major: int) -> Tables:
    # Some of our headers stand for one of ROCm's.
    headers = {
        it.target: it.plain for it in tables.values() if it.category == "header" and it.target and it.plain
    }
    return Tables({name: _plain_entry(tables, headers, entry, major) for name, entry in tables.items()})


def _plain_entry(tables: Tables, headers: Mapping[str, str], entry: Entry, major: int) -> Entry:
    if entry.unsupported:
        return entry._replace(has_bridge=False)
    if entry.library != CUDNN and _BRIDGE_NAME.search(entry.plain or entry.target or ""):
        reason, instead = "Only the bridge has it.", "Translate without --plain, or port it by hand."
        return entry._replace(target=None, defined="", unsupported=reason, instead=instead)
    if entry.library != CUDNN and not entry.plain and not entry.needs:
        return entry
    plain = entry._replace(target=entry.plain or entry.target, exact_when={}, has_bridge=False)
    # A name that keeps its spelling keeps its header too, so that it can be reported for lacking it.
    if entry.needs.startswith(OWN_HEADERS) and plain.target != entry.name:
        plain = plain._replace(needs=headers.get(entry.needs, ""))
    if entry.library != CUDNN:
        # A number cannot be tested for being defined.
        return (
            plain._replace(defined=entry.defined or "HIP_VERSION")
            if entry.plain and entry.is_fixed_macro
            else plain
        )
    details = entry.plain_details
    is_checked = replace(details, sets="", before_in_c=()) and entry.category in ("function", "constant")
    if entry.tag_of:
        plain = plain._replace(target=_miopen_tag(tables[entry.tag_of]))
    elif details.instead or entry.enum in TENSOR_ENUMS or (plain.target and is_checked):
        # It is no mere rename, so pasting must not treat it as one.
        plain = plain._replace(exact_when=None)
    if details.instead:
        plain = plain._replace(target=None)
    if entry.category == "constant" and not entry.enum and major in entry.versions:
        plain = plain._replace(defined=_HEADER_IS_INCLUDED)
    return plain


def _miopen_tag(owner: Entry) -> str | None:
    """MIOpen names an opaque struct as its pointer type, less the `_t`. Its other structs have no tag."""
    name = owner.plain or owner.target
    return name.removesuffix("_t") if name and not owner.fields else None
