"""ROCm as Debian packages it, and the clang that suits it.

Debian keeps no old packages in these suites, so nothing here names a release. Each function takes a suite,
which by default is the one that HIPIFY_DNN_TEST_ROCM names, or else unstable.
"""

import os
import re
import shutil
from functools import cache, partial
from pathlib import Path

from hipify_dnn._verify import packages
from hipify_dnn._verify.debian import unpack_from_own_sources

from ..cache import CACHE, digest
from . import conda, debian
from .fetching import ToolchainError, fetched

SUITE_VARIABLE = "HIPIFY_DNN_TEST_ROCM"
OLDER_ROCM, NEWER_ROCM = "unstable", "experimental"


def _suite(suite):
    suite = suite or os.environ.get(SUITE_VARIABLE) or OLDER_ROCM
    if suite not in (OLDER_ROCM, NEWER_ROCM):
        raise ValueError(f"{SUITE_VARIABLE} is {suite!r}; it must be {OLDER_ROCM} or {NEWER_ROCM}")
    return suite


def _archive(suite):
    return packages.rocm_archive(CACHE, debian.mirror(), is_newest=suite == NEWER_ROCM)


def _fetch(suite, root):
    packages.unpack_rocm(_archive(suite), root, extra=["hipcc", "hipify-perl"])


def rocm_root(suite=None):
    """ROCm's headers, hipcc, and libMIOpen with the libraries that it loads, laid out as /usr."""
    return _root_of(_suite(suite))


@cache
def _root_of(suite):
    return fetched(f"rocm-{suite}-{digest(packages.HEADER_PACKAGES)[:6]}", partial(_fetch, suite))


def rocm_include(suite=None):
    return rocm_root(suite) / "include"


def rocm_libraries(suite=None):
    """libMIOpen, and the real HIP runtime, hipBLAS and hipRAND, which can be linked but need a GPU to run."""
    return rocm_root(suite) / "lib/x86_64-linux-gnu"


def rocm_version(suite=None):
    """HIP's major and minor version."""
    text = (rocm_include(suite) / "hip/hip_version.h").read_text()
    return tuple(int(re.search(rf"#define HIP_VERSION_{part} (\d+)", text)[1]) for part in ("MAJOR", "MINOR"))


def has_own_compiler(suite=None):
    """Debian pairs ROCm 6.4 with the hipcc and the device libraries of 7.0, which the tests leave unused."""
    return rocm_version(suite) >= (7, 0)


def rocm_device_libraries(suite=None):
    if has_own_compiler(suite):
        return next(rocm_root(suite).glob("lib/llvm-*/lib/clang/*/amdgcn/bitcode"))
    return fetched("rocm-device-libs", partial(conda.copy_folder, "rocm-device-libs=6.4", "ocml.bc"))


def llvm_version(suite=None):
    return rocm_device_libraries(suite).parents[1].name if has_own_compiler(suite) else "19"


def miopen_find_databases(suite=None):
    """The folder of AMD's timings of MIOpen's solvers. Debian packages them from ROCm 7 on."""
    suite = _suite(suite)
    if rocm_version(suite) < (7, 0):
        raise ToolchainError(f"MIOpen's find databases are not in Debian {suite}")
    fetch = partial(_archive(suite).unpack, [packages.DATABASE_PACKAGE])
    return fetched(f"miopen-databases-{suite}", fetch) / "usr/share/miopen/db"


def hipify_perl():
    return rocm_root() / "bin/hipify-perl"


def clang(suite=None):
    """The C driver; give it --driver-mode=g++ to link C++."""
    return _installed_clang(llvm_version(suite))


@cache
def _installed_clang(llvm):
    debian.install_missing(
        {
            f"clang-{llvm}": f"clang-{llvm}",
            f"ld.lld-{llvm}": f"lld-{llvm}",
            f"clang-offload-bundler-{llvm}": f"clang-tools-{llvm}",
        }
    )
    return Path(shutil.which(f"clang-{llvm}"))


def clang_resources():
    """A -resource-dir with clang's runtime libraries. It must match clang, so it is not from unstable."""
    llvm = llvm_version()

    def fetch(root):
        unpack_from_own_sources(f"libclang-rt-{llvm}-dev", root)

    return fetched(f"sanitizers-{llvm}", fetch) / f"usr/lib/llvm-{llvm}/lib/clang/{llvm}"


def sanitizer_resources():
    """The same, for -fsanitize. MIOpen's own leaks are suppressed by name, which takes a symbolizer."""
    debian.install_missing({f"llvm-symbolizer-{llvm_version()}": f"llvm-{llvm_version()}"})
    return clang_resources()
