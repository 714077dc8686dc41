"""What the compile and link commands of a ported Makefile need besides new names."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from hipify_dnn._build_files.make.flow import Flow, Line, command_variable, references
from hipify_dnn._build_files.make.syntax import Statement
from hipify_dnn._build_files.make.words import COMMAND_PREFIX, CPPFLAGS
from hipify_dnn._build_files.revision import Revision, Word

_HOST_COMPILER = re.compile(
    rb"(?:^[@+-]*|/)(?:g\+\+|gcc|cc|c\+\+|clang(?:\+\+)?|mpi(?:cc|cxx|c\+\+|CC))(?:-[\d.]+)?$"
)
_HOST_COMPILER_VARIABLE = re.compile(rb"(?:HOST_?|MPI_?)?(?:CC|CXX|CPP|GCC|GXX|GPP|CCC|COMPILER)")
_SOURCE = re.compile(rb"\.(?:c|cc|cpp|cxx|cu)\b|(?i:\$[({]\w{0,40}(?:src|source)\w{0,40}[)}](?![/\w]))")
_C_SOURCE = re.compile(rb"\.c(?![\w+.=])")
_OBJECT = re.compile(rb"\.(?:o|a|so)\b|(?i:\$[({]\w{0,40}obj\w{0,40}[)}](?![/\w%$]))")
_DOES_NOT_LINK = frozenset((b"-c", b"-dc", b"-M", b"-MM", b"-E", b"--compile", b"--device-c"))
_ALL_PREREQUISITES = (b"$^", b"$+", b"$?")


def complete_commands(
    revision: Revision, flow: Flow, lines: Sequence[Line], with_cppflags: set[bytes]
) -> None:
    """`with_cppflags` are the variables that have been given ROCm's include folders."""
    data = revision.data
    with_cppflags = flow.holders_of(with_cppflags)
    sources, objects = (flow.holders_of(_holding(kind, lines)) for kind in (_SOURCE, _OBJECT))
    sources -= objects

    def is_source(text: bytes) -> bool:
        return bool(_SOURCE.search(text) or sources.intersection(references(text)))

    def is_object(text: bytes) -> bool:
        return bool(_OBJECT.search(text) or objects.intersection(references(text)))

    inputs: dict[int, tuple[bool, bool]] = {}
    for owner, words in _commands(lines):
        if owner.start not in inputs:
            prerequisites = data[slice(*owner.body)].partition(b":")[2].partition(b"|")[0]
            inputs[owner.start] = is_source(prerequisites), is_object(prerequisites)
        has_sources, has_objects = inputs[owner.start]
        links = not _DOES_NOT_LINK.intersection(word.text for word in words)
        if not flow.calls_nvcc(words):
            text = data[words[0].start : words[-1].end]
            has_headers = with_cppflags.intersection(references(text)) or revision.writes(CPPFLAGS, words)
            if (
                is_host_compiler(words[0])
                and not has_headers
                and (has_sources or not links or is_source(text))
            ):
                revision.insert(words[0].end, b" " + CPPFLAGS)
        elif links and revision.ports_cuda:
            # hipcc writes `-x hip` before a source, and so takes the objects after it for sources too.
            follows_source = False
            for word in _inputs(words):
                is_all = word.text in _ALL_PREREQUISITES
                if is_all and has_sources and has_objects:
                    revision.replace(word.start, word.end, b"$(call hip_inputs," + word.text + b")")
                elif follows_source and (has_objects if is_all else is_object(word.text)):
                    revision.insert(word.start, b"-xnone ")
                    follows_source = False
                follows_source |= has_sources if is_all or word.text == b"$<" else is_source(word.text)


def launch_c_commands(revision: Revision, flow: Flow, lines: Sequence[Line]) -> None:
    """nvcc ignores a C++ standard for a C file, and hipcc refuses it. The launcher takes it out."""
    data = revision.data
    named = (it.name for it, _ in lines if it.name and _C_SOURCE.search(data, *it.body))
    holders = flow.holders_of(named) - flow.holders_of(_holding(_OBJECT, lines))

    def has_c(text: bytes) -> bool:
        return bool(_C_SOURCE.search(text) or holders.intersection(references(text)))

    in_rule: dict[int, bool] = {}
    probes = ((it, run.words) for it, runs in lines for run in runs if run.functions[-1:] == (b"shell",))
    for owner, words in (*_commands(lines), *probes):
        if owner.start not in in_rule:
            header = data[slice(*owner.body)]
            inputs = header.partition(b":")[2]
            takes_any_file = any(word.endswith(b"%") for word in inputs.split())
            in_rule[owner.start] = header.startswith((b".c.", b".c:")) or takes_any_file or has_c(inputs)
        compiler = next(filter(flow.is_nvcc, words[:3]), None)
        if compiler and any(
            has_c(word.text) or (in_rule[owner.start] and word.text in (b"$<", *_ALL_PREREQUISITES))
            for word in words
        ):
            prefix = COMMAND_PREFIX.match(compiler.text)
            revision.put_in_front(compiler, prefix.end() if prefix else 0, b"$(HIPCC_FOR_C) ")


def _holding(kind: re.Pattern[bytes], lines: Iterable[Line]) -> Iterator[bytes]:
    """Variables whose value ends as such a file's name does."""
    for statement, runs in lines:
        words = runs[-1].words if statement.kind == "assignment" and runs else []
        if any(kind.search(word.text[-8:]) for word in words if not word.text.startswith(b"-")):
            yield statement.name


def _commands(lines: Iterable[Line]) -> Iterator[tuple[Statement, list[Word]]]:
    for statement, runs in lines:
        if statement.owner:
            yield from ((statement.owner, run.words) for run in runs if not run.functions)


def _inputs(words: list[Word]) -> Iterator[Word]:
    for previous, word in pairwise(words):
        if not word.text.startswith(b"-") and previous.text not in (b"-o", b"-I", b"-L", b"-Xlinker", b"-MF"):
            yield word


def is_host_compiler(word: Word) -> bool:
    return bool(
        _HOST_COMPILER.search(word.text[-30:]) or _HOST_COMPILER_VARIABLE.fullmatch(command_variable(word))
    )
