"""Reports what a ported CMake file still needs, and will not find."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.syntax import Command, value_of
from hipify_dnn._build_files.cmake.variables import Variables
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision, Word

CUDA_NAME = re.compile(rb"\b(?:cu(?:da|dnn|blas|rand|fft|sparse|solver)|nccl)[A-Z]\w{1,80}")
_IS_CODE = re.compile(CUDA_NAME.pattern + rb" ?\(|# ?include ?[<\\\"]{1,2}(?:cu|nccl|nv|\$)")
_HOLD_CODE = (b"file", b"set", b"string", b"try_compile", b"try_run")
_BEFORE_PROSE = (b"DOC", b"COMMENT", b"PATH", b"FILEPATH", b"STRING", b"BOOL")
_NVCC_OPTION = re.compile(rb"(?<![\w-])(?:-gencode|-Xcompiler|-Xptxas|-Xcudafe|--expt-[\w-]+|-arch=sm_\w*)")
_COMPARISONS = frozenset(b"MATCHES STREQUAL REMOVE_ITEM REGEX REPLACE FIND COMPARE IN_LIST".split())
_IN_GIT = re.compile(rb"/\.git(?:/|$)")


def report_what_is_left(revision: Revision, command: Command) -> None:
    for word, message, help in _left_in(revision, command):
        revision.report_if_left(word, message, help, since=command.name.start)


def _left_in(revision: Revision, command: Command) -> Iterator[tuple[Word, str, str]]:
    name, values = command.name.text, command.values
    searches = name == b"execute_process" or (
        name == b"file" and values[:1] in ([b"GLOB"], [b"GLOB_RECURSE"])
    )
    is_comparison = not _COMPARISONS.isdisjoint(values)
    for previous, argument in pairwise([command.name, *command.arguments]):
        if previous.text in _BEFORE_PROSE:
            continue
        files: list[Word] = []
        # An earlier translation has rewritten the search that such a name was for.
        is_name_for_search = revision.is_frozen and name == b"set" and b"/" not in argument.text
        if not (is_comparison or is_name_for_search):
            files += toolkit.nvidia_libraries_in(revision, argument, needs_suffix=not searches)
        if searches or previous.text == b"EXISTS" or name == b"target_precompile_headers":
            files += toolkit.nvidia_headers_in(revision, argument)
            files += toolkit.nvidia_devices_in(revision, argument)
        for file in files[:1]:
            yield file, "{} is not on a ROCm machine.", "Remove it, or write what ROCm has in its place."
        if name in _HOLD_CODE and _IS_CODE.search(argument.text):
            help = "Port the text by hand, or set the result that it gives with CUDA 12."
            for word in islice(_cuda_in_code(revision, argument), 1):
                yield word, "This program text uses {}, and is not translated.", help
        if revision.ports_cuda and not (searches or is_comparison):
            help = "Make it an argument of its own in set() or list(APPEND), and translate again."
            for match in _NVCC_OPTION.finditer(argument.text):
                yield argument.part(match), "HIP's compiler has no {}.", help


def _cuda_in_code(revision: Revision, code: Word) -> Iterator[Word]:
    yield from toolkit.nvidia_headers_in(revision, code)
    names = map(code.part, CUDA_NAME.finditer(code.text))
    yield from (name for name in names if revision.ports_cuda or name.text.startswith(b"cudnn"))


def report_use_of_repository(revision: Revision, variables: Variables, commands: Sequence[Command]) -> None:
    """The output folder has no `.git`. A project that tests for it can do without."""

    def uses(keywords: tuple[bytes, ...]) -> Iterator[Word]:
        for command in commands:
            for keyword, path in pairwise(command.arguments):
                if keyword.text in keywords and any(map(_IN_GIT.search, variables.expand(value_of(path)))):
                    yield path

    if revision.is_copy and b"/.git" in revision.data and not any(uses((b"EXISTS",))):
        for path in islice(uses((b"READ", b"STRINGS", b"DEPENDS")), 1):
            message = "The build needs {}, and the folder .git is not copied to the output."
            revision.report(path, NOT_REWRITTEN, message, "Translate with --in-place, or copy .git yourself.")
