"""Compiles and links for real AMD GPUs, against ROCm's real headers and libMIOpen. Nothing is run."""

from pathlib import Path

from . import cache, toolchain
from .commands import execute
from .fingerprint import fingerprint

TARGETS = ("gfx90a", "gfx1100")


def hip_flags():
    """What makes clang act as hipcc does, but for the targets."""
    paths = [
        f"--rocm-path={toolchain.rocm_root()}",
        f"--rocm-device-lib-path={toolchain.rocm_device_libraries()}",
    ]
    return ["-x", "hip", *paths, *c_flags()]


def c_flags():
    return ["-D__HIP_PLATFORM_AMD__", "-isystem", str(toolchain.rocm_include())]


def compile_source(source, flags=(), targets=TARGETS):
    """The cached object of a .c file as C, or of any other as HIP."""
    source = Path(source)
    if source.suffix == ".c":
        flags = [*c_flags(), *flags]
    else:
        flags = [*hip_flags(), "-std=c++17", *(f"--offload-arch={target}" for target in targets), *flags]
    name = f"objects/amd/{source.stem}-{fingerprint(source, flags)}.o"
    return cache.cached(name, lambda output: execute(toolchain.clang(), *flags, "-c", source, "-o", output))


def link(executable, objects, flags=()):
    libraries = [f"-L{toolchain.rocm_libraries()}", "-lMIOpen", "-lamdhip64", "-pthread"]
    command = [toolchain.clang(), "--driver-mode=g++", "-fuse-ld=lld", *objects, *flags, *libraries]
    execute(*command, "-Wl,--allow-shlib-undefined", "-o", executable)
    return executable
