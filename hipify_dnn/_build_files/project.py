"""What one build file needs to know of the project's others. It is found by patterns, without parsing."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from hipify_dnn._core.languages import build_system_of
from hipify_dnn._core.limits import MAX_FILE_BYTES
from hipify_dnn._syntax.branches import OWN_SWITCH

COMPILES_HIP = re.compile(
    rb"(?<![\w-])(?:hipcc|hipconfig|amdclang\+\+|--offload-arch|-x ?hip)(?![\w-])"
    rb"|(?i:\b(?:enable_language|check_language|find_package)[ \t]{0,9}\(\s{0,80}\"?hip\b"
    rb"|\bproject[ \t]{0,9}\([^)]{0,400}\sHIP\b|\bhip_add_(?:library|executable)\b)"
)
DEFINES_SWITCH = re.compile(
    rb"(?:-D ?|(?i:compile_definitions)\b[^)]{0,400}?[\s(\"])(?=\w{1,80}\b)(?P<name>%s)\b" % OWN_SWITCH
)

_COMMENT = re.compile(rb"(?m)(?:^|\s)#.*")
_MESSAGE = re.compile(rb"(?i)(?:\bmessage ?\(|\$[({](?:info|warning|error)\s|(?m:^)\t@?(?:echo|printf)\s).*")
_OWN_TARGET = re.compile(rb"(?i:add_library) ?\(\s{0,80}((?:cu|nccl|nv|afcuda|CUDA::)\w{0,30})[\s)]")
_USES_CUDA = re.compile(rb"(?i:nvcc|cudnn|cudart|cublas|cudatoolkit)|[\s(\"]CUDA[\s)\"]")
_DETECTS_CUDA = re.compile(
    rb"(?i)\$[({](?:shell|wildcard)\s[^\n]{0,200}(?:nvcc|cuda|nvidia)|\bcheck_language ?\(\s{0,80}cuda"
    rb"|\bfind_program ?\([^)]{0,200}nvcc|\bfind_package ?\(\s{0,80}cuda(?:toolkit)?\b(?![^)]{0,200}required)"
)
_SETS_OUR_NAMES = re.compile(
    rb"(?m)^[ \t]{0,80}(?:export |override )?HIP(?:CC|CC_FLAGS|_CPPFLAGS)[ \t]{0,80}[:+?!]?="
    rb"(?! -fgpu-rdc\r?$)"
)
_ASSIGNMENT = {
    "make": re.compile(rb"(?m)^[ \t]{0,80}(?:export |override )?(\w{1,80})[ \t]{0,80}[:+?]?=(.*)"),
    "cmake": re.compile(rb"(?i)\b(?:set ?\(|list ?\(\s{0,80}APPEND\s)\s{0,80}(\w{1,80})\s([^()]{0,2000})\)"),
}
_MAY_BE_LIBRARY = re.compile(
    rb"(?<![^\s;\"])(?:-l)?(?:cu(?:d|blas|rand|f|s[op]|lib|pti|tensor)|nv|npp|nccl)[\w-]{0,40}(?![^\s;\"])"
)
_MAY_PASS_ON_OPENMP = re.compile(rb"(?:-Xcompiler|--compiler-options)[^\n]{0,200}?(?:-fopenmp|\$)")
_TOP_FILES = ("cmakelists.txt", "makefile", "gnumakefile")


class Project(NamedTuple):
    own_targets: frozenset[bytes]
    """CMake targets that could be mistaken for NVIDIA's libraries, since a project may call one `cuda`."""
    library_words: Mapping[tuple[str, bytes], frozenset[bytes]]
    """By build system and variable, the words in its values that may name NVIDIA's libraries."""
    folders: frozenset[str]
    """Those from which Make or CMake builds."""
    uses_cuda: bool
    uses_cudnn: bool
    has_hip_side: bool
    """It can compile with HIP, and then defines a macro by which its sources leave their NVIDIA branches."""
    detects_cuda: bool
    sets_our_make_variables: bool
    has_eigen_on_hip: bool
    may_give_nvcc_openmp: bool

    @property
    def keeps_cuda_side(self) -> bool:
        """A ported test for CUDA would succeed on ROCm, and turn the build away from its HIP side."""
        return self.has_hip_side and self.detects_cuda

    def is_ported_build_around(self, path: str) -> bool:
        inner = os.path.join(os.path.dirname(os.path.abspath(path)), "")
        return self.uses_cuda and any(inner.startswith(os.path.join(it, "")) for it in self.folders)


def read_project(paths: Iterable[str]) -> Project:
    return project_of(_read(paths))


def _read(paths: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        if build_system_of(path) in _ASSIGNMENT:
            with suppress(OSError), open(path, "rb") as file:
                yield path, file.read(min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES))


def effective_code(data: bytes) -> bytes:
    """With blanks for comments and messages."""
    for pattern in (_COMMENT, _MESSAGE):
        data = pattern.sub(lambda match: re.sub(rb"[^\n]", b" ", match[0]), data)
    return data


def project_of(files: Iterable[tuple[str, bytes]]) -> Project:
    texts, folders = [], set()
    words: dict[tuple[str, bytes], frozenset[bytes]] = defaultdict(frozenset)
    for path, data in files:
        if (system := build_system_of(path)) is None or system not in _ASSIGNMENT:
            continue
        texts.append(effective_code(data))
        if os.path.basename(path).lower() in _TOP_FILES:
            folders.add(os.path.dirname(os.path.abspath(path)))
        for variable, value in _ASSIGNMENT[system].findall(re.sub(rb"\\\r?\n", b" ", texts[-1])):
            if found := _MAY_BE_LIBRARY.findall(value):
                words[system, variable] |= frozenset(found)
    code = b"\n".join(texts)
    names_hip = b"HIP" in code or b"ROCM" in code or b"MIOPEN" in code
    return Project(
        own_targets=frozenset(_OWN_TARGET.findall(code)),
        library_words=dict(words),
        folders=frozenset(folders),
        uses_cuda=bool(_USES_CUDA.search(code)),
        uses_cudnn=b"cudnn" in code.lower(),
        has_hip_side=bool(names_hip and DEFINES_SWITCH.search(code) and COMPILES_HIP.search(code)),
        detects_cuda=bool(names_hip and _DETECTS_CUDA.search(code)),
        sets_our_make_variables=bool(names_hip and _SETS_OUR_NAMES.search(code)),
        has_eigen_on_hip=b"EIGEN_USE_HIP" in code,
        may_give_nvcc_openmp=b"-fopenmp" in code and bool(_MAY_PASS_ON_OPENMP.search(code)),
    )
