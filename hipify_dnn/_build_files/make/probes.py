"""What a Makefile asks of the machine while it is read. A failed test is silent, so each must be ported."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.findings import ASKS_NVIDIA, NOT_REWRITTEN
from hipify_dnn._build_files.make.flow import REFERENCE, Flow, Line, is_probe, only_prints, references
from hipify_dnn._build_files.make.recipes import is_host_compiler
from hipify_dnn._build_files.make.syntax import Run, Statement
from hipify_dnn._build_files.make.words import BRIDGE_AS_ONE_NAME, CPPFLAGS, MakeWords
from hipify_dnn._build_files.revision import Revision, Word
from hipify_dnn._core.graphs import reachable

_SET_THE_ANSWER = "Replace the test with the answer that it gives on a machine with CUDA 12."
_MOST_GUARDED_LINES = 20
_TESTS = (b"test", b"[", b"if")
_NAMES_SOURCE = re.compile(rb"\.(?:c|cc|cpp|cxx|cu)\b|\$[({]|^-l")
_ASKS_FOR_FOLDER = re.compile(
    rb"ifndef[ \t]+(\w+)\s*$|ifeq[ \t]*\((?:\$\(strip )?\$[({](\w+)[)}]\)?, ?\)\s*$"
)


def with_calls_as_probes(lines: list[Line]) -> list[Line]:
    """The arguments of `$(call F,...)` count as run by the shell, if F runs it."""
    probing = {it.name for it, runs in lines if it.name and any(b"shell" in run.functions for run in runs)}

    def marked(runs: list[Run]) -> Iterator[Run]:
        is_probing: dict[int, bool] = {}
        for run in runs:
            if run.functions[-1:] == (b"call",) and run.argument == 0:
                is_probing[len(run.functions)] = run.words[0].text in probing
            is_marked = run.functions[-1:] == (b"call",) and is_probing.get(len(run.functions))
            yield run._replace(functions=(b"shell", *run.functions)) if is_marked else run

    return [Line(statement, list(marked(runs))) for statement, runs in lines] if probing else lines


def check_probes(
    revision: Revision, words: MakeWords, statements: Sequence[Statement], lines: Sequence[Line]
) -> None:
    flow = words.flow
    linking = {statement.name for statement in words.with_bridge.values() if statement.name}
    linking |= {
        variable
        for (system, variable), names in revision.project.library_words.items()
        if system == "make" and not names.isdisjoint((b"-lcudnn", b"-lcublasLt"))
    }
    with_bridge = set() if revision.settings.plain else flow.holders_of(linking)
    queries: list[tuple[Statement, Word]] = []
    for statement, runs in lines:
        for run in filter(is_probe, runs):
            if b"shell" in run.functions:
                _check_compilation(revision, flow, run, with_bridge)
            for word in run.words:
                _report_what_is_sought(revision, word, only_prints(run))
                if revision.ports_cuda and b"shell" in run.functions and toolkit.is_gpu_tool(word.text):
                    queries.append((statement, word))
    if queries:
        rules = [Line(it, []) for it in statements if it.kind == "rule"]
        in_order = sorted([*lines, *rules], key=lambda line: line.statement.start)
        _report_queries(revision, lines, queries, _variables_chosen_by(revision, in_order))
    _report_found_libraries_in_use(revision, lines)
    if revision.ports_cuda:
        _give_required_folders(revision, lines)


def _check_compilation(revision: Revision, flow: Flow, run: Run, with_bridge: set[bytes]) -> None:
    compiler, *arguments = run.words
    if not (flow.calls_nvcc(run.words) or is_host_compiler(compiler) or run.functions[-1] == b"call"):
        return
    for word in run.words:
        library = toolkit.rocm_library(toolkit.linked_library(word.text) or b"")
        is_linked = library in (toolkit.MIOPEN, toolkit.BLAS_LT) and toolkit.is_ported(revision, library)
        is_bridge = is_linked or revision.writes(BRIDGE_AS_ONE_NAME, [word])
        if (is_bridge and not revision.settings.plain) or with_bridge.intersection(references(word.text)):
            _build_bridge_for(revision, flow, run, word)
            break
    is_query = any(word.text.startswith((b"-dump", b"-print", b"--version")) for word in arguments)
    may_use_rocm = not is_query and any(_NAMES_SOURCE.search(word.text) for word in arguments)
    if (
        may_use_rocm
        and (revision.has_edits or revision.project.uses_cuda)
        and is_host_compiler(compiler)
        and not flow.calls_nvcc(run.words)
    ):
        # Before Make 4.4, $(shell) does not see the paths that rocm.mk exports.
        revision.insert(compiler.end, b" " + CPPFLAGS + b" -L$(ROCM_PATH)/lib")


def _build_bridge_for(revision: Revision, flow: Flow, run: Run, library: Word) -> None:
    if run.functions[-1] == b"call":
        message = "This test links {} while the Makefile is read, before the bridge is built."
        revision.report(library, NOT_REWRITTEN, message, _SET_THE_ANSWER, even_if_rewritten=True)
    else:
        compiler = next(filter(flow.is_nvcc, run.words[:3]), run.words[0])
        revision.insert(compiler.start, b"$(WITH_BRIDGE) ")


def _report_what_is_sought(revision: Revision, word: Word, is_printed: bool) -> None:
    """What is printed may be the test's answer, or else the text of a program."""
    sought = [*toolkit.nvidia_headers_in(revision, word)]
    if not is_printed:
        sought += toolkit.nvidia_libraries_in(revision, word, needs_suffix=False)
        sought += toolkit.nvidia_devices_in(revision, word)
    for name in sought:
        revision.report_if_left(
            name, "This test looks for {}, which is not on a ROCm machine.", _SET_THE_ANSWER
        )


