"""Ports a GNU Makefile. The names that it writes come from the bridge's rocm.mk."""

import re

from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.make.flow import Flow, Line
from hipify_dnn._build_files.make.libraries import LibraryNames, report_libraries_in
from hipify_dnn._build_files.make.recipes import complete_commands
from hipify_dnn._build_files.make.syntax import Statement, read_runs, read_statements
from hipify_dnn._build_files.make.words import MakeWords
from hipify_dnn._build_files.options import SEPARATE_DEVICE_CODE
from hipify_dnn._build_files.revision import Revision, SyntaxProblem, Word, require_few_signs

_PLAIN_PATH = re.compile(rb"[\w./+@~\x80-\xff-]+")
_LEADING_COMMENTS = re.compile(rb"(?:#[^\n]*(?<![\\\r])\r?\n)*")


def translate(revision: Revision) -> None:
    data = revision.data
    if data.startswith(b"# CMAKE generated file"):
        return
    try:
        require_few_signs(data)
        statements, comments = read_statements(data)
        revision.read_comments(comments)
        if revision.leave_to_own_rocm_branch(_how_to_add_bridge(revision)):
            return
        lines = [
            Line(statement, list(read_runs(data, statement.body, statement.kind == "condition")))
            for statement in statements
            if statement.kind != "rule"
        ]
        names = LibraryNames(revision, statements, lines)
    except SyntaxProblem as problem:
        revision.give_up_reading(problem)
        return
    words = MakeWords(revision, Flow(data, lines), names)
    words.translate(lines)
    for rule in (statement for statement in statements if statement.kind == "rule"):
        report_libraries_in(revision, Word(*rule.body, data[slice(*rule.body)]), "{} is a prerequisite.")
    if revision.has_edits:
        _include_support(revision, words.separates_device_code)
        complete_commands(revision, words.flow, lines, words.with_cppflags)
        for statement in words.with_bridge.values():
            _build_bridge_before(revision, statement)


def _how_to_add_bridge(revision: Revision) -> str:
    if revision.settings.plain:
        return "link -lMIOpen."
    return (
        "include the bridge's hipify_dnn_bridge.mk, compile with $(HIPIFY_DNN_CPPFLAGS), depend on "
        "$(HIPIFY_DNN_LIBRARY) and link $(HIPIFY_DNN_LIBS)."
    )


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
