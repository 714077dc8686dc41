"""ROCm as Debian packages it. Debian keeps no old packages in these suites, so nothing names a release."""

import re
from collections.abc import Sequence
from pathlib import Path

from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.debian import Archive, Mirror, Progress

HEADER_PACKAGES = [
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
# Libraries to link with and never to run, so what they need is not fetched. Their names end in a version.
_LINKED_PACKAGE = re.compile(r"lib(amdhip64-|hipblas|hiprand)\d+")
# The CPU device takes the place of these, and of the compiler that MIOpen would call.
_REPLACED_PACKAGES = ("libamd", "libclang", "libhiprtc", "librocblas", "libroctx")
DATABASE_PACKAGE = "libmiopen-tests-data"


def rocm_archive(cache: Cache, mirror: Mirror, is_newest: bool = True) -> Archive:
    # Experimental holds only what is newer, and is empty of ROCm whenever unstable has caught up.
    return Archive(cache, mirror, "sid", from_experimental="*miopen* *hip* *roc* *rccl*" * is_newest)


def unpack_rocm(
    archive: Archive, root: Path, progress: Progress | None = None, extra: Sequence[str] = ()
) -> None:
    """ROCm's headers and device libraries, and libMIOpen with all that it loads, laid out as /usr."""
    needs = archive.needs([*HEADER_PACKAGES, "hipcc"])
    packages = [
        *HEADER_PACKAGES,
        *filter(_LINKED_PACKAGE.fullmatch, needs),
        *(name for name in needs if name.startswith("rocm-device-libs")),
        *archive.with_dependencies(["libmiopen1"], skip=(*_REPLACED_PACKAGES, DATABASE_PACKAGE)),
        *extra,
    ]
    _unpack_usr(archive, packages, root, progress)


def _unpack_usr(archive: Archive, packages: Sequence[str], root: Path, progress: Progress | None) -> None:
    unpacked = root.with_name(f"{root.name}-packages")
    archive.unpack(packages, unpacked, progress)
    (unpacked / "usr").rename(root)
