"""Ports the options and libraries in CMake arguments, strings and generator expressions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.pieces import LINKS, NAMES_LIBRARIES
from hipify_dnn._build_files.cmake.syntax import Command, is_quoted, value_of
from hipify_dnn._build_files.cmake.variables import REFERENCE
from hipify_dnn._build_files.options import Change, removal, translate_options
from hipify_dnn._build_files.revision import Revision, Word

_ATOM = rb'\$(?:ENV)?\{[^{}\s"]{0,200}\}|\\"[^"]{0,4000}\\"|\'[^\'"]{0,4000}\'|"[^"]{0,4000}"|\\[^\r\n]'
_PIECE = re.compile(
    rb"(?P<edge>\$<(?:\w{1,40}:)?|>:?|SHELL:)|(?P<blank>(?:[\s;]|\\\r?\n|\\ )+)|"
    + _ATOM
    + rb"|[\w=,./+-]+|.",
    re.DOTALL,
)
_LISTS = LINKS | {
    *(b"set", b"list", b"string", b"set_property", b"add_definitions"),
    *(b"add_compile_options", b"target_compile_options", b"add_link_options", b"target_link_options"),
    *(b"cuda_add_executable", b"cuda_add_library", b"cuda_compile"),
}
_ADDS = (b"APPEND", b"PREPEND", b"INSERT", b"CONCAT")
FOR_NVCC = re.compile(rb"(?i)nvcc|cuda_?(?:\w{0,20}_)?(?:flags|options)|LANG\w{0,10}:CUDA|^OPTIONS$")
_NAMES_FLAGS = re.compile(rb"(?i)^CMAKE_\w{0,30}FLAGS|^LINK_(?:FLAGS|OPTIONS)|(?:nvcc|cuda)_?flags")
_IS_ONE_STRING = re.compile(rb"^CMAKE_\w{0,30}FLAGS|^(?:COMPILE|LINK)_FLAGS")


class _Run(NamedTuple):
    words: list[Word]
    """The span of a word that is a whole argument covers its quotes, and its text does not."""
    separator: bytes
    is_of_arguments: bool = False


@dataclass
class Lists:
    """For one command."""

    revision: Revision
    command: Command
    keeps_names: bool
    """Whether the variable that it sets must go on holding names, and not paths."""
    reaches_nvcc: bool
    """Whether that variable goes into nvcc's options."""
    found: dict[bytes, None] = field(default_factory=dict)
    """ROCm's libraries that the command now names."""
    linked_everywhere: dict[bytes, None] = field(default_factory=dict)
    """Those that stood among flags, where they might come before the objects that need them."""
    host_flags: list[list[bytes]] = field(default_factory=list)
    """The arguments of each call of rocm_host_flags() that must come first."""

    def translate(self) -> None:
        name, values = self.command.name.text, self.command.values
        if name in (b"list", b"string") and not (values and values[0] in _ADDS):
            return
        # Projects wrap the command in their own, such as my_link_libraries().
        links = name.endswith((b"link_libraries", b"_link"))
        first = {b"set": 1, b"list": 2, b"string": 2, b"link_libraries": 0}.get(name, int(links))
        names = values[first - 1 : first] if name in (b"set", b"list", b"string") else values
        stop = values.index(b"CACHE") if name == b"set" and b"CACHE" in values else len(values)
        self._is_flags = name.endswith(b"link_options") or any(map(_NAMES_FLAGS.search, names))
        self._is_one_string = name == b"string" or any(map(_IS_ONE_STRING.search, names))
        self._lists_libraries = links or any(
            NAMES_LIBRARIES.search(value[-20:]) for value in names if first or value.isupper()
        )
        self._lists_libraries &= not self.keeps_names
        is_for_nvcc = self.reaches_nvcc or any(map(FOR_NVCC.search, names))
        for run in self._runs(self.command.arguments[first:stop]):
            self._translate_run(run, is_for_nvcc)

    def _runs(self, arguments: list[Word]) -> Iterator[_Run]:
        """An argument that holds several words is a run of its own, and one opaque word among the others."""
        words: list[Word] = []
        for argument in arguments:
            if argument.text.startswith(b"["):
                continue
            margin = int(is_quoted(argument))
            parts = list(_split(self.revision.data, argument.start + margin, argument.end - margin))
            value = value_of(argument)
            if len(parts) == 1 and [word.text for word in parts[0]] == [value]:
                words.append(argument._replace(text=value))
                continue
            if not margin and b"$<" not in value and b">" not in value:
                words += (word for part in parts for word in part)
                continue
            if not margin and value.count(b"$<") != value.count(b">"):
                # A generator expression that goes on in the next argument, or ends in this one.
                if parts and parts[0][0].start == argument.start:
                    words += parts.pop(0)
                yield _Run(words, b" ", is_of_arguments=True)
                words = parts.pop() if parts and parts[-1][-1].end == argument.end else []
                yield from (_Run(part, b" ") for part in parts)
                continue
            words.append(argument._replace(text=b'"' + value + b'"'))
            has_spaces = self._is_one_string or b"SHELL:" in value or re.search(rb"\s", value)
            separator = b" " if has_spaces else b";" if margin else b"$<SEMICOLON>"
            yield from (_Run(part, separator) for part in parts)
        yield _Run(words, b" ", is_of_arguments=True)

    def _translate_run(self, run: _Run, is_for_nvcc: bool) -> None:
        revision, words = self.revision, run.words
        options = translate_options(revision, words, is_for_nvcc) if revision.ports_cuda else ()
        changes = {change.first: change for change in options}
        index, is_at_front = 0, True
        while index < len(words):
            change = changes.get(index) or self._library(run, index)
            if change is None:
                index, is_at_front = index + 1, False
                continue
            start, end = words[index].start, words[change.stop - 1].end
            if words[index].text.startswith((b"-Xcompiler", b"--compiler-options")):
                change = change._replace(words=[self._split_later(run, word) for word in change.words])
            if change.words or (run.is_of_arguments and self.command.name.text not in _LISTS):
                revision.replace(start, end, self._spell(change.words, run, revision.data[start] == ord('"')))
                is_at_front = False
            else:
                self._remove(run, change, is_at_front)
            index = change.stop

    def _split_later(self, run: _Run, word: bytes) -> bytes:
        """nvcc splits the host compiler's options at commas, also those that a variable holds."""
        if not REFERENCE.fullmatch(word):
            return word
        is_string = self._is_one_string or (run.separator == b" " and not run.is_of_arguments)
        result = b"rocm_host_flags_%d" % (len(self.host_flags) + 1)
        self.host_flags.append([result, b'" "' if is_string else b'";"', b'"' + word + b'"'])
        return b"${" + result + b"}"

    def _remove(self, run: _Run, change: Change, is_at_front: bool) -> None:
        """Comments between arguments stay, and so does the line break that ends one."""
        start, end = removal(run.words, change, is_at_front)
        if not (run.is_of_arguments and re.search(rb"[#()]", self.revision.data[start:end])):
            self.revision.replace(start, end, b"")
        else:
            for word in run.words[change.first : change.stop]:
                self.revision.replace(word.start, word.end, b"")

    def _spell(self, words: list[bytes], run: _Run, was_quoted: bool) -> bytes:
        text = toolkit.with_rocm_folders(run.separator.join(words), b"${ROCM_PATH}")
        if not run.is_of_arguments:
            return text
        is_one_argument = self._is_one_string or self.command.name.text not in _LISTS
        if (is_one_argument and len(words) != 1) or (was_quoted and len(words) == 1):
            return b'"' + (text if self._is_one_string else text.replace(b" ", b";")) + b'"'
        return text

    def _library(self, run: _Run, index: int) -> Change | None:
        word = run.words[index]
        text = word.text.removeprefix(b"ArrayFire::")
        if text.startswith((b'"', b"CUDA::")) or text in self.revision.project.own_targets:
            return None
        name = toolkit.linked_library(text)
        if name is None and b"*" not in text and toolkit.is_installed_file(self.revision, text):
            name = toolkit.library_of_file(text.rpartition(b"/")[2])
        if (
            name is None
            and self._lists_libraries
            and toolkit.is_spelt_as_library(text)
            and text != b"toolkit"
        ):
            name = toolkit.linked_library(b"/" + text) or text
        equivalent = toolkit.rocm_library(name) if name else None
        if name:
            toolkit.report_if_not_on_rocm(self.revision, word, name)
        if (
            equivalent is None
            or not toolkit.is_ported(self.revision, equivalent)
            or self.revision.is_off(word.start)
        ):
            return None
        is_in_string = not run.is_of_arguments and run.separator == b" "
        if (self._is_flags or is_in_string) and text.startswith(b"-l"):
            self.linked_everywhere[equivalent] = None
            return Change(index, index + 1, [])
        self.found[equivalent] = None
        is_target = self.command.name.text in LINKS
        return Change(
            index,
            index + 1,
            [b"ROCm::" + equivalent if is_target else b"${ROCM_" + equivalent + b"_LIBRARY}"],
        )


def _split(data: bytes, start: int, end: int) -> Iterator[list[Word]]:
    """Words, in groups that the brackets of generator expressions set apart."""
    words: list[Word] = []
    word_start = start
    for piece in _PIECE.finditer(data, start, end):
        if piece["edge"] or piece["blank"]:
            if word_start < piece.start():
                words.append(Word(word_start, piece.start(), data[word_start : piece.start()]))
            word_start = piece.end()
        if piece["edge"] and words:
            yield words
            words = []
    if word_start < end:
        words.append(Word(word_start, end, data[word_start:end]))
    if words:
        yield words
