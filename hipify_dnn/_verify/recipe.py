"""The build of a project for which no command is given: each source alone, and then one program."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from hipify_dnn._core.languages import is_header
from hipify_dnn._core.paths import is_within, real
from hipify_dnn._core.settings import StrPath
from hipify_dnn._typecheck.database import Command, clang_arguments, read_database
from hipify_dnn._verify.compiler.arguments import Arguments
from hipify_dnn._verify.cpu_device.building import NVCC_LENIENCE
from hipify_dnn._verify.port import Port

PROGRAM = "./program"
_INCLUDE = rb'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)'
_RELOCATABLE = r"-dc|--device-c|-rdc(=true)?|--relocatable-device-code(=true)?"
_LIBRARIES = "-pthread -Wl,--as-needed -lMIOpen -lhipblas -lhiprand -ldl"


class Recipe:
    def __init__(self, port: Port, database: StrPath | None) -> None:
        self._port = port
        self.flags = dict(self._from_database(Path(database)) if database else self._guessed())
        """By source, as paths in the port's folder."""

    def command(self, stage: Path, jobs: int, links: bool) -> str:
        """For the shell, in the port's folder. `stage` is the folder that stands for ROCm."""
        port, flags, scratch = self._port, dict(self.flags), stage / "tmp"
        common = ["-D__HIP_PLATFORM_AMD__", f"-isystem{stage}/include"]
        if port.bridge:
            common.append(f"-I{port.bridge}/include")
        if port.bridge and links:
            flags |= {source: ["-std=c++17"] for source in sorted(port.bridge.glob("src/*.cpp"))}
        objects = {source: scratch / f"{index}-{source.stem}.o" for index, source in enumerate(flags)}
        compilations = (
            shlex.join(
                [_compiler(flags[source]), *common, *flags[source], "-c", str(source), "-o", str(output)]
            )
            for source, output in objects.items()
        )
        (scratch / "compilations").write_bytes(os.fsencode("\0".join(compilations)))
        (scratch / "objects").write_bytes(os.fsencode(shlex.join(map(str, objects.values()))))
        command = f"xargs -0 -n 1 -P {jobs} sh -c < {shlex.quote(f'{scratch}/compilations')}"
        relocatable = "-fgpu-rdc" * any("-fgpu-rdc" in each for each in flags.values())
        link = (
            f"hipcc -fuse-ld=lld {relocatable} {shlex.quote(f'@{scratch}/objects')} {_LIBRARIES} -o {PROGRAM}"
        )
        return f"{command} && {link}" if links else command

    def _guessed(self) -> Iterator[tuple[Path, list[str]]]:
        """A source that another includes is not compiled alone. An include finds any file of its name."""
        files = list(self._port.written)
        names = {os.fsdecode(name) for file in files for name in re.findall(_INCLUDE, file.read_bytes())}
        included = {os.path.basename(name) for name in names}
        headers = [file for file in files if is_header(file.name) or file.name in included]
        folders = {
            folder
            for header in headers
            for folder in header.parents
            if folder.is_relative_to(self._port.folder) and header.relative_to(folder).as_posix() in names
        }
        flags = [f"-I{self._port.folder}"]
        # After the system's, so that a project's own time.h hides nothing.
        flags += (f"-idirafter{folder}" for folder in sorted(folders, key=lambda it: (len(it.parts), it)))
        for source in files:
            [each] = Arguments([str(source)], "hipcc").inputs
            if each.is_source and source.name not in included:
                yield source, [*flags, *_for_language(each.language, [])]

    def _from_database(self, database: Path) -> Iterator[tuple[Path, list[str]]]:
        written = {str(real(each.original)): path for path, each in self._port.written.items()}
        for command in read_database(database):
            if command.file in written:
                yield written[command.file], self._flags_of(command)

    def _flags_of(self, command: Command) -> list[str]:
        _, language, *flags = clang_arguments(command)
        flags = [self._moved(flag) for flag in flags]
        if language == "cuda" and any(re.fullmatch(_RELOCATABLE, word) for word in command.words):
            flags.append("-fgpu-rdc")
        return _for_language("hip" if language == "cuda" else language, flags)

    def _moved(self, word: str) -> str:
        """A path in the original becomes that of its translation, if it has one."""
        origin = self._port.origin
        if os.path.isabs(word) and is_within(word, origin):
            moved = self._port.folder / os.path.relpath(real(word), origin)
            return str(moved) if moved.exists() else word
        return word


def _compiler(flags: Sequence[str]) -> str:
    """What a database gives to the host's compiler stays there, since ROCm's headers treat it otherwise."""
    return "g++" if flags[-1] == "c++" else "hipcc"


def _for_language(language: str, flags: Sequence[str]) -> list[str]:
    """As in translated build files, HIP is at least C++17."""
    if language == "hip":
        flags = [*NVCC_LENIENCE, *(flag for flag in flags if not re.match(r"-std=\w+\+\+[019]", flag))]
    return [*flags, "-x", language]
