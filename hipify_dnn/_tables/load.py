"""Loads the tables that ship with the package, and lays users' own over them."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.version import MAJOR_VERSIONS
from hipify_dnn._tables.document import read_document
from hipify_dnn._tables.model import Entry, Tables
from hipify_dnn._tables.schema import read_table

_PACKAGE = Path(__file__).parent.parent
_OWN_LIBRARY = "own"


def mappings_folder() -> Path:
    """Inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / "mappings"
    return installed if installed.is_dir() else _PACKAGE.parent / "mappings"


def load_tables(own_files: Iterable[Path] = ()) -> Tables:
    tables = _shipped_tables()
    for path in own_files:
        own = read_table(read_document(path), _OWN_LIBRARY)
        tables = Tables(tables | {name: _laid_over(tables.get(name), entry) for name, entry in own.items()})
    return tables


def _laid_over(ours: Entry | None, theirs: Entry) -> Entry:
    """A user's entry replaces ours, but stays in its library and keeps the bridge to fall back on."""
    if ours is None:
        return theirs
    return theirs._replace(
        library=ours.library,
        family=ours.family,
        versions=theirs.versions if ours.versions == MAJOR_VERSIONS else ours.versions,
        value=theirs.value if ours.value is None else ours.value,
        enum=ours.enum or theirs.enum,
        has_bridge=ours.has_bridge and not (ours.unsupported or theirs.unsupported),
    )


@cache
def _shipped_tables() -> Tables:
    tables = Tables()
    for path in sorted(mappings_folder().glob("*/*.yaml")):
        table = read_table(read_document(path), library=path.parent.name)
        if repeated := table.keys() & tables.keys():
            raise HipifyError(f"{path}: {min(repeated)} has an entry in another table too")
        tables.update(table)
    return tables
