"""What a program on the CPU device needs in its environment."""

import shlex
import sys
from pathlib import Path

from hipify_dnn._verify.cache import digest
from hipify_dnn._verify.cpu_device.building import HERE, INCLUDE, CpuDevice

_KERNEL_COMPILER = HERE / "kernel_compiler.py"
# Assembly and matrix-core solvers cannot run on a CPU; GEMM and the plain direct one remain.
_DISABLED_SOLVERS = [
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


def variables(device: CpuDevice, find_database: Path) -> dict[str, str]:
    """`find_database` is an empty folder, or earlier runs would change what MIOpen's Find does."""
    # Kernels are stored by their prepared text. Only MIOpen's index of them depends on our headers.
    kernels = f"kernels/{digest(_KERNEL_COMPILER, device.rocm / 'include/hip/hip_version.h')}"
    index = f"{kernels}/index-{digest(str(device.cache.root), *sorted(INCLUDE.rglob('*.h')))}"
    return {
        **{f"MIOPEN_DEBUG_{solver}": "0" for solver in _DISABLED_SOLVERS},
        "MIOPEN_USER_DB_PATH": str(find_database),
        "MIOPEN_CUSTOM_CACHE_DIR": str(device.cache.folder(index)),
        "CPU_DEVICE_KERNELS": str(device.cache.folder(kernels)),
        "CPU_DEVICE_KERNEL_COMPILER": shlex.join([sys.executable, "-I", "-S", str(_KERNEL_COMPILER)]),
        "CPU_DEVICE_CLANG": str(device.clang),
        "CPU_DEVICE_ROCM_INCLUDE": str(device.rocm / "include"),
    }
