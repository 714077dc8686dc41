"""Runs, on this CPU, the code that clang makes of a kernel for gfx90a with HIP's real headers."""

import re

from tests.support import amd, toolchain
from tests.support.commands import execute

FOR_THIS_CPU = [
    (r"^(target|attributes) .*| #\d+|,? addrspace\(\d\)| amdgpu_kernel", ""),
    (r"\baddrspacecast\b", "bitcast"),
    (r"^(\$|@llvm\.(compiler\.)?used|@__hip_cuid).*|,? comdat\b(\(\S+\))?", ""),
    (r'"=v,0"', '"=r,0"'),
    (r"@llvm\.amdgcn\.(\w+)[\w.]*", r"@amdgcn_\1"),
]


def device_code(source, flags, *output):
    target = ["-x", "hip", "-std=c++17", "--cuda-device-only", f"--offload-arch={amd.TARGET}"]
    flags = [*target, *amd.rocm_flags(), *amd.c_flags(), *flags, "-O2", "-S", *output]
    return execute(toolchain.clang(), *flags, source, "-o", "-")


def build(program, source, flags, caller):
    """`caller` is a C++ file. To it, a kernel with C linkage is an ordinary function."""
    code = device_code(source, flags, "-emit-llvm")
    for pattern, replacement in FOR_THIS_CPU:
        code = re.sub(pattern, replacement, code, flags=re.M)
    execute(toolchain.clang(), "-w", "-fPIC", caller, "-x", "ir", "-", "-lm", "-o", program, text=code)
    return program
