"""Compilers, headers, libraries and real projects. Each is fetched on first use and then cached."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from hipify_dnn._verify.debian import Archive

from ..cache import CACHE
from ..commands import execute
from . import conda, debian
from .fetching import ToolchainError, fetched
from .rocm import (
    NEWER_ROCM,
    OLDER_ROCM,
    SUITE_VARIABLE,
    clang,
    clang_resources,
    has_own_compiler,
    hipify_perl,
    llvm_version,
    miopen_find_databases,
    rocm_device_libraries,
    rocm_include,
    rocm_libraries,
    rocm_root,
    rocm_version,
    sanitizer_resources,
)

# Of 7.6.5, the smallest build.
CUDNN_PACKAGES = {"7.6": "cudnn=7.6.5.32=h5754881_1", "8.9": "cudnn=8.9.7", "9.20": "libcudnn-dev=9.20"}
# Each with a header that marks its include folder.
CUDA_LIBRARY_PACKAGES = {
    "cublas": ("libcublas-dev=13.3", "cublas_v2.h"),
    "cufft": ("libcufft-dev=12", "cufft.h"),
    "curand": ("libcurand-dev=10.4", "curand.h"),
    "cusolver": ("libcusolver-dev=12.1", "cusolverDn.h"),
    "cusparse": ("libcusparse-dev=12.7", "cusparse.h"),
    "nccl": ("nccl=2.32", "nccl.h"),
    "npp": ("libnpp-dev=12.3", "nppdefs.h"),
    "nvrtc": ("cuda-nvrtc-dev=13", "nvrtc.h"),
}
OLD_CUDA_WHEELS = {"11": "nvidia-cuda-runtime-cu11==11.8.89", "12": "nvidia-cuda-runtime-cu12==12.9.79"}


@cache
def nvcc():
    if found := shutil.which("nvcc") or shutil.which("/usr/local/cuda/bin/nvcc"):
        return Path(found).resolve()
    return fetched("cuda", lambda prefix: conda.create(prefix, "cuda-nvcc-impl=13.0")) / "bin/nvcc"


@cache
def cuda_include():
    settings = execute(nvcc(), "--dryrun", "-E", "-x", "cu", os.devnull, stderr=subprocess.STDOUT)
    return Path(re.search(r'INCLUDES="-I([^"]+)"', settings)[1]).resolve()


def cudnn_include(version="9.20"):
    return fetched(f"cudnn-{version}", partial(conda.copy_folder, CUDNN_PACKAGES[version], "cudnn.h"))


def cuda_library_include(library):
    return fetched(library, partial(conda.copy_folder, *CUDA_LIBRARY_PACKAGES[library]))


def cuda_runtime_include(major):
    """The runtime headers of an older CUDA: "11" or "12"."""

    def fetch(include):
        wheel = include.parent / "wheel"
        execute(
            sys.executable, "-m", "pip", "install", "--no-deps", "--target", wheel, OLD_CUDA_WHEELS[major]
        )
        (wheel / "nvidia/cuda_runtime/include").rename(include)

    return fetched(f"cuda-runtime-{major}", fetch)


def cudnn_frontend_include(version):
    """The headers of NVIDIA's cudnn_frontend. Its old releases have no wheel for a new Python."""

    def fetch(root):
        wheel = root.parent / "wheel"
        options = ["--no-deps", "--only-binary=:all:", "--python-version=3.11", "--target", wheel]
        execute(sys.executable, "-m", "pip", "install", *options, f"nvidia-cudnn-frontend=={version}")
        root.mkdir()
        (wheel / "include").rename(root / "include")

    return fetched(f"cudnn-frontend-{version}", fetch) / "include"


def debian_source(package):
    """Debian 12's source of darknet, dlib or opencv, with Debian's patches applied. Copy before building."""

    def fetch(root):
        debian.install_missing({"dpkg-source": "dpkg-dev"})
        Archive(CACHE, debian.mirror(), "bookworm", "deb-src").unpack_source(package, root)

    return fetched(f"{package}-source", fetch)
