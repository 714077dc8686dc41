"""Loads the tables that ship with the package, and lays users' own over them."""

import os
from collections.abc import Iterable
from functools import cache
from glob import escape, glob
from pathlib import Path
from typing import Any

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._tables.cache import cached, key_of
from hipify_dnn._tables.model import Tables
from hipify_dnn._tables.packing import pack, unpack
from hipify_dnn._tables.schema import read_table

Rows = dict[str, dict[str, Any]]

_PACKAGE = Path(__file__).parent.parent
_OWN_LIBRARY = "own"
_MAKERS = [f"_tables/{name}.py" for name in ("index", "model", "packing", "plain_schema", "schema")]


def mappings_folder() -> Path:
    """Inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / "mappings"
    return installed if installed.is_dir() else _PACKAGE.parent / "mappings"


def load_tables(own_files: Iterable[Path] = ()) -> Tables:
    tables = _shipped_tables()
    for path in own_files:
        overlay = {name: _laid_over(tables, name, row) for name, row in _read(path, _OWN_LIBRARY).items()}
        tables = Tables({**tables.rows, **overlay})
    return tables


def _laid_over(tables: Tables, name: str, row: dict[str, Any]) -> dict[str, Any]:
    """A user's entry replaces ours, but stays in its library and keeps the bridge to fall back on."""
    ours = tables.rows.get(name, {})
    kept = ("library", "family", "versions", "value", "enum", "has_bridge")
    return row | {key: ours[key] for key in kept if key in ours}


def _read(path: Path, library: str) -> Rows:
    return read_table(path, library)


@cache
def tables_key() -> int:
    """For caching the shipped tables, and what is derived from them."""
    return key_of([*_shipped_files(), *_MAKERS])


@cache
def _shipped_tables() -> Tables:
    return unpack(cached("tables", tables_key(), lambda: pack(_read_all(map(Path, _shipped_files())))))


def _shipped_files() -> list[str]:
    return sorted(glob(os.path.join(escape(os.path.abspath(mappings_folder())), "*", "*.yaml")))


def _read_all(files: Iterable[Path]) -> Rows:
    rows: Rows = {}
    for path in files:
        table = _read(path, library=path.parent.name)
        if repeated := table.keys() & rows.keys():
            raise HipifyError(f"{path}: {min(repeated)} has an entry in another table too")
        rows |= table
    return rows
