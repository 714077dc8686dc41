"""Ports a CMake file. The commands that it writes come from the bridge's rocm.cmake."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake_lists import Lists
from hipify_dnn._build_files.cmake_syntax import Command, read_commands, value_of
from hipify_dnn._build_files.findings import ASKS_NVIDIA, NOT_REWRITTEN, NVCC_OPTION
from hipify_dnn._build_files.revision import Revision, SyntaxProblem, Word, require_few_signs
from hipify_dnn._changes import apply_replacements

# Nothing reads these once find_package is rewritten: copies of CMake's modules, and what CMake generates.
_NOT_IN_USE = re.compile(
    r"(?:^|/)(?:FindCUDA(?:Toolkit)?\.cmake$|FindCUDA/|CMakeFiles/|cmake_install\.cmake$|CTestTestfile\.cmake$)"
)
_RENAMED_COMMANDS = {
    b"cuda_add_executable": b"rocm_add_executable",
    b"cuda_add_library": b"rocm_add_library",
    b"cuda_compile": b"rocm_compile",
    b"cuda_include_directories": b"include_directories",
}
_RESULTS = {b"cuda_select_nvcc_arch_flags": b'""', b"cuda_detect_installed_gpus": b"7.0"}
_ADDED_LIBRARIES = {b"cuda_add_cublas_to_target": b"hipblas", b"cuda_add_cufft_to_target": b"hipfft"}
_DEVICE_OUTPUT = frozenset(
    (b"cuda_compile_ptx", b"cuda_compile_cubin", b"cuda_compile_fatbin", b"cuda_wrap_srcs")
)
_TAKE_LANGUAGES = frozenset((b"project", b"enable_language", b"check_language"))
_ONLY_NAMES_CHANGE = frozenset(
    (
        b"if",
        b"elseif",
        b"else",
        b"endif",
        b"while",
        b"message",
        b"option",
        b"file",
        b"install",
        b"execute_process",
    )
)
_FOUND_PACKAGES = (b"cuda", b"cudatoolkit", b"cudnn", b"nccl")
_READS_FILE = (b"READ", b"STRINGS", b"EXISTS")
_FIND_OPTIONS = frozenset((b"HINTS", b"PATHS", b"PATH_SUFFIXES", b"DOC"))

_NAME = re.compile(
    rb"(?P<variable>\bCMAKE_)CUDA(?=_(?:FLAGS|STANDARD|EXTENSIONS|VISIBILITY_PRESET|IMPLICIT_"
    rb"|COMPILER(?:_LOADED|_WORKS|_LAUNCHER)?\b))"
    rb"|(?P<language>\$<(?:COMPILE|LINK)_LANG(?:UAGE|_AND_ID):(?:\w{1,10},){0,5})CUDA\b(?:,NVIDIA)?"
    rb"|\$<CUDA_COMPILER_ID:NVIDIA>|\bcuda_std_(?=\d)|\bCUDA::(?P<library>\w+)"
    rb"|\$\{CUDA_(?P<library_variable>\w{1,30})_LIBRARY\}"
)
_PROPERTY = re.compile(
    rb"CUDA(?=_(?:STANDARD|STANDARD_REQUIRED|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER)$)"
)
_DEVICE_OUTPUT_PROPERTY = re.compile(rb"CUDA_(?:PTX|CUBIN|FATBIN|OPTIX)_COMPILATION")
_NVIDIA_HEADER = re.compile(
    rb"(?:\w{1,20}/)?(?:cudnn(?:_version)?(?:_v\d)?|cuda(?:_runtime(?:_api)?|_fp16)?|cublas(?:_v2)?|curand|cufft"
    rb"|cusparse|cusolverDn|nccl|nvrtc|nvToolsExt)\.h"
)
_CUDA_CODE = re.compile(rb"\bcud(?:a|nn)(?:[A-Z]\w|\w{0,20}\.h\b)")
_RUNS_NVCC = re.compile(rb"(?i)\$\{\w{0,40}(?:nvcc(?:_executable|_path)?|cuda_compiler)\}|(?:^|/)nvcc$")
_SOLE_ARCHITECTURE_USES = frozenset((b"set", b"if", b"message", b"set_property", b"set_target_properties"))
_ARCHITECTURES = b"CMAKE_CUDA_ARCHITECTURES"
_MAY_CHANGE = re.compile(rb"(?i)cu[bdflprst]|n(?:ccl|pp|v[^{])|tensorrt|compute_|-[-a-z]|glob_recurse")
_LEADING_COMMENTS = re.compile(rb"(?:#(?!\[)[^\n]*\n)*")


def translate(revision: Revision, own_targets: frozenset[bytes]) -> None:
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
    how = "add_subdirectory() the bridge's folder, and link the target hipify_dnn_bridge."
    if not revision.leave_to_own_rocm_branch("link MIOpen." if revision.settings.plain else how):
        _CMakeFile(revision, own_targets).translate(commands)
        _take_back_if_broken(revision)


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


@dataclass
class _CMakeFile:
    revision: Revision
    own_targets: frozenset[bytes]
    own_commands: set[bytes] = field(default_factory=set)
    needs_architectures: bool = False
    open_functions: int = 0

    def translate(self, commands: list[Command]) -> None:
        definitions = (command for command in commands if command.name.text in (b"function", b"macro"))
        self.own_commands = {value.lower() for command in definitions for value in command.values[:1]}
        self.needs_architectures = _ARCHITECTURES in self.revision.data and any(
            map(_computes_with_architectures, commands)
        )
        for command in commands:
            name = command.name.text
            self.open_functions += (name == b"function") - (name == b"endfunction")
            if not _MAY_CHANGE.search(self.revision.data, command.name.start, command.end):
                continue
            handler = None if name in self.own_commands else self._handler(name)
            if not (command.arguments and handler and handler(command)):
                self._translate_arguments(command)
        if self.revision.has_edits:
            self._include_support()

    def _handler(self, name: bytes) -> Callable[[Command], bool] | None:
        """A handler tells whether it has dealt with the whole command."""
        if name in (b"find_package", b"include"):
            return self._find_package
        if name in (b"find_library", b"find_path", b"find_file", b"find_program"):
            return self._find_file
        if name.startswith((b"check_", b"try_", b"pkg_")) and name != b"check_language":
            return self._probe
        if not self.revision.ports_cuda:
            return None
        if name.startswith((b"cuda_", b"find_cuda_")):
            return self._legacy_command
        if name.startswith((b"set_", b"get_")) and name.endswith((b"property", b"properties")):
            return self._properties
        return {
            **dict.fromkeys(_TAKE_LANGUAGES, self._languages),
            **dict.fromkeys((b"execute_process", b"add_custom_command", b"add_custom_target"), self._program),
            b"set": self._set,
            b"file": self._keep_bridge_out_of_glob,
        }.get(name)

    def _rewrite(self, command: Command, name: bytes, *arguments: bytes) -> bool:
        self.revision.replace(command.name.start, command.end, name + b"(" + b" ".join(arguments) + b")")
        return True

    def _indent_of(self, command: Command) -> bytes:
        before = self.revision.data[max(0, command.name.start - 200) : command.name.start]
        return before[len(before.rstrip(b" \t")) :]

    def _remove(self, command: Command) -> bool:
        data, start, end = self.revision.data, command.name.start, command.end
        line_start = start - len(self._indent_of(command))
        if data.startswith(self.revision.newline, end) and data[line_start - 1 : line_start] in (b"", b"\n"):
            start, end = line_start, end + len(self.revision.newline)
        self.revision.replace(start, end, b"")
        return True

    def _put_before(self, command: Command, name: bytes, arguments: Iterable[bytes]) -> None:
        if text := b" ".join(arguments):
            line = name + b"(" + text + b")" + self.revision.newline + self._indent_of(command)
            self.revision.insert(command.name.start, line)

    def _languages(self, command: Command) -> bool:
        for argument in command.arguments[command.name.text == b"project" :]:
            if value_of(argument) == b"CUDA":
                self.revision.replace(argument.start, argument.end, b"HIP")
        return True

    def _find_package(self, command: Command) -> bool:
        package, *options = command.values
        if command.name.text == b"include":
            if package not in (b"FindCUDA", b"FindCUDAToolkit"):
                return False
            package = package.removeprefix(b"Find")
        if package.lower() not in (_FOUND_PACKAGES if self.revision.ports_cuda else (b"cudnn",)):
            toolkit.report_if_without_twin(self.revision, command.arguments[0], package)
            return False
        if package == b"CUDA" and self.open_functions > 0:
            message = "This enables HIP after the translation, which CMake does not allow in a function."
            help = "Put enable_language(HIP) after project(), and silence this finding."
            self.revision.report(command.arguments[0], NOT_REWRITTEN, message, help)
            self.revision.replace(command.name.start, command.name.end, b"rocm_find_package")
            return True
        kept = (option for option in options if option in (b"REQUIRED", b"QUIET"))
        return self._rewrite(command, b"rocm_find_package", package, *kept)

    def _find_file(self, command: Command) -> bool:
        variable, values = command.arguments[0].text, command.values
        stop = next((index for index, value in enumerate(values) if value in _FIND_OPTIONS), len(values))
        names = [value for value in values[1:stop] if value not in (b"NAMES", b"NAME", b"REQUIRED")]
        required = [b"REQUIRED"] if b"REQUIRED" in values else []
        if not names:
            return False
        is_cudnn = b"cudnn" in (variable + names[0] if b"$" in names[0] else names[0]).lower()
        is_cudnn &= b"frontend" not in (variable + names[0]).lower()
        if not (is_cudnn or self.revision.ports_cuda):
            return False
        if command.name.text == b"find_library":
            library = toolkit.linked_library(b"/" + names[0]) or names[0]
            toolkit.report_if_without_twin(self.revision, command.name._replace(text=library), library)
            twin = toolkit.MIOPEN if is_cudnn and b"$" in library else toolkit.twin_of(library)
            return twin is not None and self._rewrite(
                command, b"rocm_find_library", variable, twin, *required
            )
        if command.name.text == b"find_program":
            if not toolkit.is_nvcc(names[0]):
                return False
            is_compiler = variable == b"CMAKE_CUDA_COMPILER"
            return (
                self._remove(command)
                if is_compiler
                else self._rewrite(command, b"find_program", variable, *_HIPCC)
            )
        if not _NVIDIA_HEADER.fullmatch(names[0]) and not (is_cudnn and b"$" in names[0]):
            return False
        header = [b"FILE"] if command.name.text == b"find_file" else []
        return self._rewrite(command, b"rocm_find_headers", variable, *header, *required)

    def _probe(self, command: Command) -> bool:
        name, values = command.name.text, command.values
        if name.startswith(b"check_include_file") and len(values) > 1 and _NVIDIA_HEADER.fullmatch(values[0]):
            is_ported = self.revision.ports_cuda or b"cudnn" in values[0]
            return is_ported and self._rewrite(command, b"rocm_find_headers", command.arguments[1].text)
        for argument in command.arguments[1:] if name.startswith(b"pkg_") else ():
            help = "Call rocm_find_libraries({}), and link ROCm::{}."
            toolkit.report_if_pkg_config_package(self.revision, argument, help)
        for argument in command.arguments if name.startswith(b"check_") else ():
            if _CUDA_CODE.search(argument.text) or name.startswith(b"check_cuda_"):
                message = "This check is written for CUDA, so on ROCm it fails."
                help = "Replace it with set(), giving its variable the value that it has for CUDA 12."
                self.revision.report(command.name, NOT_REWRITTEN, message, help)
        return not name.startswith(b"try_")

    def _legacy_command(self, command: Command) -> bool:
        name, first = command.name.text, command.arguments[0].text
        if name in _RENAMED_COMMANDS:
            self.revision.replace(command.name.start, command.name.end, _RENAMED_COMMANDS[name])
        elif name in _RESULTS:
            return self._rewrite(command, b"set", first, _RESULTS[name])
        elif name in _ADDED_LIBRARIES:
            return self._rewrite(command, b"rocm_link", first, _ADDED_LIBRARIES[name])
        elif name == b"find_cuda_helper_libs":
            return self._remove(command)
        elif name in _DEVICE_OUTPUT:
            help = "Add .cu files to a target. For a file to load at run time, run `hipcc --genco`."
            self.revision.report(command.name, NVCC_OPTION, "{} has no twin for HIP.", help)
        return False

    def _properties(self, command: Command) -> bool:
        arguments, values = command.arguments, command.values
        for index, (argument, value) in enumerate(zip(arguments, values, strict=True)):
            following = values[index + 1 : index + 2]
            if match := _PROPERTY.match(value):
                self.revision.replace(argument.start, argument.end, b"HIP" + value[match.end() :])
            elif value in (b"LANGUAGE", b"LINKER_LANGUAGE") and following == [b"CUDA"]:
                self.revision.replace(arguments[index + 1].start, arguments[index + 1].end, b"HIP")
            elif value == b"CUDA_SOURCE_PROPERTY_FORMAT" and following == [b"OBJ"]:
                self.revision.replace(argument.start, arguments[index + 1].end, b"LANGUAGE HIP")
            elif _DEVICE_OUTPUT_PROPERTY.fullmatch(value):
                help = "Run `hipcc --genco` in add_custom_command(), and load the result with hipModuleLoad."
                self.revision.report(argument, NVCC_OPTION, "{} has no twin for HIP.", help)
            elif value == b"CUDA_ARCHITECTURES" and following and command.name.text.startswith(b"set_"):
                if values[index - 1] == b"PROPERTY" or values[-3:-1] == [b"PROPERTIES", value]:
                    return self._remove(command)
                if b"#" not in self.revision.data[arguments[index - 1].end : argument.start]:
                    self.revision.replace(arguments[index - 1].end, arguments[index + 1].end, b"")
        return False

    def _set(self, command: Command) -> bool:
        variable = command.values[0]
        is_unwanted = variable == b"CMAKE_CUDA_COMPILER" or (
            variable == _ARCHITECTURES and not self.needs_architectures
        )
        return is_unwanted and self._remove(command)

    def _program(self, command: Command) -> bool:
        arguments = command.arguments
        for keyword, argument, option in zip(arguments, arguments[1:], [*arguments[2:], None], strict=False):
            runs_nvcc = keyword.text == b"COMMAND" and _RUNS_NVCC.search(value_of(argument))
            if command.name.text != b"execute_process" and runs_nvcc:
                help = (
                    "Add the .cu files to a target, or run hipcc here with --offload-arch and HIP's options."
                )
                self.revision.report(command.name, NOT_REWRITTEN, "This {} runs nvcc by itself.", help)
            elif runs_nvcc and option and value_of(option) in (b"--version", b"-V"):
                self.revision.replace(argument.start, option.end, b'grep release "${ROCM_VERSIONS}"')
            elif runs_nvcc or toolkit.is_gpu_tool(argument.text):
                help = "Choose AMD GPUs with CMAKE_HIP_ARCHITECTURES, and remove this if CMake stops at it."
                self.revision.report(command.name, ASKS_NVIDIA, "This {} needs NVIDIA's tools.", help)
        return False

    def _keep_bridge_out_of_glob(self, command: Command) -> bool:
        values = command.values
        holds_bridge = not self.revision.way_to_bridge.startswith(b"..") and not self.revision.settings.plain
        if (
            holds_bridge
            and values[0] == b"GLOB_RECURSE"
            and any(map(_GLOBS_WHOLE_TREE.fullmatch, values[2:]))
        ):
            folder = re.sub(rb"[^\w/]", b".", self.revision.way_to_bridge)
            line = b"list(FILTER " + values[1] + b' EXCLUDE REGEX "(^|/)' + folder + b'/")'
            self.revision.insert(command.end, self.revision.newline + self._indent_of(command) + line)
        return False

    def _translate_arguments(self, command: Command) -> None:
        lists = Lists(self.revision, command, self.own_targets)
        if command.name.text not in _ONLY_NAMES_CHANGE:
            lists.translate()
        for keyword, path in pairwise(command.arguments):
            if keyword.text in _READS_FILE and toolkit.is_version_header(self.revision, path.text):
                self.revision.replace(path.start, path.end, b'"${ROCM_VERSIONS}"')
        for argument in command.arguments if self.revision.ports_cuda else ():
            self._translate_names(command, argument, lists.found)
        self._put_before(command, b"rocm_find_libraries", lists.found)
        self._put_before(command, b"rocm_link_everywhere", lists.linked_everywhere)

    def _translate_names(self, command: Command, argument: Word, found: dict[bytes, None]) -> None:
        for match in _NAME.finditer(argument.text):
            word = Word(argument.start + match.start(), argument.start + match.end(), match[0])
            if library := match["library"] or match["library_variable"]:
                toolkit.report_if_without_twin(self.revision, word, library)
            if match[0] not in self.own_targets and not match["library_variable"]:
                self.revision.replace(word.start, word.end, _renamed(match))
        if command.name.text != b"message":
            for match in toolkit.INSTALLED.finditer(argument.text):
                folder = toolkit.with_rocm_folders(match[0], b"${ROCM_PATH}")
                self.revision.replace(argument.start + match.start(), argument.start + match.end(), folder)

    def _include_support(self) -> None:
        revision = self.revision
        if b";" in revision.way_to_bridge:
            message = "CMake cannot name the bridge from here: its path has a semicolon."
            revision.give_up(Word(0, 0, b""), NOT_REWRITTEN, message, "Choose another --bridge-dir.")
        way = re.sub(rb'([\\"$])', rb"\\\1", revision.way_to_bridge)
        line = b'include("${CMAKE_CURRENT_LIST_DIR}/' + way + b'/rocm.cmake")'
        revision.insert_below_heading(_LEADING_COMMENTS, [line])


_HIPCC = (b"hipcc", b"HINTS", b'"${ROCM_PATH}/bin"')
_GLOBS_WHOLE_TREE = re.compile(rb"(?:\./|\$\{\w{1,60}(?:SOURCE|LIST)_DIR\}/)?\*+(?:/\*)?\.(?:cpp|c\*|\*)")


def _computes_with_architectures(command: Command) -> bool:
    values = command.values
    uses = [index for index, value in enumerate(values) if _ARCHITECTURES in value]
    if not uses or command.name.text not in _SOLE_ARCHITECTURE_USES:
        return bool(uses)
    if command.name.text == b"if":
        return values[:-1] not in ([], [b"NOT"], [b"DEFINED"], [b"NOT", b"DEFINED"])
    return command.name.text == b"set" and uses != [0]


def _renamed(match: re.Match[bytes]) -> bytes:
    if match["library"]:
        twin = b"OpenCL" if match["library"] == b"OpenCL" else toolkit.twin_of(match["library"])
        return b"ROCm::" + twin if twin else match[0]
    return match[0].replace(b"CUDA", b"HIP").replace(b"cuda", b"hip").replace(b"NVIDIA", b"Clang")
