"""Configuration in `hipify-dnn.toml`, or in the `[tool.hipify-dnn]` table of `pyproject.toml`."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from hipify_dnn._cli.flags import Flags
from hipify_dnn._core.errors import HipifyError, with_suggestion
from hipify_dnn._core.files import naming_failures, read_bytes
from hipify_dnn._core.findings import codes_selected_by
from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._reports import FORMATS

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_OWN_FILE = "hipify-dnn.toml"
_MISSPELT_FILE = "hipify_dnn.toml"
_SHARED_FILE = "pyproject.toml"
_TABLE = "hipify-dnn"
_ANY_SPELLING = "(?i:hipify[-_ ]?dnn)"
_MENTION = re.compile(rf"tool\W+{_ANY_SPELLING}|[\n,]\s*[\"']?{_ANY_SPELLING}[\"']?\s*[=.]".encode())
_FORMAT_VERSION = 1

_Reader = Callable[[object, Path], object]
"""Checks a value, and gives it in the form of the flag of the same name. The path is the file's folder."""


def with_values(flags: Flags, checked: Mapping[str, Any]) -> Flags:
    """Here the values that click or a reader has checked get their types."""
    return replace(flags, **checked)


def find_config(start: Path) -> Flags | None:
    """The nearest configuration at or above a path."""
    start = Path(os.path.abspath(start))
    for folder in (start, *start.parents):
        if os.path.isfile(folder / _OWN_FILE):
            return read_config(folder / _OWN_FILE)
        shared = folder / _SHARED_FILE
        # Most such files are not about us, and a fault in one of those is none of our business.
        if os.path.isfile(shared) and _MENTION.search(_read(shared)) and _table(shared) is not None:
            return read_config(shared)
        if os.path.isfile(folder / _MISSPELT_FILE):
            raise HipifyError(f"{folder / _MISSPELT_FILE}: is not read; name it {_OWN_FILE}")
    return None


def read_config(path: Path) -> Flags:
    table = _table(path) or {}
    if (version := table.pop("version", _FORMAT_VERSION)) != _FORMAT_VERSION:
        raise HipifyError(
            f"{path}: version: this release reads only version {_FORMAT_VERSION}, not {version!r}"
        )
    values = {}
    for key, value in table.items():
        if key not in _READERS:
            raise HipifyError(with_suggestion(f"{path}: unknown key {key!r}", key, _READERS))
        try:
            values[key.replace("-", "_")] = _READERS[key](value, path.parent)
        except HipifyError as error:
            raise HipifyError(f"{path}: {key}: {error}") from error
    return with_values(Flags(config=path), values)


def _read(path: Path) -> bytes:
    with naming_failures(path):
        return read_bytes(path)


def _table(path: Path) -> dict[str, object] | None:
    try:
        document = tomllib.loads(_read(path).decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise HipifyError(f"{path}: not valid TOML: {error}") from error
    tools = document["tool"] if isinstance(document.get("tool"), dict) else {}
    for name in tools:
        if name != _TABLE and re.fullmatch(_ANY_SPELLING, name):
            raise HipifyError(f"{path}: [tool.{name}] is not read; spell it [tool.{_TABLE}]")
    table = tools.get(_TABLE) if path.name == _SHARED_FILE else document
    if table is not None and not isinstance(table, dict):
        raise HipifyError(f"{path}: tool.{_TABLE}: expected a table")
    return table


def _text(value: object) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise HipifyError("expected text in quotes")
    return value


def _texts(value: object) -> list[str]:
    if not isinstance(value, list):
        raise HipifyError("expected a list")
    return [_text(item) for item in value]


def _flag(value: object, folder: Path) -> bool:
    if not isinstance(value, bool):
        raise HipifyError("expected true or false")
    return value


def _count(value: object, folder: Path) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < 0:
        raise HipifyError("expected a whole number, 0 or more")
    return value


def _one_of(*choices: str) -> _Reader:
    def read(value: object, folder: Path) -> str:
        if value not in choices:
            raise HipifyError(f"expected one of {', '.join(choices)}")
        return str(value)

    return read


def _cudnn_version(value: object, folder: Path) -> str:
    CudnnVersion.parse(_text(value))
    return _text(value)


def _codes(value: object, folder: Path) -> list[str]:
    codes_selected_by(_texts(value))
    return _texts(value)


def _path(value: object, folder: Path) -> Path:
    """Reading a device or a pipe might never end."""
    path = folder / _text(value)
    if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
        raise HipifyError(f"{path} is not a file or a folder")
    return path


def _paths(value: object, folder: Path) -> list[Path]:
    return [_path(text, folder) for text in _texts(value)]


def _patterns(value: object, folder: Path) -> list[str]:
    """Made absolute, so that they mean the same from any working directory."""
    root = re.sub(r"([*?\[\]\\])", r"\\\1", Path(os.path.abspath(folder)).as_posix().rstrip("/"))
    patterns = []
    for pattern in filter(None, _texts(value)):
        negation, body = ("!", pattern[1:]) if pattern.startswith("!") else ("", pattern)
        anywhere = "" if "/" in body.rstrip("/") else "**/"
        patterns.append(f"{negation}{root}/{anywhere}{body.removeprefix('./').lstrip('/')}")
    return patterns


_READERS: dict[str, _Reader] = {
    "annotate": _flag,
    "baseline": _path,
    "compile-commands": _path,
    "cudnn-version": _cudnn_version,
    "exclude": _patterns,
    "extend-exclude": _patterns,
    "force-exclude": _flag,
    "ignore": _codes,
    "jobs": _count,
    "mappings": _paths,
    "only": _one_of("cudnn"),
    "output-format": _one_of(*FORMATS),
    "plain": _flag,
    "respect-gitignore": _flag,
    "select": _codes,
}
