"""What a file's name says about its contents."""

from pathlib import PurePath
from typing import Literal

Language = Literal["c", "binding"]

_HEADERS = frozenset(
    (".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx")
)
_SOURCES = frozenset(
    (".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".cu", ".hip", ".cppm", ".ixx", ".cu_inl", ".def")
)
_BINDINGS = frozenset((".py", ".pyx", ".pxd", ".pxi", ".rs"))
_TEMPLATES = (".in", ".cmake")


def _suffix(filename: str) -> str:
    """`config.h.in` counts as a header."""
    stem, dot, suffix = filename.lower().rpartition(".")
    if dot + suffix in _TEMPLATES and (inner := PurePath(stem).suffix) in _HEADERS | _SOURCES:
        return inner
    return dot + suffix


def language_of(filename: str) -> Language | None:
    suffix = _suffix(filename)
    if suffix in _HEADERS or suffix in _SOURCES:
        return "c"
    return "binding" if suffix in _BINDINGS else None


def is_header(filename: str) -> bool:
    return _suffix(filename) in _HEADERS


def is_cuda_source(filename: str) -> bool:
    """Compiled by nvcc."""
    return _suffix(filename) == ".cu" or filename.lower().endswith((".cu.cc", ".cu.cpp"))
