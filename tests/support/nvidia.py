"""Compiles with nvcc against real cuDNN headers. Nothing is linked or run."""

import re
from pathlib import Path

from . import cache, toolchain
from .commands import execute
from .fingerprint import fingerprint, included_texts

DEVICE_CODE = re.compile(r"__(global|device|constant|managed)__|<<<|__CUDA")


def compile_source(source, cudnn_version, flags=()):
    """The cached object."""
    source = Path(source)
    flags = [f"-I{toolchain.cudnn_include(cudnn_version)}", *flags]
    if source.suffix != ".c":
        flags.append("-std=c++17")
        # Without device code, nvcc's device passes double the time and have nothing to compile.
        if not any(DEVICE_CODE.search(text) for text in included_texts(source, flags).values()):
            flags += ["-x", "c++", "--pre-include=cuda_runtime.h"]
    name = f"objects/nvidia/{source.stem}-{cache.digest(fingerprint(source, flags), str(toolchain.nvcc()))}.o"
    return cache.cached(name, lambda output: execute(toolchain.nvcc(), *flags, "-c", source, "-o", output))


def called_cudnn_functions(source, cudnn_version):
    """What the compiled code refers to, which leaves out dead branches and unused inline functions."""
    symbols = execute("nm", "--undefined-only", "--just-symbols", compile_source(source, cudnn_version))
    return {symbol for symbol in symbols.split() if symbol.startswith("cudnn")}
