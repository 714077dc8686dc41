"""Headers for a parse on a machine that lacks them: the compiler's own, and stand-ins for NVIDIA's."""

import os
import re
from collections.abc import Iterator
from glob import glob
from pathlib import Path
from shutil import which

from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._tables import CUDNN, Entry, Tables
from hipify_dnn._tables.declarations import declare_function, declare_macro, declare_type, macros_of, types_of
from hipify_dnn._typecheck.database import Command

OWN_HEADERS = Path(__file__).with_name("include")

# libclang's wheel ships no `stddef.h`. clang's suits it best; GCC's will do.
_BUILTIN_FOLDERS = (
    "/usr/lib/llvm-*/lib/clang/*/include",
    "/usr/lib*/clang/*/include",
    "/opt/rocm/llvm/lib/clang/*/include",
    "/usr/lib*/gcc/*/*/include",
)
_API_NAME = re.compile(r"(cu|CU|nccl|NCCL|nv)\w*[A-Z_]\w*")
_RUNTIME_HEADER = "cuda_runtime.h"


def header_arguments(command: Command, language: str, stand_ins: Path) -> list[str]:
    """They come after the command's own, so that real headers win."""
    folders = (folder for pattern in _BUILTIN_FOLDERS for folder in sorted(glob(pattern)))
    builtin = next((folder for folder in folders if os.path.exists(f"{folder}/stddef.h")), None)
    arguments = ["-isystem", builtin] if builtin else []
    if command.is_nvcc and (nvcc := which(command.compiler)):
        arguments += ["-idirafter", str(Path(nvcc).resolve().parent.parent / "include")]
    arguments += ["-idirafter", str(stand_ins), "-idirafter", str(OWN_HEADERS)]
    if language == "cuda":
        arguments += ["--cuda-host-only", "-nocudainc", "-nocudalib", "-include", "hipify_dnn_nvcc.h"]
    return arguments


def write_stand_ins(folder: Path, tables: Tables, version: CudnnVersion) -> None:
    """One header declares a library's names, and each of NVIDIA's headers for it includes that one."""
    groups: dict[str, list[Entry]] = {}
    for entry in tables.values():
        if entry.library in (CUDNN, "cuda"):
            groups.setdefault(CUDNN if entry.library == CUDNN else entry.family, []).append(entry)
    for number, (group, entries) in enumerate(groups.items()):
        lines = _cudnn(entries, tables, version) if group == CUDNN else _loosely_typed(entries, tables)
        (folder / f"library{number}.h").write_text(
            "#pragma once\n" + "\n".join(lines).replace("@", "") + "\n"
        )
        for entry in entries:
            if entry.category == "header" and "/" not in entry.name:
                (folder / entry.name).write_text(f"#include <library{number}.h>\n")


def _cudnn(entries: list[Entry], tables: Tables, version: CudnnVersion) -> Iterator[str]:
    entries = [entry for entry in entries if version.major in entry.versions]
    yield f"#include <{_RUNTIME_HEADER}>"
    yield from (declare_macro(entry, version) for entry in macros_of(entries))
    yield from (declare_type(entry, tables) for entry in types_of(entries))
    yield '#ifdef __cplusplus\nextern "C" {\n#endif'
    yield from (declare_function(entry) for entry in entries if entry.category == "function")
    yield "#ifdef __cplusplus\n}\n#endif"


def _loosely_typed(entries: list[Entry], tables: Tables) -> Iterator[str]:
    """The tables hold few signatures outside cuDNN, and the facts that we want need none."""
    yield "#include <hipify_dnn_loose.h>"
    if tables[_RUNTIME_HEADER] not in entries:
        yield f"#include <{_RUNTIME_HEADER}>"
    named = [entry for entry in entries if _API_NAME.fullmatch(entry.name)]
    for number, entry in enumerate(named):
        if entry.category == "type":
            yield f"typedef int {entry.name};"
        elif entry.category == "function":
            yield f"LOOSE_FUNCTION({entry.name});"
        elif entry.category == "constant":
            yield f"#define {entry.name} {entry.value or number}"
