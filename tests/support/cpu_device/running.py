import os
import shlex
import subprocess
import sys
import tempfile
from contextlib import contextmanager

from .. import cache, toolchain
from .building import HERE, INCLUDE

KERNEL_COMPILER = HERE / "kernel_compiler.py"
# Assembly and matrix-core solvers cannot run on a CPU; GEMM and the plain direct one remain.
DISABLED_SOLVERS = [
    "AMD_ROCM_PRECOMPILED_BINARIES",
    "GCN_ASM_KERNELS",
    "CONV_FFT",
    "CONV_IMPLICIT_GEMM",
    "CONV_WINOGRAD",
    *(
        f"CONV_DIRECT_OCL_{name}"
        for name in ("FWD", "FWD1X1", "FWD11X11", "FWDGEN", "WRW1X1", "WRW2", "WRW53")
    ),
]


@contextmanager
def environment():
    """The environment variables for one run of a program."""
    # Kernels are stored by their prepared text. Only MIOpen's index of them depends on our headers.
    kernels = f"kernels/{cache.digest(KERNEL_COMPILER, toolchain.rocm_version())}"
    index = f"{kernels}/index-{cache.digest(*sorted(INCLUDE.rglob('*.h')))}"
    # An empty Find database, or earlier runs would change what Find does.
    with tempfile.TemporaryDirectory() as find_database:
        yield {
            # MIOpen is not instrumented, so its copies would be seen without the atomics that order them.
            "TSAN_OPTIONS": "ignore_interceptors_accesses=1",
            "LSAN_OPTIONS": f"suppressions={HERE / 'miopen_leaks.txt'}:print_suppressions=0",
            **os.environ,
            **{f"MIOPEN_DEBUG_{solver}": "0" for solver in DISABLED_SOLVERS},
            "MIOPEN_USER_DB_PATH": find_database,
            "MIOPEN_CUSTOM_CACHE_DIR": str(cache.folder(index)),
            "CPU_DEVICE_KERNELS": str(cache.folder(kernels)),
            "CPU_DEVICE_KERNEL_COMPILER": shlex.join([sys.executable, "-I", "-S", str(KERNEL_COMPILER)]),
            "CPU_DEVICE_CLANG": str(toolchain.clang()),
            "CPU_DEVICE_ROCM_INCLUDE": str(toolchain.rocm_include()),
        }


def run(executable, *arguments, env=None, capture_output=True, timeout=900, **options):
    """subprocess.run on the CPU device; `env` is added to the environment."""
    command = [os.path.abspath(executable), *map(str, arguments)]
    with environment() as variables:
        options.update(env={**variables, **(env or {})}, capture_output=capture_output, timeout=timeout)
        return subprocess.run(command, text=True, errors="replace", **options)
