"""Ports the CMake commands that look for CUDA. Each function tells if it dealt with all of one."""

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.edits import remove, rewrite
from hipify_dnn._build_files.cmake.pieces import Pieces
from hipify_dnn._build_files.cmake.syntax import Command, value_of
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision

_FOUND_PACKAGES = (b"cuda", b"cudatoolkit", b"cudnn", b"nccl")
_FIND_OPTIONS = frozenset((b"HINTS", b"PATHS", b"PATH_SUFFIXES", b"DOC"))
_BEFORE_NAMES = (b"NAMES", b"NAME", b"REQUIRED")
_HIPCC = (b"hipcc", b"HINTS", b'"${ROCM_PATH}/bin"')


def find_package(revision: Revision, pieces: Pieces, command: Command, is_in_function: bool) -> bool:
    package, *options = command.values
    if command.name.text == b"include":
        if package not in (b"FindCUDA", b"FindCUDAToolkit"):
            return False
        package = package.removeprefix(b"Find")
    ported = _FOUND_PACKAGES if revision.ports_cuda else (b"cudnn",)
    if b"$" in package and any(name.lower() in ported for name in pieces.variables.expand(package)):
        help = "Name the package in a find_package() of its own, and translate again."
        revision.report(command.arguments[0], NOT_REWRITTEN, "{} may name one of NVIDIA's packages.", help)
    if package.lower() not in ported:
        toolkit.report_if_not_on_rocm(revision, command.arguments[0], package)
        return False
    if package == b"CUDA" and is_in_function:
        message = "This enables HIP after the translation, which CMake does not allow in a function."
        help = "Put enable_language(HIP) after project(), and silence this finding."
        revision.report(command.arguments[0], NOT_REWRITTEN, message, help)
        revision.replace(command.name.start, command.name.end, b"rocm_find_package")
        return True
    kept = (option for option in options if option in (b"REQUIRED", b"QUIET"))
    return rewrite(revision, command, b"rocm_find_package", package, *kept)


def find_helper_library(revision: Revision, command: Command) -> bool:
    name = command.values[0]
    if library := toolkit.rocm_library(name):
        return rewrite(revision, command, b"rocm_find_library", b"CUDA_" + name + b"_LIBRARY", library)
    if b"$" in name:
        return rewrite(revision, command, b"rocm_find_mapped_library", b"CUDA_" + name + b"_LIBRARY", name)
    return remove(revision, command)


def find_file(revision: Revision, pieces: Pieces, command: Command) -> bool:
    kind, variable, values = command.name.text, command.arguments[0].text, command.values
    stop = next((index for index, value in enumerate(values) if value in _FIND_OPTIONS), len(values))
    words = [word for word in command.arguments[1:stop] if word.text not in _BEFORE_NAMES]
    # In the short form, folders follow the one name.
    words = words if b"NAMES" in values else words[:1]
    names = list(map(value_of, words))
    required = [b"REQUIRED"] if b"REQUIRED" in values else []
    if not names:
        return False
    if kind == b"find_program":
        if not (revision.ports_cuda and toolkit.is_nvcc(names[0])):
            return False
        if variable == b"CMAKE_CUDA_COMPILER":
            return remove(revision, command)
        return rewrite(revision, command, b"find_program", variable, *_HIPCC)
    # A name in a variable is taken for cuDNN's if either variable says so.
    spelling = (variable + names[0]).lower()
    is_cudnn = b"$" in names[0] and b"cudnn" in spelling and b"frontend" not in spelling
    if kind != b"find_library":
        choices = pieces.variables.expand(names[0])
        are_nvidias = {toolkit.is_installed_file(revision, b"/" + name) for name in choices}
        if len(are_nvidias) > 1 and not is_cudnn:
            help = "Look for NVIDIA's file in a command of its own, and translate again."
            revision.report(words[0], NOT_REWRITTEN, "{} may name one of NVIDIA's files.", help)
            return True
        names[0] = choices[0]
    nvidias = _library_among(revision, command, names)
    library = nvidias and toolkit.rocm_library(nvidias)
    if nvidias and not library:
        toolkit.report_if_not_on_rocm(revision, command.name._replace(text=nvidias), nvidias)
        return True
    if kind == b"find_library" and not library and any(map(pieces.libraries, words)):
        if revision.ports_cuda and not is_cudnn:
            revision.replace(command.name.start, command.name.end, b"rocm_find_mapped_library")
            return True
        is_cudnn = True
    if library or (is_cudnn and kind == b"find_library"):
        finder = b"rocm_find_library_folder" if kind == b"find_path" else b"rocm_find_library"
        return rewrite(revision, command, finder, variable, library or toolkit.MIOPEN, *required)
    if kind == b"find_library" or not (
        is_cudnn or any(toolkit.is_nvidia_header(revision, it) for it in names)
    ):
        return False
    header = [b"FILE"] if kind == b"find_file" else []
    return rewrite(revision, command, b"rocm_find_headers", variable, *header, *required)


def _library_among(revision: Revision, command: Command, names: list[bytes]) -> bytes | None:
    """The first that is NVIDIA's."""
    for name in names:
        library = toolkit.library_of_file(name.rpartition(b"/")[2])
        library = library or (name if command.name.text == b"find_library" else b"")
        if toolkit.is_nvidia_library(revision, library):
            return library
    return None
