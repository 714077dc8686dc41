"""Ports a CMake file. The commands that it writes come from the bridge's rocm.cmake."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hipify_dnn._build_files import hip_side
from hipify_dnn._build_files.cmake.cuda_side import CudaSide
from hipify_dnn._build_files.cmake.edits import put_before
from hipify_dnn._build_files.cmake.frontend import translate_frontend
from hipify_dnn._build_files.cmake.leftovers import report_use_of_repository
from hipify_dnn._build_files.cmake.pieces import LINKS, Pieces
from hipify_dnn._build_files.cmake.probes import (
    check_probes,
)
from hipify_dnn._build_files.cmake.syntax import Command, read_commands
from hipify_dnn._build_files.cmake.variables import assignment
from hipify_dnn._build_files.definitions import Argument, translate_definitions, written_definitions
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision, SyntaxProblem, Word, require_few_signs
from hipify_dnn._core.edits import apply_replacements

# Nothing reads these once find_package is rewritten: copies of CMake's modules, and what CMake generates.
_NOT_IN_USE = re.compile(
    r"(?:^|/)(?:FindCUDA(?:Toolkit)?\.cmake$|FindCUDA/|CMakeFiles/|cmake_install\.cmake$|CTestTestfile\.cmake$)"
)
_WRITES = ([b"WRITE"], [b"APPEND"], [b"GENERATE"], [b"CONFIGURE"])
_NAMES_MIOPEN = re.compile(rb"(?i)(?:-l|roc::)?miopen")
_RUNS_CMAKE = (b"externalproject_add", b"execute_process", b"try_compile", b"try_run", b"message", b"option")
_LEADING_COMMENTS = re.compile(rb"(?:#(?!\[)[^\n]*\n)*")


def translate(revision: Revision) -> None:
    if _NOT_IN_USE.search(revision.path.replace(os.sep, "/")):
        return
    try:
        require_few_signs(revision.data)
        commands, comments = read_commands(revision.data)
    except SyntaxProblem as problem:
        if _must_be_cmake(revision):
            revision.give_up_reading(problem)
        return
    revision.read_comments(comments)
    if revision.is_ported_by_hand():
        return
    pieces = Pieces(revision, commands)
    report_use_of_repository(revision, pieces.variables, commands)
    if revision.ports_cuda_side:
        CudaSide(revision, pieces).translate(commands)
        check_probes(revision, pieces, commands)
    translate_frontend(revision, pieces.variables, commands)
    _translate_definitions(revision, commands)
    _complete_hip_side(revision, commands)
    if revision.has_edits or hip_side.needs_bridge_headers(revision):
        _include_support(revision)
    _take_back_if_broken(revision)


def _translate_definitions(revision: Revision, commands: Sequence[Command]) -> None:
    code: list[Word] = []
    arguments: list[Argument] = []
    for command in commands:
        if command.name.text == b"file" and command.values[:1] in _WRITES:
            arguments += (value for word in command.arguments for value in written_definitions(word))
        is_for_cmake = b"${CMAKE_COMMAND}" in command.values or assignment(command)[0].endswith(b"ARGS")
        if command.name.text not in _RUNS_CMAKE and not is_for_cmake:
            code += _options_with_values(revision, command)
            variable, first, stop = assignment(command)
            are_definitions = command.name.text.endswith(b"compile_definitions")
            for index, word in enumerate(command.arguments):
                is_target = index == 0 and command.name.text.startswith(b"target_")
                owner = variable if first <= index < stop else b""
                arguments.append(Argument(word, owner, are_definitions and not is_target))
                are_definitions |= word.text.endswith(b"COMPILE_DEFINITIONS")
    translate_definitions(revision, code, arguments)


def _options_with_values(revision: Revision, command: Command) -> Iterator[Word]:
    yield from command.arguments
    for option, value in pairwise(command.arguments):
        if option.text in (b"-D", b"-include", b"--pre-include"):
            yield Word(option.start, value.end, revision.data[option.start : value.end])


def _complete_hip_side(revision: Revision, commands: Sequence[Command]) -> None:
    for command in commands if hip_side.links_bridge_with_miopen(revision) else ():
        may_link = command.name.text in (b"find_package", b"find_library", *LINKS)
        if may_link and any(
            map(_NAMES_MIOPEN.fullmatch, command.values[command.name.text == b"find_library" :])
        ):
            put_before(revision, command, b"rocm_link_if_found", [b"MIOpen"])
    hip_side.name_the_side_to_build(revision)


def _include_support(revision: Revision) -> None:
    if b";" in revision.way_to_bridge:
        message = "CMake cannot name the bridge from here: its path has a semicolon."
        revision.give_up(Word(0, 0, b""), NOT_REWRITTEN, message, "Choose another --bridge-dir.")
    way = re.sub(rb'([\\"$])', rb"\\\1", revision.way_to_bridge)
    line = b'include("${CMAKE_CURRENT_LIST_DIR}/' + way + b'/rocm.cmake")'
    revision.include_support(_LEADING_COMMENTS, [line])


def _take_back_if_broken(revision: Revision) -> None:
    """Brackets and quotes in the middle of a list of options are legal, and an edit may have cut one."""
    replacements = revision.replacements()
    try:
        if replacements:
            read_commands(apply_replacements(revision.data, replacements))
    except SyntaxProblem:
        start, end, _ = replacements[min(1, len(replacements) - 1)]
        message = "Rewriting this file would break its syntax, so it is left as it is."
        help = "Put options that hold brackets or quotes into quoted arguments, and translate again."
        revision.give_up(Word(start, end, b""), NOT_REWRITTEN, message, help)


def _must_be_cmake(revision: Revision) -> bool:
    """Others may be text, or templates for `configure_file`."""
    name = os.path.basename(revision.path).lower()
    is_template = name.count(".") > 1 or re.search(rb"#cmakedefine|@\w{1,80}@", revision.data)
    return name == "cmakelists.txt" or (name.endswith(".cmake") and not is_template)
