"""How to build what was translated."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from hipify_dnn._core.languages import build_system_of
from hipify_dnn._core.results import Result
from hipify_dnn._reports.text import printable

_MAX_PROJECTS = 5
# ROCm 7's hipcc gives these only to the files that it compiles as HIP, and so not to C files.
_ROCM_HEADERS = '-I"${ROCM_PATH:-/opt/rocm}/include" -D__HIP_PLATFORM_AMD__'


def how_to_build(result: Result) -> list[str]:
    top = result.bridge.parent if result.bridge else None
    commands = []
    for folder in _project_folders(result.build_files, "cmake", ["CMakeLists.txt"], top):
        build = _quoted(folder / "build-rocm")
        commands.append(
            f"cmake -S {_quoted(folder)} -B {build} -DCMAKE_HIP_ARCHITECTURES=gfx90a && cmake --build {build}"
        )
    for folder in _project_folders(result.build_files, "make", ["GNUmakefile", "makefile", "Makefile"], top):
        commands.append(f"make -C {_quoted(folder)} HIP_ARCHITECTURES=gfx90a")
    if commands:
        has_own_side = any(finding.name == "own-rocm-branch" for finding in result.findings)
        switches = "own switches for HIP" if has_own_side else "usual switches for CUDA"
        heading = f"To build on ROCm, with your GPU for gfx90a and the project's {switches}:"
        return [heading, *(f"  {command}" for command in commands)]
    if result.bridge is None:
        return []
    bridge = _quoted(result.bridge)
    return [
        "To build on ROCm, add the bridge to your sources:",
        f"  hipcc -I{bridge}/include {_ROCM_HEADERS} YOUR_SOURCES {bridge}/src/*.cpp -lMIOpen",
    ]


def _project_folders(files: Sequence[Path], system: str, names: list[str], top: Path | None) -> list[Path]:
    """The outermost folders, up to `top`, from which the translated files are built."""
    starts: dict[Path, None] = {}
    for file in sorted(files, key=lambda file: len(file.parts)):
        folders = list(file.parents) if build_system_of(file.name) == system else []
        inside = folders[: folders.index(top) + 1] if top in folders else folders[:1]
        projects = [folder for folder in inside if any(os.path.isfile(folder / name) for name in names)]
        starts |= dict.fromkeys(projects[-1:])
    return list(starts)[:_MAX_PROJECTS]


def _quoted(path: Path) -> str:
    return printable(shlex.quote(f"./{path}" if str(path).startswith("-") else str(path)))
