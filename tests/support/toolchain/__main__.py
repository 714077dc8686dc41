"""Fetches ahead of the tests what they would each wait for."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from .. import toolchain

JOBS = [
    toolchain.clang,
    toolchain.rocm_root,
    partial(toolchain.clang, toolchain.NEWER_ROCM),
    toolchain.nvcc,
    *(partial(toolchain.cudnn_include, version) for version in toolchain.CUDNN_PACKAGES),
    toolchain.rocm_device_libraries,
    *(partial(toolchain.cuda_library_include, library) for library in toolchain.CUDA_LIBRARY_PACKAGES),
]

with ThreadPoolExecutor(4) as pool:
    errors = {str(error) for future in list(map(pool.submit, JOBS)) if (error := future.exception())}
sys.exit("\n".join(sorted(errors)) or None)
