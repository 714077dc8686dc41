"""Library names that a CMake file holds in variables or puts together. rocm.cmake maps them as CMake runs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.edits import put_before
from hipify_dnn._build_files.cmake.syntax import Command, value_of
from hipify_dnn._build_files.cmake.variables import REFERENCE, UNKNOWN, Variables, assignment
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision, Word
from hipify_dnn._core.graphs import reachable

LINKS = frozenset((b"target_link_libraries", b"link_libraries"))
NAMES_LIBRARIES = re.compile(rb"(?i)(?:lib(?:s|rary|raries)?|deps|dependencies)$")

_IN_GENERATOR_EXPRESSION = re.compile(rb"^(?:.*>:|\$<\w+:)|>+$")
_STEM = re.compile(rb"(?:CUDA::\w*|cu|cu(?:dnn|blas|fft|sparse|solver|rand|dart)_?)\?")
_JOINS = re.compile(rb"(?:-l|::|lib|cu)\$\{(\w+)\}|\$\{(\w+)\}_static")
_FLAG = re.compile(rb"(?<![\w-])-l[\w${}]{0,80}\$\{\w{1,80}\}\w{0,40}")
_TAKE_NAMES = (b"find_library", b"add_library")


class Pieces:
    def __init__(self, revision: Revision, commands: Sequence[Command]) -> None:
        self._revision = revision
        self.variables = variables = Variables(commands)
        self.parts: dict[bytes, set[bytes]] = defaultdict(set)
        """The variables that each is made from."""
        for variable, texts in variables.texts.items():
            self.parts[variable].update(REFERENCE.findall(b" ".join(texts)))
        searches = (
            it.values[1:] for it in commands if it.name.text.removeprefix(b"rocm_").startswith(b"find_")
        )
        self.searched = reachable(REFERENCE.findall(b" ".join(chain(*searches))), self.parts)
        """The variables that go into a search."""
        self._taken_apart = reachable(_used_as_names(commands), self.parts)
        self._assigned = {assignment(command)[0] for command in commands}
        for (system, variable), words in revision.project.library_words.items():
            if system == "cmake" and variable not in variables.texts and not self._lists_libraries(variable):
                variables.texts[variable] += sorted(words)
        for variable, texts in variables.texts.items():
            texts[:] = (text for text in texts if not self._is_rewritten_in_place(variable, text))

    def must_stay_a_name(self, variable: bytes) -> bool:
        """Whether a path in place of a name in this variable would break its uses."""
        return variable in self._taken_apart

    def _is_rewritten_in_place(self, variable: bytes, text: bytes) -> bool:
        if text.startswith(b"CUDA::") or toolkit.linked_library(text):
            return b"$" not in text.rpartition(b"/")[2]
        return self._lists_libraries(variable) and variable in self._assigned

    def _lists_libraries(self, variable: bytes) -> bool:
        return bool(NAMES_LIBRARIES.search(variable[-20:])) and not self.must_stay_a_name(variable)

    def libraries(self, word: Word) -> list[bytes]:
        """NVIDIA's libraries that the word may expand to. Those that ROCm lacks are reported."""
        text = value_of(word)
        names = list(self._libraries_in(text, self.variables.expand(text))) if b"${" in text else []
        for name in names:
            toolkit.report_if_not_on_rocm(self._revision, word, name)
        return [name for name in names if UNKNOWN in name or toolkit.rocm_library(name)]

    def _libraries_in(self, text: bytes, values: list[bytes]) -> Iterator[bytes]:
        revision = self._revision
        for value in values:
            value = _IN_GENERATOR_EXPRESSION.sub(b"", value)
            name = toolkit.library_of_file(value.rpartition(b"/")[2]) or value.removeprefix(b"-l")
            is_own_file = b"/" in value and (name in (value, b"cuda") or toolkit.is_in_project(text))
            if is_own_file or value in revision.project.own_targets:
                continue
            is_target = name.startswith(b"CUDA::")
            name = name.removeprefix(b"CUDA::") if UNKNOWN not in name else name
            is_spelt_so = is_target or toolkit.is_spelt_as_library(name)
            is_stem = revision.ports_cuda and _STEM.match(name)
            if is_stem or (is_spelt_so and toolkit.is_nvidia_library(revision, name)):
                yield name

    def translate(self, command: Command) -> None:
        revision, (variable, first, stop) = self._revision, assignment(command)
        if command.name.text in LINKS or any(value.endswith(b"LINK_LIBRARIES") for value in command.values):
            first, stop = int(command.name.text != b"link_libraries"), len(command.arguments)
        elif not self._lists_libraries(variable) or command.name.text == b"string":
            self._report_flags(command)
            return
        for number, argument in enumerate(command.arguments[first:stop], 1):
            is_settled = revision.is_rewritten(argument.start) or value_of(argument) == b"${%s}" % variable
            if is_settled or not self.libraries(argument):
                continue
            is_whole = b" " not in argument.text and argument.text.count(b"$<") == argument.text.count(b">")
            if revision.ports_cuda and is_whole:
                result = b"rocm_libraries_%d" % number
                put_before(revision, command, b"rocm_map_libraries", [result, argument.text])
                quote = b'"' if argument.text.startswith(b'"') else b""
                revision.replace(argument.start, argument.end, quote + b"${" + result + b"}" + quote)
            else:
                self._report(argument)

    def _report_flags(self, command: Command) -> None:
        names_flags = any(b"FLAGS" in value or b"OPTIONS" in value for value in command.values[:4])
        if names_flags or command.name.text.endswith(b"link_options"):
            for argument in command.arguments:
                for match in _FLAG.finditer(argument.text):
                    if self.libraries(flag := argument.part(match)):
                        self._report(flag)

    def _report(self, word: Word) -> None:
        message = "{} puts together the name of one of NVIDIA's libraries."
        help = "Name the library in full in target_link_libraries(), and translate again."
        self._revision.report(word, NOT_REWRITTEN, message, help)


def _used_as_names(commands: Sequence[Command]) -> Iterator[bytes]:
    for command in commands:
        name, values = command.name.text, command.values
        for value in values:
            yield from (one or other for one, other in _JOINS.findall(value))
        if name in _TAKE_NAMES:
            names = values[:1] if name == b"add_library" else values[:3]
            yield from REFERENCE.findall(b" ".join(names))
        elif name == b"list" and values[:1] == [b"TRANSFORM"]:
            yield from values[1:2]
