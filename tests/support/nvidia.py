"""Compiles with nvcc against real cuDNN headers. Nothing is linked or run."""

import re
from pathlib import Path

from . import cache, toolchain
from .commands import execute
from .fingerprint import fingerprint, included_texts, system_headers

DEVICE_CODE = re.compile(r"__(global|device|constant|managed)__|<<<|__CUDA")
STANDARD = "-std=c++17"
COMMON_HEADERS = ("cuda_runtime.h", "algorithm", "cmath", "string", "vector")


def _precompiled_header():
    """A header with the host compiler's precompiled form beside it."""

    def make(folder):
        folder.mkdir()
        header = folder / "common.h"
        header.write_text("".join(f"#include <{name}>\n" for name in COMMON_HEADERS))
        flags = [STANDARD, "-x", "c++", "-Xcompiler=-xc++-header"]
        execute(toolchain.nvcc(), *flags, "-c", header, "-o", f"{header}.gch")

    key = cache.digest(COMMON_HEADERS, str(toolchain.nvcc()), system_headers())
    return cache.cached(f"precompiled/{key}", make) / "common.h"


def compile_source(source, cudnn_version, flags=()):
    """The cached object."""
    source = Path(source)
    flags = [f"-I{toolchain.cudnn_include(cudnn_version)}", *flags]
    if any("cublas" in text for text in included_texts(source, []).values()):
        flags.append(f"-I{toolchain.cuda_library_include('cublas')}")
    if source.suffix != ".c":
        flags.append(STANDARD)
        # Without device code, nvcc's device passes double the time and have nothing to compile.
        if not any(DEVICE_CODE.search(text) for text in included_texts(source, flags).values()):
            flags += ["-x", "c++", f"--pre-include={_precompiled_header()}"]
    name = f"objects/nvidia/{source.stem}-{cache.digest(fingerprint(source, flags), str(toolchain.nvcc()))}.o"
    return cache.cached(name, lambda output: execute(toolchain.nvcc(), *flags, "-c", source, "-o", output))


def called_cudnn_functions(source, cudnn_version):
    """What the compiled code refers to, which leaves out dead branches and unused inline functions."""
    symbols = execute("nm", "--undefined-only", "--just-symbols", compile_source(source, cudnn_version))
    return {symbol for symbol in symbols.split() if symbol.startswith("cudnn")}
