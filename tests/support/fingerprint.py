"""Identifies what a compiler would read for a source, without running one and wherever the files lie."""

import functools
import os
import re
from pathlib import Path

from . import cache
from .commands import execute

BRIDGE_HEADER = "hipify_dnn_bridge.h"
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)', re.M)
_DECLARATION = re.compile(r"^(?:[\w *]+\b(hipifyDnn\w+)\([^;{}]*\);|#define (HIPIFY_DNN\w+).*)\n+", re.M)
_BRIDGE_NAME = re.compile(r"(?:hipifyDnn|HIPIFY_DNN)\w*")
_PASTED_NAME = re.compile(rf"({_BRIDGE_NAME.pattern})\s*##")
_PATH_FLAGS = ("-I", "-isystem", "-include")

# Every source of the bridge reads the same headers.
_find_all = functools.cache(re.findall)


def _split_flags(flags):
    """Include folders, forced includes and the remaining flags."""
    folders, forced, rest = [], [], []
    words = map(str, flags)
    for word in words:
        if option := next(filter(word.startswith, _PATH_FLAGS), None):
            path = Path(word.removeprefix(option) or next(words))
            (forced if option == "-include" else folders).append(path)
        else:
            rest.append(word)
    return folders, forced, rest


def included_texts(source, flags):
    """Texts by path: the source and all that it includes, in any #if branch, from the flags' folders."""
    folders, forced, _ = _split_flags(flags)
    # The toolchain's headers never change, and are many.
    folders = [folder for folder in folders if not folder.is_relative_to(cache.ROOT / "toolchain")]
    texts = {}

    def visit(name, beside):
        found = next(
            filter(os.path.isfile, (os.path.join(folder, name) for folder in (beside, *folders))), None
        )
        if found and (path := Path(os.path.realpath(found))) not in texts:
            texts[path] = path.read_text(encoding="latin-1")
            for included in _find_all(_INCLUDE, texts[path]):
                visit(included, path.parent)

    for start in (*forced, source):
        visit(start, Path.cwd())
    return texts


@functools.cache
def _split_header(header):
    """The prototypes and macros by name, and the rest."""
    declarations = {match[1] or match[2]: match[0] for match in _DECLARATION.finditer(header)}
    return declarations, _DECLARATION.sub("", header)


def _used_part(header, users):
    """The bridge's header without the prototypes and macros that nothing names."""
    declarations, rest = _split_header(header)
    unused, kept, naming = dict(declarations), [rest], [rest, *users]
    while naming:
        names = {name for text in naming for name in _find_all(_BRIDGE_NAME, text)}
        stems = tuple(stem for text in naming for stem in _find_all(_PASTED_NAME, text))
        naming = [unused.pop(name) for name in list(unused) if name in names or name.startswith(stems)]
        kept.append("".join(naming))
    return kept


@functools.cache
def system_headers():
    """Their versions, since an upgrade spoils what was precompiled."""
    return execute("dpkg-query", "--show", "libc6-dev", "libstdc++-*-dev", "libclang-common-*-dev")


def fingerprint(source, flags):
    """A new bridge function, or another cuDNN version, changes it only for the sources that can tell."""
    texts = included_texts(source, flags)
    others = [text for path, text in texts.items() if path.name != BRIDGE_HEADER]
    headers = [_used_part(text, others) for path, text in texts.items() if path.name == BRIDGE_HEADER]
    folders, _, rest = _split_flags(flags)
    toolchain_folders = [str(folder) for folder in folders if folder.is_relative_to(cache.ROOT / "toolchain")]
    return cache.digest(source.name, others, headers, toolchain_folders, rest)
