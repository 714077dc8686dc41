"""Reads the command line of gcc, clang or hipcc."""

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

_TAKES_A_VALUE = (
    r"-([oxILlDUBTuze]|include(-pch)?|imacros|isystem|iquote|idirafter|isysroot|M[FTQ]|mllvm|target"
    r"|X(linker|assembler|preprocessor|clang|arch_\w+|offload-linker)|-param|-sysroot)"
)
_NO_OBJECT = ("-E", "-S", "-M", "-MM", "-###", "-fsyntax-only", "--genco", "--cuda-device-only")
_FOR_THE_LINKER = ("-l", "-L", "-Wl,", "-Xlinker", "-shared", "-rdynamic", "-fuse-ld", "--hip-link")
_CXX_SUFFIXES = (".cc", ".cp", ".cpp", ".cxx", ".c++", ".C")
_HIP_SUFFIXES = (".cu", ".hip")

Option = tuple[str, ...]
"""A flag, and its value if that is a word of its own."""


class Input(NamedTuple):
    path: str
    language: str
    """As after -x; "none" for an object or library."""

    @property
    def is_source(self) -> bool:
        return self.language in ("c", "c++", "hip") and self.path != "-"

    @property
    def words(self) -> list[str]:
        return ["-x", self.language, self.path]


class Arguments:
    def __init__(self, words: Iterable[str], driver: str) -> None:
        self.items: list[Input | Option] = []
        self.output: str | None = None
        language, rest = "none", _expanded(words)
        for word in rest:
            option = (word, next(rest, "")) if re.fullmatch(_TAKES_A_VALUE, word) else (word,)
            if word.startswith("-x"):
                language = "".join(option)[2:]
            elif word.startswith("-o") and not word.startswith("-obj"):
                self.output = "".join(option)[2:]
            elif word.startswith("-") and word != "-":
                self.items.append(option)
            else:
                self.items.append(Input(word, _language(word, driver) if language == "none" else language))
        self.inputs = [item for item in self.items if isinstance(item, Input)]
        self.options = [item for item in self.items if not isinstance(item, Input)]

    def has(self, *flags: str) -> bool:
        return any(option[0] in flags for option in self.options)

    @property
    def makes_code(self) -> bool:
        """It compiles sources to objects, or links."""
        is_known = all(it.is_source or (it.language == "none" and not self.has("-c")) for it in self.inputs)
        return bool(self.inputs) and is_known and not self.has(*_NO_OBJECT)

    @property
    def compile_options(self) -> list[Option]:
        return [it for it in self.options if not it[0].startswith((*_FOR_THE_LINKER, "-M")) and it != ("-c",)]

    def dependency_flags(self, output: str) -> list[str]:
        """With these the preprocessor writes the rule for Make that the compiler would have."""
        if not self.has("-MD", "-MMD"):
            return []
        flags = flat(option for option in self.options if option[0].startswith("-M"))
        if not any(flag.startswith("-MF") for flag in flags):
            flags += ["-MF", f"{os.path.splitext(output)[0]}.d"]
        return flags if any(flag.startswith(("-MT", "-MQ")) for flag in flags) else [*flags, "-MQ", output]


def flat(options: Iterable[Option]) -> list[str]:
    return [word for option in options for word in option]


def _language(path: str, driver: str) -> str:
    if path.endswith(".c"):
        return "c++" if "++" in driver else "c"
    if path.endswith(_CXX_SUFFIXES):
        return "hip" if driver == "hipcc" else "c++"
    return "hip" if path.endswith(_HIP_SUFFIXES) else "none"


def _expanded(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        if word.startswith("@") and os.path.isfile(word[1:]):
            yield from _expanded(shlex.split(os.fsdecode(Path(word[1:]).read_bytes())))
        else:
            yield word
