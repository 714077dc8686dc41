"""How to build what was translated."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from hipify_dnn._languages import build_system_of
from hipify_dnn._reports.text import printable
from hipify_dnn._results import Result


def how_to_build(result: Result) -> list[str]:
    top = result.bridge.parent if result.bridge else None
    commands = []
    if folder := _project_folder(result.build_files, "cmake", ["CMakeLists.txt"], top):
        build = _quoted(folder / "build-rocm")
        commands.append(
            f"cmake -S {_quoted(folder)} -B {build} -DCMAKE_HIP_ARCHITECTURES=gfx90a && cmake --build {build}"
        )
    if folder := _project_folder(result.build_files, "make", ["GNUmakefile", "makefile", "Makefile"], top):
        commands.append(f"make -C {_quoted(folder)} HIP_ARCHITECTURES=gfx90a")
    if commands:
        heading = "To build on ROCm, with your GPU for gfx90a and the project's usual switches for CUDA:"
        return [heading, *(f"  {command}" for command in commands)]
    if result.bridge is None:
        return []
    bridge = _quoted(result.bridge)
    return [
        "To build on ROCm, add the bridge to your sources:",
        f"  hipcc -I{bridge}/include YOUR_SOURCES {bridge}/src/*.cpp -lMIOpen",
    ]


def _project_folder(files: Sequence[Path], system: str, names: list[str], top: Path | None) -> Path | None:
    """The outermost folder, up to `top`, from which the highest of the translated files is built."""
    files = [file for file in files if build_system_of(file.name) == system]
    if not files:
        return None
    folders = list(min(files, key=lambda file: len(file.parts)).parents)
    inside = folders[: folders.index(top) + 1] if top in folders else folders[:1]
    starts = (folder for folder in reversed(inside) if any(os.path.isfile(folder / name) for name in names))
    return next(starts, None)


def _quoted(path: Path) -> str:
    return printable(shlex.quote(f"./{path}" if str(path).startswith("-") else str(path)))
