"""Compilers, headers, libraries and real projects. Each is fetched on first use and then cached."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

from ..cache import digest
from ..commands import execute
from . import conda, debian
from .fetching import ToolchainError, fetched

LLVM = 19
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
    "nvrtc": ("cuda-nvrtc-dev=13", "nvrtc.h"),
}
OLD_CUDA_WHEELS = {"11": "nvidia-cuda-runtime-cu11==11.8.89", "12": "nvidia-cuda-runtime-cu12==12.9.79"}
ROCM_HEADER_PACKAGES = [
    "libamdhip64-dev",
    "libhipblas-common-dev",
    "libhipblas-dev",
    "libhipcub-dev",
    "libhipfft-dev",
    "libhiprand-dev",
    "libhipsolver-dev",
    "libhipsparse-dev",
    "libmiopen-dev",
    "librccl-dev",
    "librocblas-dev",
    "librocprim-dev",
    "librocrand-dev",
    "librocthrust-dev",
    "libroctx-dev",
]
# The CPU device takes the place of these, and of the compiler that MIOpen would call.
REPLACED_PACKAGES = ("libamdhip64", "libclang", "libhiprtc", "librocblas", "libroctx")


@cache
def clang():
    """The C driver; give it --driver-mode=g++ to link C++."""
    debian.install_missing(
        {
            f"clang-{LLVM}": f"clang-{LLVM}",
            f"ld.lld-{LLVM}": f"lld-{LLVM}",
            f"clang-offload-bundler-{LLVM}": f"clang-tools-{LLVM}",
        }
    )
    return Path(shutil.which(f"clang-{LLVM}"))


def sanitizer_resources():
    """A -resource-dir for linking with -fsanitize. It must match clang, so it is not from unstable."""
    # MIOpen's own leaks are suppressed by function name, which takes a symbolizer.
    debian.install_missing({f"llvm-symbolizer-{LLVM}": f"llvm-{LLVM}"})

    def fetch(root):
        debian.Archive(debian.own_suite()).unpack([f"libclang-rt-{LLVM}-dev"], root)

    return fetched("sanitizers", fetch) / f"usr/lib/llvm-{LLVM}/lib/clang/{LLVM}"


def rocm_root():
    """ROCm's headers, and libMIOpen with the libraries that it loads, laid out as --rocm-path expects."""

    def fetch(root):
        unstable, unpacked = debian.Archive("sid"), root.parent / "unpacked"
        unstable.unpack(
            [*ROCM_HEADER_PACKAGES, "hipify-perl", "libamdhip64-6"],
            unpacked,
            with_dependencies=["libmiopen1"],
            skip=REPLACED_PACKAGES,
        )
        if "MIOPEN_VERSION_MINOR 4\n" not in (unpacked / "usr/include/miopen/version.h").read_text():
            raise ToolchainError("Debian unstable no longer has MIOpen 3.4, which the CPU device is made for")
        (unpacked / "usr").rename(root)

    return fetched(f"rocm-{digest(ROCM_HEADER_PACKAGES)[:6]}", fetch)


def rocm_include():
    return rocm_root() / "include"


def rocm_libraries():
    """libMIOpen and the real HIP runtime, which can be linked but not run without a GPU."""
    return rocm_root() / "lib/x86_64-linux-gnu"


def rocm_math_libraries():
    """hipBLAS and hipRAND, to link with. Their kernels, in rocBLAS and rocRAND, are not fetched."""
    fetch = partial(debian.Archive("sid").unpack, ["libhipblas2", "libhiprand1"])
    return fetched("rocm-math-libs", fetch) / "usr/lib/x86_64-linux-gnu"


def rocm_device_libraries():
    return fetched("rocm-device-libs", partial(conda.copy_folder, "rocm-device-libs=6.4", "ocml.bc"))


def hipify_perl():
    return rocm_root() / "bin/hipify-perl"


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


def debian_source(package):
    """Debian 12's source of darknet, dlib or opencv, with Debian's patches applied. Copy before building."""

    def fetch(root):
        debian.install_missing({"dpkg-source": "dpkg-dev"})
        debian.Archive("bookworm", "deb-src").unpack_source(package, root)

    return fetched(f"{package}-source", fetch)
