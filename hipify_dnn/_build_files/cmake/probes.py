"""What a CMake file asks of the machine. A failed test is silent, so each must be ported or reported."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.edits import put_before, rewrite
from hipify_dnn._build_files.cmake.leftovers import CUDA_NAME, report_what_is_left
from hipify_dnn._build_files.cmake.pieces import Pieces
from hipify_dnn._build_files.cmake.syntax import Command, value_of
from hipify_dnn._build_files.cmake.tried_sources import tried_cuda_code
from hipify_dnn._build_files.cmake.variables import REFERENCE, assignment
from hipify_dnn._build_files.findings import ASKS_NVIDIA, NOT_REWRITTEN
from hipify_dnn._build_files.options import is_translated
from hipify_dnn._build_files.revision import Revision, Word
from hipify_dnn._core.graphs import reachable

_SET_THE_ANSWER = "Replace it with set(), giving its variable the value that it has for CUDA 12."
_BEFORE_THE_BRIDGE = "This test links cuDNN while CMake configures, before the bridge is built."
_NAMES_CUDNN = re.compile(
    rb"(?:^|[\s=;/]|-l|lib)cudnn(?:$|[\s;]|\.so)|(?i:cudnn::|\$\{cudnn_lib(?:s|rar\w*)?\})"
)
_CALLS_CUDNN = re.compile(rb"\bcudnn[A-Z]\w*\s{0,9}\(")
_SOURCE = re.compile(rb"\.(?:c|cc|cpp|cxx|cu)$")
_RUNS_NVCC = re.compile(rb"(?i)\$\{\w{0,40}(?:nvcc(?:_executable|_path)?|cuda_compiler)\}|(?:^|/)nvcc$")
_OF_ARCHITECTURES = re.compile(rb"(?i)(?<!se)arch|compute_cap|capabilit|installed_gpus|device_query")
_PKG_KEYWORDS = re.compile(rb"REQUIRED|QUIET|IMPORTED_TARGET|GLOBAL|NO_CMAKE_\w+")
_REQUIRED_FOLDER = re.compile(rb"(?:ENV\{(?=\w+\}))?(\w+)\}?")
_CMAKE_TOOL = [b"${CMAKE_COMMAND}", b"-E"]


def only_talks(command: Command) -> bool:
    """Projects wrap these commands in their own, such as `my_option`."""
    return (
        command.name.text.endswith((b"message", b"option", b"status")) and command.name.text.count(b"_") < 2
    )


def translate_check(revision: Revision, command: Command) -> bool:
    """For `check_include_file` and its like."""
    name, values = command.name.text, command.values
    if name.startswith(b"check_include_file") and len(values) > 1:
        headers = values[0].split(b";")
        if all(toolkit.is_nvidia_header(revision, header) for header in headers):
            return rewrite(revision, command, b"rocm_find_headers", command.arguments[1].text)
    is_of_language = revision.ports_cuda and (name.startswith(b"check_cuda_") or values[0] == b"CUDA")
    if is_of_language and name.endswith(b"compiler_flag") and values[1:] and is_translated(values[-2]):
        return rewrite(revision, command, b"set", command.arguments[-1].text, b"1")
    if is_of_language or any(_is_about_cuda(revision, argument) for argument in command.arguments):
        revision.report(
            command.name,
            NOT_REWRITTEN,
            "This check is written for CUDA, so on ROCm it fails.",
            _SET_THE_ANSWER,
        )
    return True


def _is_about_cuda(revision: Revision, argument: Word) -> bool:
    is_ported = revision.ports_cuda or b"cudnn" in argument.text
    value = value_of(argument)
    is_library = toolkit.is_spelt_as_library(value) and toolkit.is_nvidia_library(revision, value)
    names_header = any(toolkit.nvidia_headers_in(revision, argument))
    return is_library or names_header or (is_ported and bool(CUDA_NAME.search(value)))


def _complete_trial(revision: Revision, command: Command, links_cudnn: bool) -> None:
    """For `try_compile` and `try_run`. A whole project is ported by itself, but a source needs flags."""
    sources = [value for value in command.values if _SOURCE.search(value)]
    # A source that a variable names may be any of those in the file.
    is_in_variable = not sources and any(map(REFERENCE.fullmatch, command.values[2:4]))
    named = b" ".join([command.name.text, *sources]) if sources else revision.data
    code = tried_cuda_code(revision.path, named)
    if not (sources or b"SOURCES" in command.values or (is_in_variable and code)):
        return
    if revision.ports_cuda and any(source.endswith(b".cu") for source in sources):
        message = "CMake cannot try a .cu file once the language is HIP."
        revision.report(command.name, NOT_REWRITTEN, message, _SET_THE_ANSWER)
    elif links_cudnn or (_CALLS_CUDNN.search(code) and b"LINK_LIBRARIES" in command.values):
        revision.report(command.name, NOT_REWRITTEN, _BEFORE_THE_BRIDGE, _SET_THE_ANSWER)
    elif code or revision.has_edits or re.search(rb"(?i)cuda|cudnn", b" ".join(command.values)):
        revision.insert(command.arguments[-1].end, b" COMPILE_DEFINITIONS ${ROCM_TRIAL_FLAGS}")


def _holders_of_cudnn(pieces: Pieces, commands: Sequence[Command]) -> set[bytes]:
    users: dict[bytes, set[bytes]] = defaultdict(set)
    for variable, parts in pieces.parts.items():
        for part in parts:
            users[part].add(variable)
    found = {
        assignment(command)[0] or command.values[0]
        for command in commands
        if command.name.text in (b"find_library", b"set", b"list")
        and any(map(_NAMES_CUDNN.search, command.values[1:]))
    }
    return reachable(found - {b"CMAKE_REQUIRED_LIBRARIES"}, users)


def translate_pkg_config(revision: Revision, command: Command) -> bool:
    prefix, *rest = command.arguments
    modules = [word for word in rest if not _PKG_KEYWORDS.fullmatch(word.text)]
    libraries = [toolkit.library_of_package(revision, module.text) for module in modules]
    for module in modules:
        toolkit.report_if_not_on_rocm(revision, module, re.split(rb"[-<>=]", value_of(module))[0])
    takes_any = command.name.text == b"pkg_search_module"
    if command.name.text in (b"pkg_check_modules", b"pkg_search_module") and any(libraries):
        if takes_any or all(libraries):
            names = list(dict.fromkeys(filter(None, libraries)))[: 1 if takes_any else None]
            required = [word.text for word in rest if word.text == b"REQUIRED"]
            return rewrite(revision, command, b"rocm_check_modules", prefix.text, *names, *required)
        for module in modules:
            help = "Ask for NVIDIA's modules in a call of their own, and translate again."
            toolkit.report_if_pkg_config_package(revision, module, help)
    return True


def check_probes(revision: Revision, pieces: Pieces, commands: Sequence[Command]) -> None:
    """After all other edits, for what depends on the commands around it."""
    function, requires_cudnn, holders = b"", False, _holders_of_cudnn(pieces, commands)

    def links_cudnn(values: list[bytes]) -> bool:
        named = any(map(_NAMES_CUDNN.search, values)) or holders.intersection(
            REFERENCE.findall(b" ".join(values))
        )
        return bool(named) and not revision.settings.plain

    for index, command in enumerate(commands):
        name, values = command.name.text, command.values
        if name in (b"function", b"macro", b"endfunction", b"endmacro"):
            function = b"".join(values[:1]) if not name.startswith(b"end") else b""
        if b"CMAKE_REQUIRED_LIBRARIES" in values[:2] or name == b"cmake_pop_check_state":
            requires_cudnn = links_cudnn(values) or (requires_cudnn and name == b"list")
        elif requires_cudnn and name.startswith(b"check_"):
            revision.report_if_left(command.name, _BEFORE_THE_BRIDGE, _SET_THE_ANSWER)
        elif name in (b"try_compile", b"try_run"):
            _complete_trial(revision, command, links_cudnn(values[1:]))
        if name == b"execute_process" and revision.ports_cuda and _asks_nvidia(revision, command):
            _report_query(revision, command, function, commands[index + 1 : index + 40])
        elif only_talks(command) or _OF_ARCHITECTURES.search(function) or values[1:3] == _CMAKE_TOOL:
            continue
        elif assignment(command)[0] not in pieces.searched:
            report_what_is_left(revision, command)
    if revision.ports_cuda:
        _give_required_folders(revision, commands)


def runs_nvcc(command: Command) -> Iterator[int]:
    """The positions of the arguments that do."""
    for index, (keyword, program) in enumerate(pairwise(command.values), 1):
        if keyword == b"COMMAND" and _RUNS_NVCC.search(program):
            yield index


def _asks_nvidia(revision: Revision, command: Command) -> bool:
    left = (not revision.is_rewritten(command.arguments[index].start) for index in runs_nvcc(command))
    return any(left) or any(map(toolkit.is_gpu_tool, command.values))


def _report_query(
    revision: Revision, command: Command, function: bytes, following: Sequence[Command]
) -> None:
    values = command.values
    is_of_architectures = _OF_ARCHITECTURES.search(b" ".join([function, *values]))
    answers = {name for keyword, name in pairwise(values) if keyword.endswith(b"_VARIABLE")}
    if is_of_architectures and b"COMMAND_ERROR_IS_FATAL" not in values and not _matters(answers, following):
        message = "This {} fails on ROCm, where the build needs no NVIDIA architecture."
        revision.report(command.name, ASKS_NVIDIA, message, "Choose AMD GPUs with CMAKE_HIP_ARCHITECTURES.")
    else:
        message = "This {} needs NVIDIA's tools, and the build may depend on its answer."
        revision.report(command.name, NOT_REWRITTEN, message, _SET_THE_ANSWER)


def _matters(answers: set[bytes], commands: Sequence[Command]) -> bool:
    """Whether an answer goes into a definition or a sum, or a test of it can stop CMake or define a macro."""
    tests: list[bool] = []
    for command in commands:
        name, values = command.name.text, command.values
        reads = bool(answers.intersection([*values, *REFERENCE.findall(b" ".join(values))]))
        if name == b"if":
            tests.append(reads)
        elif name == b"endif":
            del tests[-1:]
        elif name.endswith(b"definitions") or values[:1] in ([b"FATAL_ERROR"], [b"SEND_ERROR"]):
            if reads or any(tests):
                return True
        elif reads and name == b"math" and not any(tests):
            return True
        elif reads:
            answers |= {
                assignment(command)[0],
                *filter(re.compile(rb"[A-Za-z_]\w*").fullmatch, values[2:] if name == b"string" else ()),
            }
    return False


def _give_required_folders(revision: Revision, commands: Sequence[Command]) -> None:
    """For a project that stops unless it is told where CUDA or cuDNN is."""
    for test, following in pairwise(commands):
        if test.name.text == b"if" and following.values[:1] == [b"FATAL_ERROR"]:
            *keywords, variable = test.values or [b""]
            named = _REQUIRED_FOLDER.fullmatch(variable)
            if (
                keywords in ([b"NOT"], [b"NOT", b"DEFINED"])
                and named
                and toolkit.ROOT_VARIABLE.fullmatch(named[1])
            ):
                put_before(revision, test, b"rocm_default_folder", [variable])
