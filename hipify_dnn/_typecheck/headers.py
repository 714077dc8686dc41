"""Tells clang where to find the headers that a command does not name."""

import os
from glob import glob
from pathlib import Path
from shutil import which

from hipify_dnn._typecheck.database import Command

OWN_HEADERS = Path(__file__).resolve().with_name("include")

# libclang's wheel ships no `stddef.h`. clang's suits it best; GCC's will do.
_BUILTIN_FOLDERS = (
    "/usr/lib/llvm-*/lib/clang/*/include",
    "/usr/lib*/clang/*/include",
    "/opt/rocm/llvm/lib/clang/*/include",
    "/usr/lib*/gcc/*/*/include",
)


def header_arguments(command: Command, language: str, stand_ins: Path) -> list[str]:
    """They come after the command's own, so that real headers win."""
    folders = (folder for pattern in _BUILTIN_FOLDERS for folder in sorted(glob(pattern)))
    builtin = next((folder for folder in folders if os.path.exists(f"{folder}/stddef.h")), None)
    arguments = ["-isystem", builtin] if builtin else []
    if command.is_nvcc and (nvcc := which(command.compiler)):
        toolkit = Path(nvcc).resolve().parent.parent / "include"
        arguments += ["-idirafter", str(toolkit), "-idirafter", str(toolkit / "cccl")]
    arguments += ["-idirafter", str(stand_ins), "-idirafter", str(OWN_HEADERS)]
    if language == "cuda":
        # Without a path, clang looks for a toolkit, and parses launches by the version that it finds.
        arguments += ["--cuda-host-only", "-nocudainc", "-nocudalib", f"--cuda-path={stand_ins}"]
        arguments += ["-include", "hipify_dnn_nvcc.h"]
    return arguments
