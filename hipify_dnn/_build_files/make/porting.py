"""Ports a GNU Makefile. The names that it writes come from the bridge's rocm.mk."""

import re
from collections.abc import Sequence

from hipify_dnn._build_files import hip_side
from hipify_dnn._build_files.definitions import Argument, translate_definitions, written_definitions
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.make.flow import Flow, Line, is_probe, only_prints
from hipify_dnn._build_files.make.libraries import LibraryNames, report_libraries_in, report_library_files
from hipify_dnn._build_files.make.probes import check_probes, with_calls_as_probes
from hipify_dnn._build_files.make.recipes import complete_commands, launch_c_commands
from hipify_dnn._build_files.make.syntax import Statement, read_runs, read_statements
from hipify_dnn._build_files.make.words import MakeWords
from hipify_dnn._build_files.options import SEPARATE_DEVICE_CODE
from hipify_dnn._build_files.revision import Revision, SyntaxProblem, Word, require_few_signs

_PLAIN_PATH = re.compile(rb"[\w./+@~\x80-\xff-]+")
_LEADING_COMMENTS = re.compile(rb"(?:#[^\n]*(?<![\\\r])\r?\n)*")
# For a project whose HIP side has variables of these names.
_SECOND_NAMES = {
    b"$(HIPCC)": b"$(ROCM_HIPCC)",
    b"$(HIPCC_FLAGS)": b"$(ROCM_HIPCC_FLAGS)",
    b"$(HIP_CPPFLAGS)": b"$(ROCM_CPPFLAGS)",
    b"HIPCC_FLAGS +=": b"ROCM_HIPCC_FLAGS +=",
}


def translate(revision: Revision) -> None:
    data = revision.data
    if data.startswith(b"# CMAKE generated file"):
        return
    try:
        require_few_signs(data)
        statements, comments = read_statements(data)
        revision.read_comments(comments)
        if revision.is_ported_by_hand():
            return
        lines = [_read_line(data, statement) for statement in statements if statement.kind != "rule"]
        lines = with_calls_as_probes(lines)
        names = LibraryNames(revision, statements, lines if revision.ports_cuda_side else [])
        words = MakeWords(revision, Flow(data, lines), names)
        if revision.ports_cuda_side:
            _port_cuda_side(revision, words, statements, lines)
    except SyntaxProblem as problem:
        revision.give_up_reading(problem)
        return
    _translate_definitions(revision, lines)
    words.complete_hip_side(lines)
    hip_side.name_the_side_to_build(revision)
    if revision.has_edits or hip_side.needs_bridge_headers(revision):
        _include_support(revision, words.separates_device_code)
        complete_commands(revision, words.flow, lines, words.with_cppflags)
        for statement in words.with_bridge.values():
            _build_bridge_before(revision, statement)
        if revision.project.sets_our_make_variables:
            revision.respell(_SECOND_NAMES)


def _read_line(data: bytes, statement: Statement) -> Line:
    runs = read_runs(data, statement.body, statement.kind == "condition")
    if statement.kind == "assignment" and data.endswith(b"!=", 0, statement.body[0]):
        return Line(statement, [run._replace(functions=(b"shell", *run.functions)) for run in runs])
    return Line(statement, list(runs))


def _port_cuda_side(
    revision: Revision, words: MakeWords, statements: Sequence[Statement], lines: Sequence[Line]
) -> None:
    words.translate(lines)
    for rule in (statement for statement in statements if statement.kind == "rule"):
        report_libraries_in(
            revision, Word(*rule.body, revision.data[slice(*rule.body)]), "{} is a prerequisite."
        )
    check_probes(revision, words, statements, lines)
    report_library_files(revision, statements, lines)
    if revision.ports_cuda:
        launch_c_commands(revision, words.flow, lines)


def _translate_definitions(revision: Revision, lines: Sequence[Line]) -> None:
    code: list[Word] = []
    arguments: list[Argument] = []
    for statement, runs in lines:
        for run in runs:
            if only_prints(run) and not run.functions:
                arguments += (value for word in run.words for value in written_definitions(word))
            elif not (only_prints(run) or is_probe(run) or b"cmake" in run.words[0].text.lower()):
                start, end = run.words[0].start, run.words[-1].end
                code.append(Word(start, end, revision.data[start:end]))
                arguments += (Argument(word, statement.name) for word in run.words)
    translate_definitions(revision, code, arguments)


def _include_support(revision: Revision, separates_device_code: bool) -> None:
    if not _PLAIN_PATH.fullmatch(revision.way_to_bridge):
        message = "Make cannot name the bridge from here: its path has a space or a special character."
        revision.give_up(Word(0, 0, b""), NOT_REWRITTEN, message, "Choose another --bridge-dir.")
    lines = [b"include $(dir $(lastword $(MAKEFILE_LIST)))" + revision.way_to_bridge + b"/rocm.mk"]
    if separates_device_code:
        lines.append(b"HIPCC_FLAGS += " + SEPARATE_DEVICE_CODE)
    revision.include_support(_LEADING_COMMENTS, lines)


def _build_bridge_before(revision: Revision, statement: Statement) -> None:
    """Only where the Makefile chooses cuDNN, so that a build for the CPU still needs no ROCm."""
    header = revision.data[slice(*statement.body)].rstrip()
    is_suffix_rule = re.match(rb"\.\w+(?:\.\w+)?\s*:", header)
    if statement.kind == "rule" and not is_suffix_rule and not header.endswith(b"\\"):
        order_only = b" " if b"|" in header else b" | "
        revision.insert(statement.start + len(header), order_only + b"$(HIPIFY_DNN_LIBRARY)")
    else:
        revision.insert_lines(statement.start, [b"include $(HIPIFY_DNN_DIR)/build_first.mk"])
