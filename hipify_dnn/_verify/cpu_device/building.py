"""Compiles and links HIP code for the CPU device."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._verify.cache import Cache, digest
from hipify_dnn._verify.cpu_device import launches
from hipify_dnn._verify.tools import execute

HERE = Path(__file__).parent
INCLUDE = HERE / "include"
RESPELLING = Path(launches.__file__)
"""Objects depend on this file as on a header."""
# As under hipcc, these words need no header, and the rest of HIP needs hip_runtime.h.
HIP_FLAGS = ["-std=c++17", "-D__global__=", "-D__device__=", "-D__host__="]
PRECOMPILED_HEADER = "cpu_device/precompiled.h"
# A user's program gets more of HIP than MIOpen's kernels and the bridge, which compile quicker without it.
PROGRAM_INCLUDE = HERE / "program_include"
PROGRAM_HEADER = "cpu_device/program.h"
NVCC_LENIENCE = [
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-Wno-dynamic-exception-spec",
    "-Wno-reserved-user-defined-literal",
]
_REPLACED_LIBRARY = r"NEEDED +(lib(?:amd|hip|roc)\S+)"


class CpuDevice(NamedTuple):
    cache: Cache
    clang: Path
    rocm: Path
    """ROCm as it was unpacked from Debian's packages."""

    @property
    def flags(self) -> list[str]:
        flags = ["-O1", "-fno-strict-aliasing", "-Qunused-arguments", "-D__HIP_PLATFORM_AMD__"]
        return [*flags, f"-I{INCLUDE}", "-isystem", str(self.rocm / "include")]

    def compile_hip(self, source: Path, flags: Sequence[str], output: Path) -> None:
        """Quicker if the flags force the include of PRECOMPILED_HEADER."""
        text = execute(self.clang, "-x", "c++", *flags, "-E", source)
        if PRECOMPILED_HEADER in flags:
            prefix, _, rest = text.partition(f'# 1 "{source}" 2\n')
            # The prefix names this source and this installation only in line markers.
            prefix = prefix.partition("\n")[2].replace(str(INCLUDE), "include")
            flags, text = [*flags, *self._precompiled(prefix, flags)], f'# 1 "{source}"\n{rest}'
        self.compile_preprocessed(text, flags, output)

    def compile_preprocessed(self, text: str, flags: Sequence[str], output: Path) -> None:
        """kernel<<<config>>>(arguments) is not C++, so launches are respelt."""
        command = [self.clang, "-x", "c++-cpp-output", *flags, "-c", "-", "-o", output]
        execute(*command, text=launches.respell(text))

    def runtime_folder(self) -> Path:
        """Holds our runtime, libMIOpen and all that they load. It is built on first use."""
        files = sorted([*HERE.glob("runtime/*"), *INCLUDE.glob("**/*.h")])
        return self.cache.cached(f"runtime/{digest(str(self.rocm), *files)}", self._build_runtime) / "lib"

    def _precompiled(self, prefix: str, flags: Sequence[str]) -> list[str]:
        """Flags that stand for the preprocessed text `prefix`."""
        code_flags = [flag for flag in flags if flag.startswith(("-O", "-f", "-g", "-m", "-std", "-pthread"))]
        # Only the very clang that wrote a precompiled header reads it.
        name = f"precompiled/{digest(prefix, code_flags, self.clang.stat().st_mtime)}"
        header = self.cache.cached(f"{name}.ii", lambda path: path.write_text(prefix))
        emit = ["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "-x", "c++-header"]
        command = [self.clang, "-w", *code_flags, *emit, header]
        compiled = self.cache.cached(f"{name}.pch", lambda path: execute(*command, "-o", path))
        return ["-Xclang", "-include-pch", "-Xclang", str(compiled)]

    def _build_runtime(self, root: Path) -> None:
        def compiled(source: Path) -> Path:
            output = root.parent / f"{source.stem}.o"
            execute(self.clang, *self.flags, *HIP_FLAGS, "-O2", "-fPIC", "-w", "-c", source, "-o", output)
            return output

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compiled, sorted(HERE.glob("runtime/*.cpp"))))
        # libMIOpen looks for what it needs in ../lib, and nowhere that we could name.
        folder, libraries = root / "lib", self.rocm / "lib/x86_64-linux-gnu"
        folder.mkdir(parents=True)
        needed = execute("objdump", "--private-headers", libraries / "libMIOpen.so")
        names = re.findall(_REPLACED_LIBRARY, needed)
        (runtime,) = (name for name in names if name.startswith("libamdhip64"))
        flags = ["-shared", f"-Wl,--version-script={HERE / 'runtime/versions.map'}", f"-Wl,-soname,{runtime}"]
        execute(self.clang, "--driver-mode=g++", *flags, *objects, "-o", folder / runtime)
        for alias in {*names, "libamdhip64.so"} - {runtime}:
            (folder / alias).symlink_to(runtime)
        for library in libraries.glob("*.so.*"):
            if not (folder / library.name).exists():
                (folder / library.name).symlink_to(library)
        (folder / "libMIOpen.so").symlink_to("libMIOpen.so.1")


def loading_flags(runtime: Path) -> list[str]:
    """libMIOpen needs the newer C library that it came with, and that library its own loader."""
    flags = [f"--dynamic-linker={runtime}/ld-linux-x86-64.so.2", f"-rpath={runtime}"]
    flags += ["--disable-new-dtags", "--allow-shlib-undefined"]
    return [*(f"-Wl,{flag}" for flag in flags), *float_conversions(runtime)]


def float_conversions(libraries: Path) -> list[str]:
    """clang calls libgcc to convert half, which GCC 11's lacks, and bfloat16, which GCC 12's lacks."""
    return [f"-Wl,{path}" for path in libraries.glob("libgcc_s.so.1")]
