"""Builds that are not rewritten. Each file gets one finding, at its first use of CUDA."""

import re

from hipify_dnn._build_files.findings import OTHER_BUILD_SYSTEM
from hipify_dnn._build_files.revision import Revision
from hipify_dnn._core.languages import build_system_of

_COMMENT = re.compile(rb"(?<!\S)#[^\n]*")
_CUDNN = rb"-lcudnn\b|\bcudnn\.lib\b"
_COMMANDS = (
    rb"(?<![\w.-])nvcc(?:\.exe)?[\"']?[ \t]+(?!-V\b|--version)[-$%\w\"]|-lcu(?:dart|blas|rand)\b|" + _CUDNN
)
_ANY_USE = rb"(?i)cudnn|nvcc|cudart|cuda(?:Compile|Extension|Toolkit|_library| \d)|[/@'\"]cuda(?![a-z])"


def report(revision: Revision) -> None:
    revision.read_comments([match.span() for match in _COMMENT.finditer(revision.data)])
    is_script = build_system_of(revision.path) == "script"
    if revision.ports_cuda:
        pattern = _COMMANDS if is_script else _ANY_USE
    else:
        pattern = _CUDNN if is_script else rb"(?i)cudnn"
    bridge = "" if revision.settings.plain else "add the bridge's include/ and src/*.cpp, "
    steps = (
        f"compile .cu files with hipcc and host code with -D__HIP_PLATFORM_AMD__, {bridge}and link -lMIOpen."
    )
    if not revision.leave_to_own_rocm_branch(steps) and (use := revision.search_code(re.compile(pattern))):
        message = "This file builds with CUDA, and only GNU Makefiles and CMake files are rewritten."
        revision.report(
            use._replace(text=use.text.split()[0]), OTHER_BUILD_SYSTEM, message, f"To port it, {steps}"
        )
