"""Ports a GNU Makefile. The names that it writes come from the bridge's rocm.mk."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.findings import ASKS_NVIDIA, NOT_REWRITTEN, UNREADABLE
from hipify_dnn._build_files.make_flow import Flow, Line, command_variable, references
from hipify_dnn._build_files.make_syntax import Run, Statement, read_runs, read_statements
from hipify_dnn._build_files.options import (
    SEPARATE_DEVICE_CODE,
    Change,
    removal,
    translate_options,
    unquoted,
)
from hipify_dnn._build_files.revision import Revision, SyntaxProblem, Word

_HIPCC = b"$(HIPCC) $(HIPCC_FLAGS)"
_CPPFLAGS = b"$(HIP_CPPFLAGS)"
_BRIDGE_LIBRARIES = b"$(HIPIFY_DNN_LIBS)"
_BUILD_BRIDGE = b"include $(HIPIFY_DNN_DIR)/build_first.mk"

_MESSAGES = frozenset((b"info", b"warning", b"error"))
_MATCHERS = frozenset((b"filter", b"filter-out", b"findstring", b"subst", b"patsubst"))
_PRINTS = re.compile(rb"(?:[@+-]|\$[({]\w+[)}])*(?:echo|printf|\$[({](?:ECHO|PRINTF)[)}])")
_LOOKS_UP = frozenset((b"which", b"where", b"-v", b"-x", b"-f", b"-e", b"type"))
_COMMAND_PREFIX = re.compile(rb"[@+(-]*(?:\$[({](?:Q|V|AT|SILENT|QUIET\w*|EXEC)[)}])?|")
_SETTING = re.compile(rb"[\w-]{1,80}=")
_WHICH_NVCC = re.compile(rb"\$[({]shell\s+(?:which|command -v)\s+nvcc\b[^(){}|]*[)}]")
_VERSION_HEADER = re.compile(rb"(?:.*/)?(?:cudnn(?:_version)?(?:_v\d)?|cuda|cuda_runtime_api)\.h[\"']?")
_PREFIXES_ARCHITECTURES = re.compile(
    rb"\$[({]addprefix\s+(?:--?(?:gencode|generate-code|Xptxas)|-(?:arch|code).sm_)"
)
_QUOTED_OPTIONS = re.compile(rb"""(?:\w+=)?(["'])(-[^"']*)\1""")
_NAMES_LIBRARIES = re.compile(rb"(?i)lib(?:s|rary|raries)?$")
_HOST_COMPILER = re.compile(
    rb"[@+-]*(?:\S*/)?(?:g\+\+|gcc|cc|c\+\+|clang(?:\+\+)?|mpi(?:cc|cxx|c\+\+|CC))(?:-[\d.]+)?"
)
_HOST_COMPILER_VARIABLE = re.compile(rb"(?:HOST_?|MPI_?)?(?:CC|CXX|CPP|GCC|GXX|GPP|CCC|COMPILER)")
_SOURCE = re.compile(
    rb"\.(?:c|cc|cpp|cxx)\b|(?i:\$[({]\w{0,40}(?:srcs?|sources?)[)}])|(?<!\S)-(?:c|MM?)(?!\S)"
)
_LEFT_OVER = re.compile(rb"(?<![\w-])(?:-lcu(?:dnn|dart|blas|rand)|-gencode|-Xcompiler|nvcc +-)")
_PLAIN_PATH = re.compile(rb"[\w./+@~\x80-\xff-]+")
_LEADING_COMMENTS = re.compile(rb"(?:#[^\n]*(?<![\\\r])\r?\n)*")


def translate(revision: Revision) -> None:
    data = revision.data
    if data.startswith(b"# CMAKE generated file"):
        return
    statements, comments = read_statements(data)
    revision.read_comments(comments)
    if revision.leave_to_own_rocm_branch(_how_to_add_bridge(revision)):
        return
    try:
        lines = [
            Line(statement, list(read_runs(data, statement.body, statement.kind == "condition")))
            for statement in statements
            if statement.kind != "rule"
        ]
    except SyntaxProblem as problem:
        word = Word(problem.offset, problem.offset + 1, b"")
        revision.give_up(word, UNREADABLE, problem.message, "Move a part into a variable.")
        return
    _Makefile(revision, Flow(data, lines)).translate(lines)


def _how_to_add_bridge(revision: Revision) -> str:
    if revision.settings.plain:
        return "link -lMIOpen."
    return (
        "include the bridge's hipify_dnn_bridge.mk, compile with $(HIPIFY_DNN_CPPFLAGS), depend on "
        "$(HIPIFY_DNN_LIBRARY) and link $(HIPIFY_DNN_LIBS)."
    )


@dataclass
class _Makefile:
    revision: Revision
    flow: Flow
    with_cppflags: set[bytes] = field(default_factory=set)
    """Variables that now hold ROCm's include folders."""
    with_bridge: dict[int, Statement] = field(default_factory=dict)
    """Statements that link the bridge, by their start."""
    separates_device_code: bool = False

    def translate(self, lines: Sequence[Line]) -> None:
        for statement, runs in lines:
            for run in runs:
                if not _MESSAGES.intersection(run.functions) and not _PRINTS.fullmatch(run.words[0].text):
                    self._translate_run(statement, run)
        if self.revision.has_edits:
            self._include_support()
            self._give_hosts_the_headers(lines)
            for statement in self.with_bridge.values():
                self._build_bridge_before(statement)

    def _translate_run(self, statement: Statement, run: Run) -> None:
        revision, words = self.revision, run.words
        is_pattern = bool(run.functions) and run.functions[-1] in _MATCHERS and run.argument == 0
        changes: dict[int, Change] = {}
        if revision.ports_cuda and not is_pattern:
            is_command = b"shell" in run.functions or statement.kind in ("recipe", "definition")
            is_for_nvcc = self.flow.calls_nvcc(words) or (
                not is_command and self.flow.reaches_nvcc(statement.name)
            )
            changes = {change.first: change for change in translate_options(revision, words, is_for_nvcc)}
        index, written, is_at_front = 0, [b""], True
        while index < len(words):
            change = changes.get(index)
            if change:
                change = change._replace(words=self._translate_option_values(statement, words, change))
            else:
                change = self._translate_word(statement, run, index)
            if change is None:
                self._translate_inside(statement, run, words[index])
                index, written, is_at_front = index + 1, [b""], False
                continue
            if change.words and (
                change.words != written or not written[0].startswith((b"-l", b"-L", b"$(HIP"))
            ):
                revision.replace(words[index].start, words[change.stop - 1].end, b" ".join(change.words))
                written, is_at_front = change.words, False
                self._note(statement, words[index], written)
            else:
                revision.replace(*removal(words, change, is_at_front), b"")
            index = change.stop

    def _translate_option_values(
        self, statement: Statement, words: Sequence[Word], change: Change
    ) -> list[bytes]:
        """What `-Xcompiler` passes on may hold variables, libraries and folders."""
        original = words[change.first]
        if not original.text.startswith((b"-Xcompiler", b"--compiler-options")):
            return [self._with_rocm_folders(word) for word in change.words]
        value = words[change.stop - 1].text
        value = unquoted(value.partition(b"=")[2] if change.stop - change.first == 1 else value)
        if b"$" in value and b"," not in value:
            return [b"$(call hip_host_flags," + self._with_rocm_folders(value) + b")"]
        if re.search(rb"\$[({][a-z-]+\s", value):
            return [value]
        inner = Run([original._replace(text=word) for word in change.words], (), 0)
        changes = (self._translate_word(statement, inner, index) for index in range(len(inner.words)))
        pairs = zip(changes, change.words, strict=True)
        return [word for new, old in pairs for word in (new.words if new else [old])]

    def _note(self, statement: Statement, word: Word, written: list[bytes]) -> None:
        if self.revision.is_off(word.start):
            return
        if _CPPFLAGS in written:
            self.with_cppflags.add(statement.name or b"%d" % statement.start)
        if _BRIDGE_LIBRARIES in written or b"hipify_dnn_bridge" in written:
            owner = statement.owner or statement
            self.with_bridge[owner.start] = owner
        self.separates_device_code |= SEPARATE_DEVICE_CODE in written

    def _translate_word(self, statement: Statement, run: Run, index: int) -> Change | None:
        text = run.words[index].text
        following = run.words[index + 1].text if index + 1 < len(run.words) else b""
        for option, new in ((b"-I", _CPPFLAGS), (b"-isystem", _CPPFLAGS), (b"-L", b"-L$(ROCM_PATH)/lib")):
            folder = text.removeprefix(option) or following
            is_ported = self.revision.ports_cuda or b"cudnn" in folder.lower()
            if text.startswith(option) and is_ported and toolkit.is_toolkit_folder(folder):
                return Change(index, index + 1 + (text == option), [new])
        if self.revision.ports_cuda and _PREFIXES_ARCHITECTURES.match(text) and text.endswith((b")", b"}")):
            return Change(index, index + 1, [])
        asks_version = following in (b"--version", b"-V") and b"shell" in run.functions
        if asks_version and self.revision.ports_cuda and self.flow.is_nvcc(run.words[index]):
            return Change(index, index + 2, [b"grep release $(ROCM_VERSIONS)"])
        if text == b"-l" and (libraries := self._libraries(following, b"-l")):
            return Change(index, index + 2, libraries)
        words = self._library(statement, run, index) or self._program_or_header(statement, run, index)
        return Change(index, index + 1, words) if words else None

    def _library(self, statement: Statement, run: Run, index: int) -> list[bytes]:
        word = run.words[index]
        name = toolkit.linked_library(word.text)
        if name and run.functions[-1:] == (b"wildcard",):
            twin = toolkit.twin_of(name)
            return [b"$(ROCM_VERSIONS)"] if twin and toolkit.is_ported(self.revision, twin) else []
        if name:
            toolkit.report_if_without_twin(self.revision, word, name)
            names = name.split(b",")
            twins = [self._libraries(name, b"-l") for name in names]
            pairs = zip(twins, names, strict=True)
            return [new for twin, name in pairs for new in twin or [b"-l" + name]] if any(twins) else []
        lists_libraries = _NAMES_LIBRARIES.search(statement.name) and word.text.islower()
        if lists_libraries and word.text != b"toolkit" and (word.text != b"cuda" or len(run.words) > 1):
            toolkit.report_if_without_twin(self.revision, word, word.text)
            return self._libraries(word.text, b"")
        return []

    def _libraries(self, name: bytes, prefix: bytes) -> list[bytes]:
        twin = toolkit.twin_of(name)
        if twin is None or not toolkit.is_ported(self.revision, twin) or name == b"toolkit":
            return []
        if twin != toolkit.MIOPEN or self.revision.settings.plain:
            return [prefix + twin]
        if prefix:
            return [_BRIDGE_LIBRARIES, prefix + twin]
        return [b"hipify_dnn_bridge", twin, toolkit.RUNTIME, b"stdc++", b"m"]

    def _program_or_header(self, statement: Statement, run: Run, index: int) -> list[bytes]:
        text = run.words[index].text
        is_probe = bool({b"shell", b"wildcard"}.intersection(run.functions)) or statement.kind == "condition"
        if is_probe and _VERSION_HEADER.fullmatch(text):
            is_installed = text.startswith(b"/usr/") or toolkit.is_toolkit_folder(text)
            return (
                [b"$(ROCM_VERSIONS)"] if is_installed and (self.revision.ports_cuda or b"dnn" in text) else []
            )
        if not self.revision.ports_cuda:
            return []
        if statement.name and not run.functions and _WHICH_NVCC.fullmatch(text):
            return [_HIPCC] if self.flow.is_nvcc(Word(0, 0, b"$(%s)" % statement.name)) else []
        prefix = _SETTING.match(text) or _COMMAND_PREFIX.match(text)
        assert prefix
        if not toolkit.is_nvcc(text[prefix.end() :]):
            return []
        if prefix[0].endswith(b"="):
            return [prefix[0] + b'"' + _HIPCC + b'"']
        is_looked_up = (index and run.words[index - 1].text in _LOOKS_UP) or run.functions[-1:] == (
            b"wildcard",
        )
        if is_looked_up:
            return [b"$(HIPCC)"]
        is_quoted = statement.kind == "condition" and text != unquoted(text)
        return [prefix[0] + (b'"' + _HIPCC + b'"' if is_quoted else _HIPCC)]

    def _with_rocm_folders(self, text: bytes) -> bytes:
        return toolkit.with_rocm_folders(text, b"$(ROCM_PATH)")

    def _translate_inside(self, statement: Statement, run: Run, word: Word) -> None:
        """For a word that is not replaced as a whole."""
        revision = self.revision
        if quoted := _QUOTED_OPTIONS.fullmatch(word.text):
            span = (word.start + quoted.start(2), word.start + quoted.end(2))
            for inner in read_runs(revision.data, span):
                if not inner.functions:
                    self._translate_run(statement, inner._replace(functions=run.functions))
            return
        if not revision.ports_cuda or re.search(rb"\$[({][a-z-]+\s", word.text):
            return
        for match in toolkit.INSTALLED.finditer(word.text):
            revision.replace(
                word.start + match.start(), word.start + match.end(), self._with_rocm_folders(match[0])
            )
        if toolkit.is_gpu_tool(word.text) and b"shell" in run.functions:
            help = "Choose AMD GPUs with HIP_ARCHITECTURES, and remove the test if the build stops at it."
            revision.report(word, ASKS_NVIDIA, "{} is not on a ROCm machine.", help)
        elif not _MATCHERS.intersection(run.functions) and (left := _LEFT_OVER.search(word.text)):
            help = f"Write {_HIPCC.decode()} for nvcc, leave out its own options, and link ROCm's libraries."
            place = Word(word.start + left.start(), word.start + left.end(), left[0].rstrip(b" -"))
            revision.report(place, NOT_REWRITTEN, "{} is part of a longer word or string.", help)

    def _include_support(self) -> None:
        revision = self.revision
        if not _PLAIN_PATH.fullmatch(revision.way_to_bridge):
            message = "Make cannot name the bridge from here: its path has a space or a special character."
            revision.give_up(Word(0, 0, b""), NOT_REWRITTEN, message, "Choose another --bridge-dir.")
        lines = [b"include $(dir $(lastword $(MAKEFILE_LIST)))" + revision.way_to_bridge + b"/rocm.mk"]
        if self.separates_device_code:
            lines.append(b"HIPCC_FLAGS += " + SEPARATE_DEVICE_CODE)
        revision.insert_below_heading(_LEADING_COMMENTS, lines)

    def _build_bridge_before(self, statement: Statement) -> None:
        data = self.revision.data
        header = data[slice(*statement.body)].rstrip()
        if statement.kind == "rule" and not header.startswith(b".") and not header.endswith(b"\\"):
            order_only = b" " if b"|" in header else b" | "
            self.revision.insert(statement.start + len(header), order_only + b"$(HIPIFY_DNN_LIBRARY)")
        else:
            self.revision.insert_lines(statement.start, [_BUILD_BRIDGE])

    def _commands(self, line: Line) -> Iterator[Run]:
        if line.statement.kind in ("recipe", "definition"):
            yield from (run for run in line.runs if not run.functions)

    def _give_hosts_the_headers(self, lines: Sequence[Line]) -> None:
        """CUDA's headers may lie where a host compiler finds them unasked, and need no definition."""
        data, holders = self.revision.data, self.flow.holders_of(self.with_cppflags)
        compiles: dict[int, bool] = {}
        for line in lines:
            if line.statement.name in holders or b"%d" % line.statement.start in holders:
                continue
            owner = line.statement.owner
            if owner and owner.start not in compiles:
                compiles[owner.start] = bool(_SOURCE.search(data, *owner.body))
            for run in self._commands(line):
                command, text = run.words[0], data[run.words[0].start : run.words[-1].end]
                is_compiler = _HOST_COMPILER.fullmatch(command.text) or _HOST_COMPILER_VARIABLE.fullmatch(
                    command_variable(command)
                )
                has_source = _SOURCE.search(text) or (owner and compiles[owner.start])
                has_headers = self.flow.is_nvcc(command) or holders.intersection(references(text))
                if is_compiler and has_source and not has_headers:
                    self.revision.insert(command.end, b" " + _CPPFLAGS)
