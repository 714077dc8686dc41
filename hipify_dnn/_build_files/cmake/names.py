"""Ports CUDA's variables, targets and folders, wherever they stand in a CMake argument."""

import re

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.cmake.syntax import Command
from hipify_dnn._build_files.revision import Revision, Word

_NAME = re.compile(
    rb"(?P<variable>\bCMAKE_)CUDA(?=_(?:FLAGS|STANDARD|EXTENSIONS|VISIBILITY_PRESET|IMPLICIT_"
    rb"|COMPILER(?:_LOADED|_WORKS|_LAUNCHER)?\b))"
    rb"|(?P<language>\$<(?:COMPILE|LINK)_LANG(?:UAGE|_AND_ID):(?:\w{1,10},){0,5})CUDA\b(?:,NVIDIA)?"
    rb"|\$<CUDA_COMPILER_ID:NVIDIA>|\bcuda_std_(?=\d)|\bCUDA::(?P<library>\w+)(?![\w$])"
    rb"|\$\{CUDA_(?P<library_variable>\w{1,30})_LIBRARY\}"
)


def translate_names(revision: Revision, command: Command, argument: Word) -> None:
    for match in _NAME.finditer(argument.text):
        word = Word(argument.start + match.start(), argument.start + match.end(), match[0])
        if library := match["library"] or match["library_variable"]:
            toolkit.report_if_not_on_rocm(revision, word, library)
        if match[0] not in revision.project.own_targets and not match["library_variable"]:
            revision.replace(word.start, word.end, _renamed(match))
    if command.name.text != b"message":
        for match in toolkit.INSTALLED.finditer(argument.text):
            folder = toolkit.with_rocm_folders(match[0], b"${ROCM_PATH}")
            revision.replace(argument.start + match.start(), argument.start + match.end(), folder)


def _renamed(match: re.Match[bytes]) -> bytes:
    if match["library"]:
        equivalent = b"OpenCL" if match["library"] == b"OpenCL" else toolkit.rocm_library(match["library"])
        return b"ROCm::" + equivalent if equivalent else match[0]
    return match[0].replace(b"CUDA", b"HIP").replace(b"cuda", b"hip").replace(b"NVIDIA", b"Clang")
