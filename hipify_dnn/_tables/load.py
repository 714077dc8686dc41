"""Loads the tables that ship with the package, and lays users' own over them."""

import marshal
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from hipify_dnn._errors import HipifyError
from hipify_dnn._files import write_atomically
from hipify_dnn._tables.model import Tables

Rows = dict[str, dict[str, Any]]

_PACKAGE = Path(__file__).parent.parent
_OWN_LIBRARY = "own"
_SCHEMAS = ("schema.py", "plain_schema.py")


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
    # Imported late: a run that finds its cache never pays for PyYAML.
    from hipify_dnn._tables.schema import read_table

    return read_table(path, library)


@cache
def _shipped_tables() -> Tables:
    """Parsing the YAML takes longer than a small run, so the rows are kept much as Python keeps bytecode."""
    files = sorted(mappings_folder().glob("*/*.yaml"))
    key = [crc32(path.read_bytes()) for path in (*files, *map(Path(__file__).with_name, _SCHEMAS))]
    for cache_file in _cache_files():
        with suppress(OSError, ValueError, EOFError, TypeError):
            cached_key, rows = marshal.loads(cache_file.read_bytes())
            if cached_key == key:
                return Tables(rows)
    rows = _read_all(files)
    for cache_file in _cache_files():
        with suppress(OSError):
            write_atomically(str(cache_file), marshal.dumps((key, rows)))
            break
    return Tables(rows)


def _cache_files() -> tuple[Path, Path]:
    """The second serves where the package's folder is read-only."""
    name = f"tables.{sys.implementation.cache_tag}.marshal"
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return _PACKAGE / "__pycache__" / name, Path(user_cache, "hipify-dnn", name)


def _read_all(files: list[Path]) -> Rows:
    rows: Rows = {}
    for path in files:
        table = _read(path, library=path.parent.name)
        if repeated := table.keys() & rows.keys():
            raise HipifyError(f"{path}: {min(repeated)} has an entry in another table too")
        rows |= table
    return rows
