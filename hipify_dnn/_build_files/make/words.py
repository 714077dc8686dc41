"""Ports the words of a Makefile: the compiler, its options, folders and libraries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.hip_side import links_bridge_with_miopen
from hipify_dnn._build_files.make.flow import (
    WHICH_NVCC,
    Flow,
    Line,
    command_variable,
    handles_files,
    is_probe,
    only_prints,
)
from hipify_dnn._build_files.make.libraries import NAMES_LIBRARIES, LibraryNames, report_libraries_in
from hipify_dnn._build_files.make.syntax import Run, Statement, read_runs
from hipify_dnn._build_files.options import SEPARATE_DEVICE_CODE, Change, removal, translate_options, unquoted
from hipify_dnn._build_files.revision import Revision, Word

_HIPCC = b"$(HIPCC) $(HIPCC_FLAGS)"
CPPFLAGS = b"$(HIP_CPPFLAGS)"
_BRIDGE_LIBRARIES = b"$(HIPIFY_DNN_LIBS)"
BRIDGE_AS_ONE_NAME = b"hipify_dnn"
# Programs use it only where they find its header, and any other #include of that is reported.
_NVML = b"-lnvidia-ml"
_LINKS_LIBGOMP = (b"-fopenmp", b"-lgomp")

_MATCHERS = frozenset((b"filter", b"filter-out", b"findstring", b"subst", b"patsubst"))
_LOOKS_UP = frozenset((b"which", b"where", b"-v", b"-x", b"-f", b"-e", b"type"))
COMMAND_PREFIX = re.compile(rb"[@+(-]*(?:\$[({](?:Q|V|AT|SILENT|QUIET\w*|EXEC)[)}])?|")
_TESTS_FILE = frozenset((b"-e", b"-f", b"-r", b"-s"))
_SETTING = re.compile(rb"[\w-]{1,80}=")
_PREFIXES_ARCHITECTURES = re.compile(
    rb"\$[({]addprefix\s+(?:--?(?:gencode|generate-code|Xptxas)|-(?:arch|code).sm_)"
)
_QUOTED_OPTIONS = re.compile(rb"""(?:\w+=)?(["'])(-[^"']*)\1""")
_SETS_NAMES = re.compile(rb"""(\w+)=(["']?)(\w[\w ]*)\2""")
_LEFT_OVER = re.compile(rb"(?<![\w-])(?:-gencode|-Xcompiler|nvcc +-)")
_FUNCTION_CALL = re.compile(rb"\$[({][a-z-]{2,12}\s")


@dataclass
class MakeWords:
    revision: Revision
    flow: Flow
    names: LibraryNames
    with_cppflags: set[bytes] = field(default_factory=set)
    """Variables that now hold ROCm's include folders."""
    with_bridge: dict[int, Statement] = field(default_factory=dict)
    """Statements that link the bridge, by their start."""
    separates_device_code: bool = False

    def translate(self, lines: Sequence[Line]) -> None:
        for statement, runs in lines:
            for run in runs:
                if not only_prints(run):
                    self._translate_run(statement, run)

    def complete_hip_side(self, lines: Sequence[Line]) -> None:
        for statement, runs in lines if links_bridge_with_miopen(self.revision) else ():
            for word in (word for run in runs if not only_prints(run) for word in run.words):
                if word.text == b"-lMIOpen":
                    self.revision.insert(word.start, _BRIDGE_LIBRARIES + b" ")
                    self._note(statement, word, [_BRIDGE_LIBRARIES])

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
            is_repeat = change.words == written and written[0].startswith((b"-l", b"-L", b"$(HIP"))
            if change.words and not is_repeat:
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
        if _FUNCTION_CALL.search(value):
            return [value]
        inner = Run([original._replace(text=word) for word in change.words], (), 0)
        changes = (self._translate_word(statement, inner, index) for index in range(len(inner.words)))
        pairs = zip(changes, change.words, strict=True)
        return [word for new, old in pairs for word in (new.words if new else [old])]

    def _note(self, statement: Statement, word: Word, written: list[bytes]) -> None:
        if self.revision.is_off(word.start):
            return
        if CPPFLAGS in written and statement.name:
            self.with_cppflags.add(statement.name)
        if _BRIDGE_LIBRARIES in written or BRIDGE_AS_ONE_NAME in written:
            owner = statement.owner or statement
            self.with_bridge[owner.start] = owner
        self.separates_device_code |= SEPARATE_DEVICE_CODE in written

    def _translate_word(self, statement: Statement, run: Run, index: int) -> Change | None:
        text = run.words[index].text
        following = run.words[index + 1].text if index + 1 < len(run.words) else b""
        for option, new in ((b"-I", CPPFLAGS), (b"-isystem", CPPFLAGS), (b"-L", b"-L$(ROCM_PATH)/lib")):
            folder = text.removeprefix(option) or following
            is_ported = self.revision.ports_cuda or b"cudnn" in folder.lower()
            if text.startswith(option) and is_ported and toolkit.is_toolkit_folder(folder):
                return Change(index, index + 1 + (text == option), [new])
        if self.revision.ports_cuda and _PREFIXES_ARCHITECTURES.match(text) and text.endswith((b")", b"}")):
            return Change(index, index + 1, [])
        asks_version = following in (b"--version", b"-V") and b"shell" in run.functions
        if asks_version and self.revision.ports_cuda and self.flow.is_nvcc(run.words[index]):
            return Change(index, index + 2, [b"grep release $(ROCM_VERSIONS)"])
        if text == b"-l" and not handles_files(run) and (libraries := self._libraries(following, b"-l")):
            return Change(index, index + 2, libraries)
        if text == _NVML and self.revision.ports_cuda and not (is_probe(run) or run.functions):
            return Change(index, index + 1, [])
        if text in _LINKS_LIBGOMP and self._may_mix_openmp(statement, run):
            return Change(index, index + 1, [b"$(ROCM_OPENMP)", text])
        words = self._library(statement, run, index) or self._program_or_header(statement, run, index)
        return Change(index, index + 1, words) if words else None

    def _may_mix_openmp(self, statement: Statement, run: Run) -> bool:
        """hipcc's code uses another runtime than the one that these words link."""
        is_option = not run.functions and statement.kind != "condition"
        return is_option and self.revision.ports_cuda and self.revision.project.may_give_nvcc_openmp

    def _library(self, statement: Statement, run: Run, index: int) -> list[bytes]:
        word = run.words[index]
        if _is_sought(statement, run, index) and toolkit.is_installed_file(self.revision, word.text):
            return [b"$(ROCM_VERSIONS)"]
        name = self.names.named_by_variable(word) or toolkit.linked_library(word.text)
        if self.names.is_kept(word) or (name and b"$" in name):
            return []
        if name and run.functions[-1:] == (b"wildcard",):
            return []
        if name and handles_files(run):
            if not word.text.startswith(b"-") and toolkit.is_nvidia_library(self.revision, name):
                help = "Remove it, or name ROCm's library in its place."
                self.revision.report(word, NOT_REWRITTEN, "{} is not on a ROCm machine.", help)
            return []
        if name:
            toolkit.report_if_not_on_rocm(self.revision, word, name)
            names = name.split(b",")
            ported = [self._libraries(name, b"-l") for name in names]
            pairs = zip(ported, names, strict=True)
            return (
                [new for equivalent, name in pairs for new in equivalent or [b"-l" + name]]
                if any(ported)
                else []
            )
        if self.names.is_bare_name(statement, run, word):
            toolkit.report_if_not_on_rocm(self.revision, word, word.text)
            return self._libraries(word.text, b"")
        return []

    def _libraries(self, name: bytes, prefix: bytes) -> list[bytes]:
        equivalent = toolkit.rocm_library(name)
        if equivalent is None or not toolkit.is_ported(self.revision, equivalent) or name == b"toolkit":
            return []
        if equivalent == toolkit.ROCTX:
            return [prefix + b"$(ROCTX_LIBRARY)"]
        if equivalent == toolkit.BLAS_LT:
            if self.revision.settings.plain:
                return [prefix + b"hipblas"]
            return [_BRIDGE_LIBRARIES if prefix else BRIDGE_AS_ONE_NAME]
        if equivalent != toolkit.MIOPEN or self.revision.settings.plain:
            return [prefix + equivalent]
        return [_BRIDGE_LIBRARIES, prefix + equivalent] if prefix else [BRIDGE_AS_ONE_NAME]

    def _program_or_header(self, statement: Statement, run: Run, index: int) -> list[bytes]:
        text = run.words[index].text
        if not self.revision.ports_cuda:
            return []
        if statement.name and not run.functions and WHICH_NVCC.fullmatch(text):
            return [_HIPCC] if self.flow.is_compiler(statement.name) else []
        prefix = _SETTING.match(text) or COMMAND_PREFIX.match(text)
        assert prefix
        folder, _, program = text[prefix.end() :].rpartition(b"/")
        if folder and command_variable(run.words[index]) and self.flow.is_nvcc(run.words[index]):
            return [prefix[0] + program] if toolkit.is_toolkit_folder(folder) else []
        if not toolkit.is_nvcc(text[prefix.end() :]):
            return []
        if prefix[0].endswith(b"="):
            return [prefix[0] + b'"' + _HIPCC + b'"']
        if b"wildcard" in run.functions or (index and run.words[index - 1].text in _LOOKS_UP):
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
        if (setting := _SETS_NAMES.fullmatch(word.text)) and NAMES_LIBRARIES.search(setting[1][-20:]):
            for inner in read_runs(
                revision.data, (word.start + setting.start(3), word.start + setting.end(3))
            ):
                self._translate_run(statement._replace(name=setting[1]), inner)
            return
        if _FUNCTION_CALL.search(word.text):
            return
        is_inside = not (word.text.startswith(b"-l") or _MATCHERS.intersection(run.functions))
        if is_inside and not handles_files(run):
            report_libraries_in(revision, word, "{} is part of a longer word or string.")
        if not revision.ports_cuda:
            return
        for match in toolkit.INSTALLED.finditer(word.text):
            revision.replace(
                word.start + match.start(), word.start + match.end(), self._with_rocm_folders(match[0])
            )
        if run.words[0].text == b"pkg-config":
            toolkit.report_if_pkg_config_package(revision, word, "Link -l{} in its place.")
        elif not _MATCHERS.intersection(run.functions) and (left := _LEFT_OVER.search(word.text)):
            help = f"Write {_HIPCC.decode()} for nvcc, and leave out its own options."
            place = Word(word.start + left.start(), word.start + left.end(), left[0].rstrip(b" -"))
            revision.report(place, NOT_REWRITTEN, "{} is part of a longer word or string.", help)


def _is_sought(statement: Statement, run: Run, index: int) -> bool:
    """Whether the Makefile tests that this file exists, or reads a version from it."""
    text = run.words[index].text.rstrip(b"\"'")
    if index and run.words[index - 1].text in _TESTS_FILE and not handles_files(run):
        return True
    if text.endswith(b".h"):
        return is_probe(run) or statement.kind == "condition"
    return is_probe(run) and (b"shell" not in run.functions or run.words[0].text == b"ls")
