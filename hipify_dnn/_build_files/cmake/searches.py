"""Ports the CMake commands that look for CUDA. Each function tells if it dealt with all of one."""

import re

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.edits import remove, rewrite
from hipify_dnn._build_files.cmake.syntax import Command
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision

_FOUND_PACKAGES = (b"cuda", b"cudatoolkit", b"cudnn", b"nccl")
_FIND_OPTIONS = frozenset((b"HINTS", b"PATHS", b"PATH_SUFFIXES", b"DOC"))
_HIPCC = (b"hipcc", b"HINTS", b'"${ROCM_PATH}/bin"')
_NVIDIA_HEADER = re.compile(
    rb"(?:\w{1,20}/)?(?:cudnn(?:_version)?(?:_v\d)?|cuda(?:_runtime(?:_api)?|_fp16)?|cublas(?:_v2)?|curand|cufft"
    rb"|cusparse|cusolverDn|nccl|nvrtc|nvToolsExt)\.h"
)
_CUDA_CODE = re.compile(rb"\bcud(?:a|nn)(?:[A-Z]\w|\w{0,20}\.h\b)")


def find_package(revision: Revision, command: Command, is_in_function: bool) -> bool:
    package, *options = command.values
    if command.name.text == b"include":
        if package not in (b"FindCUDA", b"FindCUDAToolkit"):
            return False
        package = package.removeprefix(b"Find")
    if package.lower() not in (_FOUND_PACKAGES if revision.ports_cuda else (b"cudnn",)):
        toolkit.report_if_without_twin(revision, command.arguments[0], package)
        return False
    if package == b"CUDA" and is_in_function:
        message = "This enables HIP after the translation, which CMake does not allow in a function."
        help = "Put enable_language(HIP) after project(), and silence this finding."
        revision.report(command.arguments[0], NOT_REWRITTEN, message, help)
        revision.replace(command.name.start, command.name.end, b"rocm_find_package")
        return True
    kept = (option for option in options if option in (b"REQUIRED", b"QUIET"))
    return rewrite(revision, command, b"rocm_find_package", package, *kept)


def find_file(revision: Revision, command: Command) -> bool:
    variable, values = command.arguments[0].text, command.values
    stop = next((index for index, value in enumerate(values) if value in _FIND_OPTIONS), len(values))
    names = [value for value in values[1:stop] if value not in (b"NAMES", b"NAME", b"REQUIRED")]
    required = [b"REQUIRED"] if b"REQUIRED" in values else []
    if not names:
        return False
    is_cudnn = b"cudnn" in (variable + names[0] if b"$" in names[0] else names[0]).lower()
    is_cudnn &= b"frontend" not in (variable + names[0]).lower()
    if not (is_cudnn or revision.ports_cuda):
        return False
    if command.name.text == b"find_library":
        library = toolkit.linked_library(b"/" + names[0]) or names[0]
        toolkit.report_if_without_twin(revision, command.name._replace(text=library), library)
        twin = toolkit.MIOPEN if is_cudnn and b"$" in library else toolkit.twin_of(library)
        return twin is not None and rewrite(
            revision, command, b"rocm_find_library", variable, twin, *required
        )
    if command.name.text == b"find_program":
        if not toolkit.is_nvcc(names[0]):
            return False
        if variable == b"CMAKE_CUDA_COMPILER":
            return remove(revision, command)
        return rewrite(revision, command, b"find_program", variable, *_HIPCC)
    if not _NVIDIA_HEADER.fullmatch(names[0]) and not (is_cudnn and b"$" in names[0]):
        return False
    header = [b"FILE"] if command.name.text == b"find_file" else []
    return rewrite(revision, command, b"rocm_find_headers", variable, *header, *required)


def probe(revision: Revision, command: Command) -> bool:
    name, values = command.name.text, command.values
    if name.startswith(b"check_include_file") and len(values) > 1 and _NVIDIA_HEADER.fullmatch(values[0]):
        is_ported = revision.ports_cuda or b"cudnn" in values[0]
        return is_ported and rewrite(revision, command, b"rocm_find_headers", command.arguments[1].text)
    for argument in command.arguments[1:] if name.startswith(b"pkg_") else ():
        help = "Call rocm_find_libraries({}), and link ROCm::{}."
        toolkit.report_if_pkg_config_package(revision, argument, help)
    for argument in command.arguments if name.startswith(b"check_") else ():
        is_ported = revision.ports_cuda or b"cudnn" in argument.text
        if is_ported and (_CUDA_CODE.search(argument.text) or name.startswith(b"check_cuda_")):
            message = "This check is written for CUDA, so on ROCm it fails."
            help = "Replace it with set(), giving its variable the value that it has for CUDA 12."
            revision.report(command.name, NOT_REWRITTEN, message, help)
    return not name.startswith(b"try_")
