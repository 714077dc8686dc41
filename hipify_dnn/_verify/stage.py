"""A folder laid out as /opt/rocm, whose compilers are our stand-in, and the environment that selects it."""

import os
import re
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

from hipify_dnn._verify.cache import Cache, digest
from hipify_dnn._verify.compiler.records import Record, Setup, Target, take_records
from hipify_dnn._verify.cpu_device import running
from hipify_dnn._verify.cpu_device.building import CpuDevice, float_conversions, loading_flags
from hipify_dnn._verify.toolchain import Rocm

CALLER_VARIABLE = "HIPIFY_DNN_CALLER_DIR"
_HOST_COMPILER = r"(x86_64-linux-gnu-)?(g?cc|[cg]\+\+|clang(\+\+)?)(-\d+)?"
_ROCM_HEADERS = ("amd", "half", "hip", "hsa", "miopen", "rccl", "roc", "thrust")
_ROCM_LIBRARY = r"lib(MIOpen|amdhip|hip|rccl|roc).*\.so"
# Importing the package would load the translator, which takes longer than most compilations from the cache.
_LAUNCHER = """\
import sys, types
package = sys.modules["hipify_dnn"] = types.ModuleType("hipify_dnn")
package.__path__ = [{package!r}]
from hipify_dnn._verify.compiler.stand_in import main
sys.exit(main(*sys.argv[1:]))
"""


class Stage:
    def __init__(self, folder: Path, target: Target, rocm: Rocm, cache: Cache) -> None:
        self.folder, self.target, self._rocm, self._cache = folder, target, rocm, cache
        self._device = CpuDevice(cache, rocm.clang, rocm.root)
        self._architectures: list[str] = []
        self.absent_libraries: list[str] = []
        """Of these there are only headers. A program may link them, as long as it calls nothing."""

    def lay_out(self, project: Path, bridge: Path | None, architectures: list[str]) -> None:
        for name in ("bin", "include", "lib/cmake/hip-lang", "llvm/bin", "find-database", "tmp"):
            (self.folder / name).mkdir(parents=True)
        (self.folder / "lib/cmake/hip-lang/hip-lang-config.cmake").touch()
        self._link_rocm()
        self._architectures, rocm, host_compilers = architectures, self._rocm, _host_compilers()
        self._write_compilers(host_compilers)
        sources = [] if bridge is None else sorted([*bridge.glob("include/*"), *bridge.glob("src/**/*.*")])
        # The bridge's own code uses none of what is decided for each project.
        sources = [path for path in sources if path.name != "hipify_dnn_project.h"]
        Setup(
            target=self.target,
            cache=str(self._cache.root),
            rocm=str(rocm.root),
            clang=str(rocm.clang),
            device_libraries=str(rocm.device_libraries) if rocm.device_libraries else None,
            architectures=architectures,
            link_flags=[f"-L{self.folder}/lib", *self._loading_flags()],
            # AMD's clang has these conversions in its own runtime library.
            hipcc_link_flags=["-lamdhip64", *float_conversions(rocm.libraries)],
            host_compilers=host_compilers,
            project=os.path.join(project, ""),
            bridge=os.path.join(bridge, "src", "") if bridge else None,
            bridge_id=digest(*sources),
        ).save(self.folder)

    def environment(self, jobs: int) -> dict[str, str]:
        is_cpu = self.target == "cpu"
        return {
            **os.environ,
            **(running.variables(self._device, self.folder / "find-database") if is_cpu else {}),
            CALLER_VARIABLE: os.getcwd(),
            "PATH": os.pathsep.join([f"{self.folder}/bin", *os.get_exec_path()]),
            "TMPDIR": f"{self.folder}/tmp",
            "ROCM_PATH": str(self.folder),
            "HIPCC": f"{self.folder}/bin/hipcc",
            "HIPCXX": f"{self.folder}/llvm/bin/clang++",
            "HIP_PLATFORM": "amd",
            "HIP_ARCHITECTURES": " ".join(self._architectures),
            "HIPIFY_DNN_USE_INSTALLED": "0",
            # ccache would answer in the stand-in's place.
            "CCACHE_DISABLE": "1",
            "MAKEFLAGS": f"-j{jobs}",
            "CMAKE_BUILD_PARALLEL_LEVEL": str(jobs),
        }

    def take_records(self) -> list[Record]:
        return take_records(self.folder)

    def _link_rocm(self) -> None:
        root = self._rocm.root
        links = [path for path in root.glob("include/*") if path.name.startswith(_ROCM_HEADERS)]
        for path in filter(Path.exists, [*links, root / "share", root / "amdgcn"]):
            (self.folder / path.relative_to(root)).symlink_to(path)
        runtime = self._device.runtime_folder() if self.target == "cpu" else None
        for library in self._rocm.libraries.glob("*.so"):
            if re.fullmatch(_ROCM_LIBRARY, library.name):
                link = self.folder / "lib" / library.name
                if runtime:
                    link.symlink_to(runtime / (link.name if link.stem == "libMIOpen" else "libamdhip64.so"))
                elif library.exists():
                    link.symlink_to(library)
                else:
                    link.write_text("/* An empty linker script. */\n")
                    self.absent_libraries.append(link.stem.removeprefix("lib"))

    def _loading_flags(self) -> list[str]:
        if self.target == "cpu":
            return loading_flags(self._device.runtime_folder())
        # Of the libraries that ROCm's own load, not all are unpacked.
        return [
            f"-Wl,-rpath={self._rocm.libraries}" if self.target == "gpu" else "-Wl,--allow-shlib-undefined"
        ]

    def _write_compilers(self, host_compilers: Mapping[str, str]) -> None:
        launcher = self.folder / "stand_in.py"
        launcher.write_text(_LAUNCHER.format(package=str(Path(__file__).parent.parent)), encoding="utf-8")
        drivers = {f"bin/{name}": name for name in (*host_compilers, "hipcc")} | {
            "llvm/bin/clang++": "amdclang++"
        }
        for name, driver in drivers.items():
            command = shlex.join([sys.executable, "-I", "-S", str(launcher), str(self.folder), driver])
            (self.folder / name).write_bytes(os.fsencode(f'#!/bin/sh\nexec {command} "$@"\n'))
            (self.folder / name).chmod(0o755)


def _host_compilers() -> dict[str, str]:
    """By name, the first on the PATH. ccache's links would find the stand-in again."""
    found: dict[str, str] = {}
    for folder in os.get_exec_path():
        for name in os.listdir(folder) if os.path.isdir(folder) and os.access(folder, os.R_OK) else ():
            path = os.path.abspath(os.path.join(folder, name))
            if re.fullmatch(_HOST_COMPILER, name) and not os.path.realpath(path).endswith("ccache"):
                found.setdefault(name, path)
    return found
