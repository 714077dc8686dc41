"""Finds the ROCm, the compiler and the GPUs that are there. Nothing here downloads."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.tools import CommandError, execute

UNPACKED_ROCM = "toolchain/rocm"
GPU_DRIVER = Path("/dev/kfd")
GPU_NODES = Path("/sys/class/kfd/kfd/topology/nodes")
_USUAL_FOLDERS = ("/opt/rocm", "/opt/rocm/core")


class Rocm(NamedTuple):
    root: Path
    libraries: Path
    clang: Path
    device_libraries: Path | None = None
    """None if clang finds them."""

    @property
    def name(self) -> str:
        text = (self.root / "include/hip/hip_version.h").read_text()
        return "ROCm " + ".".join(re.findall(r"#define HIP_VERSION_(?:MAJOR|MINOR) (\d+)", text))


class Toolchain(NamedTuple):
    installed: Rocm | None
    unpacked: Rocm | None
    """The CPU device stands in for just the libraries that Debian's MIOpen loads, so it needs this one."""
    gpus: tuple[str, ...]
    """Their architectures. They count only with an installed ROCm."""

    @classmethod
    def find(cls, cache: Cache) -> "Toolchain":
        installed = _installed_rocm()
        return cls(installed, _unpacked_rocm(cache), _gpus() if installed else ())

    def described(self) -> Iterator[str]:
        for rocm in filter(None, [self.installed or self.unpacked]):
            yield f"Builds use {rocm.name} in {rocm.root}, with {rocm.clang}."
        if self.gpus:
            yield f"Programs run on this machine's GPU: {', '.join(self.gpus)}."
        elif self.unpacked:
            yield f"Programs run on the CPU device, with the MIOpen of {self.unpacked.name}."


def unpacked_clang(llvm: str) -> str:
    return f"toolchain/clang-{llvm}"


def device_libraries(unpacked: Path) -> Path | None:
    return next(unpacked.glob("lib/llvm-*/lib/clang/*/amdgcn/bitcode"), None)


def llvm_version(device_libraries: Path) -> str:
    """Only the clang that made them is sure to read them."""
    return device_libraries.parents[1].name


def _unpacked_rocm(cache: Cache) -> Rocm | None:
    root = cache.root / UNPACKED_ROCM
    if (bitcode := device_libraries(root)) and (clang := _clang(cache, llvm_version(bitcode))):
        return Rocm(root, root / "lib/x86_64-linux-gnu", clang, bitcode)
    return None


def _clang(cache: Cache, llvm: str) -> Path | None:
    if (own := cache.root / unpacked_clang(llvm) / "tools/clang").exists():
        return own
    clang, *others = (shutil.which(f"{name}-{llvm}") for name in ("clang", "ld.lld", "clang-offload-bundler"))
    # The bundler takes one of any version.
    has_objcopy = shutil.which(f"llvm-objcopy-{llvm}") or shutil.which("llvm-objcopy")
    return Path(clang) if clang and all(others) and has_objcopy else None


def _installed_rocm() -> Rocm | None:
    hipcc = shutil.which("hipcc")
    folders = [os.environ.get("ROCM_PATH"), hipcc and Path(hipcc).resolve().parent.parent, *_USUAL_FOLDERS]
    for root in (Path(folder).absolute() for folder in folders if folder):
        libraries = [root / name for name in ("lib", "lib64", "lib/x86_64-linux-gnu")]
        libraries = [folder for folder in libraries if (folder / "libMIOpen.so").exists()]
        if libraries and (root / "include/hip/hip_version.h").exists() and (clang := _clang_of(root)):
            return Rocm(root, libraries[0], clang)
    return None


def _clang_of(root: Path) -> Path | None:
    folders = [root / "llvm/bin", root / "lib/llvm/bin"]
    with suppress(CommandError):
        folders.append(Path(execute(root / "bin/hipconfig", "--hipclangpath").strip()))
    return next((folder / "clang" for folder in folders if (folder / "clang").exists()), None)


def _gpus() -> tuple[str, ...]:
    if not os.access(GPU_DRIVER, os.R_OK | os.W_OK):
        return ()
    versions: set[int] = set()
    for properties in GPU_NODES.glob("*/properties"):
        # A container may not read those of a GPU that it was not given.
        with suppress(OSError):
            versions.update(map(int, re.findall(r"^gfx_target_version (\d+)", properties.read_text(), re.M)))
    return tuple(f"gfx{it // 10000}{it // 100 % 100:x}{it % 100:x}" for it in sorted(versions) if it)