def _report_queries(
    revision: Revision,
    lines: Sequence[Line],
    queries: list[tuple[Statement, Word]],
    chosen: dict[int, set[bytes]],
) -> None:
    """An answer is harmless if it only goes into options that are removed, and into messages."""
    users: dict[bytes, set[bytes]] = defaultdict(set)
    dropped: set[bytes] = set()
    deciding: set[bytes] = set()
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        statement = line.statement
        for match in () if _is_message(line) else REFERENCE.finditer(revision.data, *statement.body):
            sets_default = statement.kind == "condition" and following and following[0].name == match[1]
            if revision.is_rewritten(match.start()):
                dropped.add(match[1])
            elif statement.kind == "assignment":
                users[match[1]].add(statement.name)
            elif statement.start in chosen:
                users[match[1]] |= chosen[statement.start]
            elif not sets_default:
                deciding.add(match[1])
    for statement, word in queries:
        answers = {statement.name} if statement.kind == "assignment" else chosen.get(statement.start)
        derived = reachable(answers or (), users)
        is_unused = all(name in dropped or users.get(name) for name in derived) and not derived & deciding
        if answers is not None and is_unused:
            help = "Choose AMD GPUs with HIP_ARCHITECTURES."
            revision.report(word, ASKS_NVIDIA, "{} fails on ROCm, where its answer is not needed.", help)
        else:
            message = "{} fails on ROCm, and the build may depend on its answer."
            revision.report(word, NOT_REWRITTEN, message, _SET_THE_ANSWER)


def _is_message(line: Line) -> bool:
    return bool(line.runs) and only_prints(line.runs[0]) and b"error" not in line.runs[0].functions


def _variables_chosen_by(revision: Revision, lines: Sequence[Line]) -> dict[int, set[bytes]]:
    """By its start, for each short conditional that holds only assignments and messages."""
    chosen: dict[int, set[bytes]] = {}
    for index, (statement, _) in enumerate(lines):
        names: set[bytes] = set()
        for line in lines[index + 1 : index + _MOST_GUARDED_LINES] if statement.kind == "condition" else ():
            inner = line.statement
            keyword = revision.data[inner.start : inner.body[0]].strip() if inner.kind == "condition" else b""
            if keyword == b"endif":
                chosen[statement.start] = names
            if inner.kind == "assignment":
                words = (word for run in line.runs for word in run.words)
                is_emptied = bool(line.runs) and all(revision.is_removed(word.start) for word in words)
                is_appended = revision.data[inner.start : inner.body[0]].rstrip().endswith(b"+=")
                names |= set() if is_emptied and is_appended else {inner.name}
            elif keyword != b"else" and not (inner.kind == "other" and _is_message(line)):
                break
    return chosen


def _report_found_libraries_in_use(revision: Revision, lines: Sequence[Line]) -> None:
    """A search for a library now finds a text file, which serves for a test but not for a link."""
    used = {
        word.text[2:-1]
        for statement, runs in lines
        for run in runs
        if statement.kind != "condition" and not (run.functions or only_prints(run))
        for word in run.words
    }
    for statement, runs in lines:
        for run in filter(is_probe, runs) if statement.name in used or statement.kind == "recipe" else ():
            passes_path_on = (
                not {b"if", b"dir"}.intersection(run.functions) and run.words[0].text not in _TESTS
            )
            for word in run.words if passes_path_on else ():
                for library in toolkit.nvidia_libraries_in(revision, word):
                    message = "The path of {} is used, and that library is not on a ROCm machine."
                    help = "Link the library with -l, and translate again."
                    revision.report(library, NOT_REWRITTEN, message, help, even_if_rewritten=True)


def _give_required_folders(revision: Revision, lines: Sequence[Line]) -> None:
    """For a Makefile that stops unless it is told where CUDA or cuDNN is."""
    for (statement, _), (_, runs) in pairwise(lines):
        if statement.kind == "condition" and runs and b"error" in runs[0].functions:
            test = _ASKS_FOR_FOLDER.search(revision.data, statement.start, statement.body[1])
            variable = test and (test[1] or test[2])
            is_chained = revision.data[statement.start : statement.body[0]].strip() == b"else"
            if variable and toolkit.ROOT_VARIABLE.fullmatch(variable) and not is_chained:
                revision.insert(statement.start, variable + b" ?= $(ROCM_PATH)" + revision.newline)
