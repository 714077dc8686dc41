"""Builds that are not rewritten. Each file gets one finding, at its first use of CUDA."""

import re

from hipify_dnn._build_files.findings import OTHER_BUILD_SYSTEM, UNPORTED_BUILD
from hipify_dnn._build_files.project import COMPILES_HIP
from hipify_dnn._build_files.revision import Revision
from hipify_dnn._core.languages import build_system_of

_COMMENT = re.compile(rb"(?<!\S)#[^\n]*")
_FOR_WINDOWS = (".bat", ".cmd", ".ps1")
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
    use = revision.search_code(re.compile(pattern))
    if use is None or revision.is_ported_by_hand():
        return
    is_shell_script = is_script and not revision.path.lower().endswith(_FOR_WINDOWS)
    has_other_way = revision.search_code(COMPILES_HIP) or (
        not is_shell_script and revision.project.is_ported_build_around(revision.path)
    )
    message = "This file builds with CUDA, and only GNU Makefiles and CMake files are rewritten."
    kind = OTHER_BUILD_SYSTEM if has_other_way else UNPORTED_BUILD
    revision.report(use._replace(text=use.text.split()[0]), kind, message, f"To port it, {steps}")
