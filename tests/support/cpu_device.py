"""Builds and runs single programs on the CPU device, with the tests' toolchain and cache."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from hipify_dnn._verify.cpu_device import building, running

from . import cache, toolchain
from .commands import execute
from .fingerprint import fingerprint

LEAKS = Path(__file__).with_name("miopen_leaks.txt")


def device():
    return building.CpuDevice(cache.CACHE, toolchain.clang(), toolchain.rocm_root())


def compile_source(source, flags=(), precompiled=False):
    """The cached object of a .c file as C, or of any other as HIP.

    `precompiled` is quicker, but puts common headers before the source, so a missing include goes unseen.
    """
    source, is_c = Path(source), Path(source).suffix == ".c"
    flags = [flag for flag in map(str, flags) if not flag.startswith("-Wl,")]
    flags = [flag for flag in flags if not flag.startswith("-std=") or ("++" in flag) != is_c]
    if not any(flag.startswith("-W") for flag in flags):
        flags.append("-w")
    if not is_c:
        forced = ["-include", building.PRECOMPILED_HEADER] if precompiled else []
        flags = [*building.HIP_FLAGS, *flags, *forced]
    flags = [*device().flags, *flags]

    def make(output):
        if is_c:
            execute(toolchain.clang(), *flags, "-c", source, "-o", output)
        else:
            device().compile_hip(source, flags, output)

    key = cache.digest(fingerprint(source, flags), building.RESPELLING)
    return cache.cached(f"objects/cpu/{source.stem}-{key}.o", make)


def link(executable, objects, flags=()):
    runtime = device().runtime_folder()
    flags = [str(flag) for flag in flags]
    if any(flag.startswith("-fsanitize") for flag in flags):
        flags += ["-resource-dir", toolchain.sanitizer_resources()]
    command = [toolchain.clang(), "--driver-mode=g++", "-w", "-fuse-ld=lld", *objects, *flags]
    command += [f"-L{runtime}", "-lamdhip64", "-lMIOpen", "-pthread", *building.loading_flags(runtime)]
    execute(*command, "-o", executable)
    return executable


def build(executable, sources, flags=()):
    """`flags` go to both the compiler and the linker."""
    return link(executable, [compile_source(source, flags) for source in sources], flags)


@contextmanager
def environment():
    """The environment variables for one run of a program."""
    with tempfile.TemporaryDirectory() as find_database:
        yield {
            # MIOpen is not instrumented, so its copies would be seen without the atomics that order them.
            "TSAN_OPTIONS": "ignore_interceptors_accesses=1",
            "LSAN_OPTIONS": f"suppressions={LEAKS}:print_suppressions=0",
            **os.environ,
            **running.variables(device(), Path(find_database)),
        }


def run(executable, *arguments, env=None, capture_output=True, timeout=900, **options):
    """subprocess.run on the CPU device; `env` is added to the environment."""
    command = [os.path.abspath(executable), *map(str, arguments)]
    with environment() as variables:
        options.update(env={**variables, **(env or {})}, capture_output=capture_output, timeout=timeout)
        return subprocess.run(command, text=True, errors="replace", **options)
