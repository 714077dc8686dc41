"""Ports the commands of a CMake file that build with CUDA."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, pairwise

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.edits import indent_of, put_before, remove, rewrite
from hipify_dnn._build_files.cmake.lists import FOR_NVCC, Lists
from hipify_dnn._build_files.cmake.names import translate_names
from hipify_dnn._build_files.cmake.pieces import Pieces
from hipify_dnn._build_files.cmake.probes import (
    only_talks,
    runs_nvcc,
    translate_check,
    translate_pkg_config,
)
from hipify_dnn._build_files.cmake.searches import find_file, find_helper_library, find_package
from hipify_dnn._build_files.cmake.syntax import Command, value_of
from hipify_dnn._build_files.cmake.variables import REFERENCE, assignment
from hipify_dnn._build_files.findings import NOT_REWRITTEN, NVCC_OPTION
from hipify_dnn._build_files.revision import Revision
from hipify_dnn._core.graphs import reachable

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
    b"if elseif else endif while message option file install execute_process".split()
)
_READS_FILE = (b"READ", b"STRINGS", b"EXISTS")
_PROPERTY = re.compile(
    rb"CUDA(?=_(?:STANDARD|STANDARD_REQUIRED|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER)$)"
)
_DEVICE_OUTPUT_PROPERTY = re.compile(rb"CUDA_(?:PTX|CUBIN|FATBIN|OPTIX)_COMPILATION")
_FINDS_PACKAGE = re.compile(rb"(?:\w+_)?find_(?:host_)?package")
_SOLE_ARCHITECTURE_USES = frozenset((b"set", b"if", b"message", b"set_property", b"set_target_properties"))
_ARCHITECTURES = b"CMAKE_CUDA_ARCHITECTURES"
_MAY_CHANGE = re.compile(
    rb"(?i)cu[bdflprst]|n(?:ccl|pp|v[^{])|tensorrt|compute_|-[-a-z]|glob_recurse"
    rb"|package|link|find_|(?:lib\w{0,6}|deps|dependencies)\s"
)
_GLOBS_WHOLE_TREE = re.compile(rb"(?:\./|\$\{\w{1,60}(?:SOURCE|LIST)_DIR\}/)?\*+(?:/\*)?\.(?:cpp|c\*|\*)")


@dataclass
class CudaSide:
    revision: Revision
    pieces: Pieces
    nvcc_variables: set[bytes] = field(default_factory=set)
    own_commands: set[bytes] = field(default_factory=set)
    needs_architectures: bool = False
    open_functions: int = 0

    def translate(self, commands: list[Command]) -> None:
        definitions = (command for command in commands if command.name.text in (b"function", b"macro"))
        self.own_commands = {value.lower() for command in definitions for value in command.values[:1]}
        self.needs_architectures = _ARCHITECTURES in self.revision.data and any(
            map(_computes_with_architectures, commands)
        )
        for_nvcc = (
            it.values
            for it in commands
            if it.name.text != b"message" and any(map(FOR_NVCC.search, it.values[:2]))
        )
        given = (name for values in for_nvcc for name in REFERENCE.findall(b" ".join(values)))
        self.nvcc_variables = {
            it for it in reachable(given, self.pieces.parts) if not it.startswith(b"CMAKE_")
        }
        if self.revision.ports_cuda:
            self._translate_listed_languages(commands)
        for command in commands:
            name = command.name.text
            self.open_functions += (name == b"function") - (name == b"endfunction")
            if not _MAY_CHANGE.search(self.revision.data, command.name.start, command.end):
                continue
            is_own = name in self.own_commands and not _FINDS_PACKAGE.fullmatch(name)
            handler = None if is_own else self._handler(name)
            if not (command.arguments and handler and handler(command)):
                self._translate_arguments(command)

    def _handler(self, name: bytes) -> Callable[[Command], bool] | None:
        """A handler tells whether it has dealt with the whole command."""
        if name == b"include" or _FINDS_PACKAGE.fullmatch(name):
            return partial(find_package, self.revision, self.pieces, is_in_function=self.open_functions > 0)
        if name in (b"find_library", b"find_path", b"find_file", b"find_program"):
            return partial(find_file, self.revision, self.pieces)
        if name.startswith(b"check_") and name != b"check_language":
            return partial(translate_check, self.revision)
        if name.startswith(b"pkg_"):
            return partial(translate_pkg_config, self.revision)
        if not self.revision.ports_cuda:
            return None
        if name.startswith((b"cuda_", b"find_cuda_")):
            return self._legacy_command
        if name.startswith((b"set_", b"get_")) and name.endswith((b"property", b"properties")):
            return self._properties
        return {
            **dict.fromkeys(_TAKE_LANGUAGES, self._languages),
            **dict.fromkeys(
                (b"execute_process", b"add_custom_command", b"add_custom_target"), self._check_programs
            ),
            b"set": self._set,
            b"file": self._keep_bridge_out_of_glob,
        }.get(name)

    def _languages(self, command: Command) -> bool:
        first = int(command.name.text == b"project")
        for argument in command.arguments[first:]:
            if value_of(argument) == b"CUDA":
                self.revision.replace(
                    argument.start, argument.end, b"" if b"HIP" in command.values[first:] else b"HIP"
                )
        return True

    def _translate_listed_languages(self, commands: list[Command]) -> None:
        takers = (
            it.values[it.name.text == b"project" :] for it in commands if it.name.text in _TAKE_LANGUAGES
        )
        properties = (value for it in commands for key, value in pairwise(it.values) if key == b"LANGUAGE")
        variables = reachable(REFERENCE.findall(b" ".join(chain(properties, *takers))), self.pieces.parts)
        knows_hip = any(b"HIP" in command.values for command in commands)
        for command in commands if variables else ():
            variable, first, stop = assignment(command)
            if command.name.text in (b"if", b"elseif") and not knows_hip:
                tested = variables.intersection(value.strip(b"${}") for value in command.values)
                variable, first, stop = min(tested, default=b""), 0, len(command.arguments)
            if command.name.text == b"foreach" and command.arguments:
                variable, first, stop = command.values[0], 1, len(command.arguments)
            for argument in command.arguments[first:stop] if variable in variables else ():
                for match in re.finditer(rb'(?<![^";])CUDA(?![^";])', argument.text):
                    self.revision.amend(argument.part(match), b"HIP")

    def _legacy_command(self, command: Command) -> bool:
        name, first = command.name.text, command.arguments[0].text
        if name in _RENAMED_COMMANDS:
            self.revision.replace(command.name.start, command.name.end, _RENAMED_COMMANDS[name])
        elif name in _RESULTS:
            return rewrite(self.revision, command, b"set", first, _RESULTS[name])
        elif name in _ADDED_LIBRARIES:
            return rewrite(self.revision, command, b"rocm_link", first, _ADDED_LIBRARIES[name])
        elif name == b"find_cuda_helper_libs":
            return find_helper_library(self.revision, command)
        elif name in _DEVICE_OUTPUT:
            help = "Add .cu files to a target. For a file to load at run time, run `hipcc --genco`."
            self.revision.report(command.name, NVCC_OPTION, "{} has no equivalent in HIP.", help)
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
                self.revision.report(argument, NVCC_OPTION, "{} has no equivalent in HIP.", help)
            elif value == b"CUDA_ARCHITECTURES" and following and command.name.text.startswith(b"set_"):
                if values[index - 1] == b"PROPERTY" or values[-3:-1] == [b"PROPERTIES", value]:
                    return remove(self.revision, command)
                if b"#" not in self.revision.data[arguments[index - 1].end : argument.start]:
                    self.revision.replace(arguments[index - 1].end, arguments[index + 1].end, b"")
        return False

    def _set(self, command: Command) -> bool:
        variable = command.values[0]
        is_unwanted = variable == b"CMAKE_CUDA_COMPILER" or (
            variable == _ARCHITECTURES and not self.needs_architectures
        )
        return is_unwanted and remove(self.revision, command)

    def _check_programs(self, command: Command) -> bool:
        arguments = command.arguments
        for index in runs_nvcc(command):
            if command.name.text != b"execute_process":
                help = (
                    "Add the .cu files to a target, or run hipcc here with --offload-arch and HIP's options."
                )
                self.revision.report(command.name, NOT_REWRITTEN, "This {} runs nvcc by itself.", help)
            elif command.values[index + 1 : index + 2] in ([b"--version"], [b"-V"]):
                start, end = arguments[index].start, arguments[index + 1].end
                self.revision.replace(start, end, b'grep release "${ROCM_VERSIONS}"')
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
            self.revision.insert(
                command.end, self.revision.newline + indent_of(self.revision, command) + line
            )
        return False

    def _translate_arguments(self, command: Command) -> None:
        variable = assignment(command)[0]
        lists = Lists(
            self.revision, command, self.pieces.must_stay_a_name(variable), variable in self.nvcc_variables
        )
        if command.name.text not in _ONLY_NAMES_CHANGE and not only_talks(command):
            lists.translate()
            self.pieces.translate(command)
        for keyword, path in pairwise(command.arguments):
            is_read = keyword.text in _READS_FILE or (
                command.name.text == b"set"
                and path.text.rstrip(b'"').endswith(b".h")
                and toolkit.is_toolkit_folder(path.text)
            )
            if is_read and toolkit.is_installed_file(self.revision, path.text):
                self.revision.replace(path.start, path.end, b'"${ROCM_VERSIONS}"')
        for argument in command.arguments if self.revision.ports_cuda else ():
            translate_names(self.revision, command, argument)
        for arguments in lists.host_flags:
            put_before(self.revision, command, b"rocm_host_flags", arguments)
        put_before(self.revision, command, b"rocm_find_libraries", lists.found)
        put_before(self.revision, command, b"rocm_link_everywhere", lists.linked_everywhere)


def _computes_with_architectures(command: Command) -> bool:
    values = command.values
    uses = [index for index, value in enumerate(values) if _ARCHITECTURES in value]
    if not uses or command.name.text not in _SOLE_ARCHITECTURE_USES:
        return bool(uses)
    if command.name.text == b"if":
        return values[:-1] not in ([], [b"NOT"], [b"DEFINED"], [b"NOT", b"DEFINED"])
    return command.name.text == b"set" and uses != [0]
