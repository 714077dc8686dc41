"""Configuration in `hipify-dnn.toml`, or in the `[tool.hipify-dnn]` table of `pyproject.toml`."""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hipify_dnn._core.errors import HipifyError, with_suggestion
from hipify_dnn._core.files import naming_failures
from hipify_dnn._core.findings import codes_selected_by
from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._reports import FORMATS

_OWN_FILE = "hipify-dnn.toml"
_SHARED_FILE = "pyproject.toml"
_TABLE = "hipify-dnn"
_FORMAT_VERSION = 1

_Reader = Callable[[Any, Path], Any]
"""Checks a value, and gives it in the form of the flag of the same name. The path is the file's folder."""


def find_config(start: Path) -> dict[str, Any]:
    """The nearest configuration at or above a path."""
    start = Path(os.path.abspath(start))
    for folder in (start, *start.parents):
        if os.path.isfile(folder / _OWN_FILE):
            return read_config(folder / _OWN_FILE)
        shared = folder / _SHARED_FILE
        # Most such files are not about us, and a fault in one of those is none of our business.
        if os.path.isfile(shared) and re.search(rb"tool\W+hipify-dnn|\n\s*hipify-dnn\s*[=.]", _read(shared)):
            return read_config(shared)
    return {}


def read_config(path: Path) -> dict[str, Any]:
    table = _parse(path)
    if path.name == _SHARED_FILE:
        tools = table.get("tool", {})
        table = tools.get(_TABLE, {}) if isinstance(tools, dict) else {}
    if not isinstance(table, dict):
        raise HipifyError(f"{path}: tool.{_TABLE}: expected a table")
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
    return values


def _read(path: Path) -> bytes:
    with naming_failures(path):
        return path.read_bytes()


def _parse(path: Path) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        return tomllib.loads(_read(path).decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise HipifyError(f"{path}: not valid TOML: {error}") from error


def _text(value: Any) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise HipifyError("expected text in quotes")
    return value


def _texts(value: Any) -> list[str]:
    if not isinstance(value, list):
        raise HipifyError("expected a list")
    return [_text(item) for item in value]


def _flag(value: Any, folder: Path) -> bool:
    if not isinstance(value, bool):
        raise HipifyError("expected true or false")
    return value


def _count(value: Any, folder: Path) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < 0:
        raise HipifyError("expected a whole number, 0 or more")
    return value


def _one_of(*choices: str) -> _Reader:
    def read(value: Any, folder: Path) -> str:
        if value not in choices:
            raise HipifyError(f"expected one of {', '.join(choices)}")
        return str(value)

    return read


def _cudnn_version(value: Any, folder: Path) -> str:
    CudnnVersion.parse(_text(value))
    return _text(value)


def _codes(value: Any, folder: Path) -> list[str]:
    codes_selected_by(_texts(value))
    return _texts(value)


def _path(value: Any, folder: Path) -> Path:
    return folder / _text(value)


def _paths(value: Any, folder: Path) -> list[Path]:
    return [_path(text, folder) for text in _texts(value)]


def _patterns(value: Any, folder: Path) -> list[str]:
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
