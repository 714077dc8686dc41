"""How each kind of source becomes an object: by the host's compiler, for AMD, or for the CPU device."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from hipify_dnn._verify.cache import Cache, digest
from hipify_dnn._verify.compiler.arguments import Input, Option, flat
from hipify_dnn._verify.compiler.records import Setup
from hipify_dnn._verify.cpu_device import building
from hipify_dnn._verify.tools import execute

_PLAIN_MESSAGES = "-fdiagnostics-color=never"
# With a table of lines, a linker says where a missing function is called.
_LINE_TABLES = ["-gdwarf-4", "-g1"]
_FOR_GPUS = (
    r"--(offload|hip|rocm|cuda|amdgpu|gpu)|-f(no-)?(gpu|hip|cuda)-|-m(no-)?(unsafe-fp|wave|cumode|llvm)"
    r"|-X(arch_device|offload)"
)


class HostCompiler:
    def __init__(self, command: Sequence[str]) -> None:
        self.command = [*command, _PLAIN_MESSAGES]

    @property
    def identity(self) -> object:
        return self.command, os.path.realpath(self.command[0]), os.stat(self.command[0]).st_mtime

    def flags(self, options: Sequence[Option]) -> list[str]:
        return [*flat(options), *_LINE_TABLES]

    def preprocess(self, source: Input, flags: Sequence[str]) -> str:
        return execute(*self.command, *flags, "-E", *source.words)

    def compile(self, source: Input, flags: Sequence[str], text: str, output: Path) -> None:
        execute(*self.command, *flags, "-c", *source.words, "-o", output)


class AmdCompiler(HostCompiler):
    """clang, with the flags that hipcc adds."""

    def __init__(self, setup: Setup, stage: Path) -> None:
        super().__init__([*clang_as_hipcc(setup), f"--rocm-path={stage}"])
        if setup.device_libraries:
            self.command.append(f"--rocm-device-lib-path={setup.device_libraries}")
        self._setup = setup

    def flags(self, options: Sequence[Option]) -> list[str]:
        flags = super().flags(options)
        if not any(flag.startswith("--offload-arch") for flag in flags):
            flags += (f"--offload-arch={name}" for name in self._setup.architectures)
        return ["-O3" if self._setup.target == "gpu" else "-O1", *flags]


class CpuCompiler(HostCompiler):
    def __init__(self, setup: Setup) -> None:
        super().__init__([setup.clang])
        self._device = cpu_device(setup)

    @property
    def identity(self) -> object:
        return super().identity, digest(building.RESPELLING)

    def flags(self, options: Sequence[Option]) -> list[str]:
        """The build for AMD has judged the warnings, and the stand-in headers need C++17."""
        kept = [it for it in without_gpu_options(options) if not re.match(r"-W|-std=\w+\+\+[019]", it[0])]
        own = [f"-I{building.PROGRAM_INCLUDE}", *self._device.flags, *building.HIP_FLAGS]
        return [*own, "-include", building.PROGRAM_HEADER, "-w", *building.NVCC_LENIENCE, *flat(kept)]

    def preprocess(self, source: Input, flags: Sequence[str]) -> str:
        return super().preprocess(Input(source.path, "c++"), flags)

    def compile(self, source: Input, flags: Sequence[str], text: str, output: Path) -> None:
        self._device.compile_preprocessed(text, flags, output)


def clang_as_hipcc(setup: Setup) -> list[str]:
    return [setup.clang, "--driver-mode=g++", "-Qunused-arguments", "-D__HIP_PLATFORM_AMD__"]


def cpu_device(setup: Setup) -> building.CpuDevice:
    return building.CpuDevice(Cache(Path(setup.cache)), Path(setup.clang), Path(setup.rocm))


def without_gpu_options(options: Sequence[Option]) -> list[Option]:
    kept = (option for option in options if not re.match(_FOR_GPUS, option[0]))
    return [option[1:] if option[0] == "-Xarch_host" else option for option in kept]
