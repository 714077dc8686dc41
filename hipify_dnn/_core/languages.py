"""What a file's name says about its contents."""

import os
import re
from pathlib import PurePath
from typing import Literal

Language = Literal["c", "binding", "build"]
BuildSystem = Literal["make", "cmake", "script", "other"]

_HEADERS = frozenset(
    (".h", ".hh", ".hpp", ".hxx", ".h++", ".cuh", ".inl", ".inc", ".ipp", ".tpp", ".tcc", ".txx")
)
_SOURCES = frozenset(
    (".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".cu", ".hip", ".cppm", ".ixx", ".cu_inl", ".def")
)
_BINDINGS = (".py", ".pyx", ".pxd", ".pxi", ".rs")
_TEMPLATES = (".in", ".cmake")
# In lower case. The first kind that matches counts.
_BUILD_FILE = re.compile(
    r"(?P<other>meson\.build|build\.bazel|workspace(?:\.bazel)?|setup\.py|build\.rs|sconstruct|sconscript"
    r"|configure\.(?:ac|in)|makefile\.(?:am|in|win|msvc|vc)|xmake\.lua|premake\d\.lua|binding\.gyp"
    r"|.*\.(?:mk\.in|bzl|vcxproj|pro|pri|gn|gni))"
    r"|(?P<cmake>cmakelists\.txt|.*\.cmake|.*cud(?:a|nn).*\.txt)"
    r"|(?P<script>.*\.(?:sh|bash|bat|cmd|ps1))"
    r"|(?P<make>(?:gnu)?makefile(?:[._-].*)?|make\.(?:inc|config|defs|rules)|.*\.(?:mk|mak|make|makefile))",
    re.DOTALL,
)
_NOT_MAKEFILES = (".md", ".txt", ".rst", ".html", ".pl", ".py", ".orig", ".bak", ".patch", ".diff", ".o", "~")
_NOT_C = (".cc", ".cpp", ".cxx", ".c++", ".cu", ".cuh", ".hh", ".hpp", ".hxx", ".hip", ".tpp")


def _suffix(filename: str) -> str:
    """`config.h.in` counts as a header."""
    stem, dot, suffix = filename.lower().rpartition(".")
    if dot + suffix in _TEMPLATES and (inner := PurePath(stem).suffix) in _HEADERS | _SOURCES:
        return inner
    return dot + suffix


def build_system_of(filename: str) -> BuildSystem | None:
    name = os.path.basename(filename)
    match = _BUILD_FILE.fullmatch(name.lower())
    if match is None:
        return "other" if name == "BUILD" else None
    is_code = _suffix(name) in _HEADERS | _SOURCES and not name.lower().endswith(".inc")
    if is_code or (match["make"] and name.lower().endswith(_NOT_MAKEFILES)):
        return None
    return (
        "make" if match["make"] else "cmake" if match["cmake"] else "script" if match["script"] else "other"
    )


def language_of(filename: str) -> Language | None:
    suffix = _suffix(filename)
    if suffix != ".inc" and (suffix in _HEADERS or suffix in _SOURCES):
        return "c"
    if build_system_of(filename):
        return "build"
    if suffix == ".inc":
        return "c"
    return "binding" if suffix in _BINDINGS else None


def is_binding(filename: str) -> bool:
    return filename.lower().endswith(_BINDINGS) and language_of(filename) == "binding"


def is_header(filename: str) -> bool:
    return _suffix(filename) in _HEADERS


def is_cuda_source(filename: str) -> bool:
    """Compiled by nvcc."""
    return _suffix(filename) == ".cu" or filename.lower().endswith((".cu.cc", ".cu.cpp"))


def may_be_c(path: str) -> bool:
    """Only an extension of C++ or CUDA rules it out."""
    return not path.endswith(".C") and not path.lower().removesuffix(".in").endswith(_NOT_C)
