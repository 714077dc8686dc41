"""ROCm as Debian packages it. Debian keeps no old packages in these suites, so nothing names a release."""

import re
import shlex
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
_LLVM_TOOLS = ("clang", "clang-offload-bundler", "ld.lld", "lld", "llvm-objcopy")
_LLVM_SCRIPT = """\
#!/bin/sh
root=${{0%/*/*}}
libraries=$root/lib/x86_64-linux-gnu
PATH=$root/tools:$PATH
{flags}
exec "$libraries/ld-linux-x86-64.so.2" --library-path "$libraries" --argv0 "$0" "$root"/{tool} "$@"
"""
_CLANG_FLAGS = """\
case "$1" in
-cc1*) ;;
*) set -- -no-canonical-prefixes -resource-dir "$root/lib/llvm-{llvm}/lib/clang/{llvm}" "$@" ;;
esac"""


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


def unpack_clang(archive: Archive, llvm: str, root: Path, progress: Progress | None = None) -> None:
    """With the C library that it needs, so that it runs on any system. The tools to call are in tools/."""
    packages = [
        f"clang-{llvm}",
        f"clang-tools-{llvm}",
        f"llvm-{llvm}",
        f"libclang-common-{llvm}-dev",
        *archive.with_dependencies([f"libclang-cpp{llvm}", f"lld-{llvm}"]),
    ]
    _unpack_usr(archive, packages, root, progress)
    (root / "tools").mkdir()
    for name in _LLVM_TOOLS:
        # The name that a tool is called by tells clang where the others are, and lld what it is.
        script = _LLVM_SCRIPT.format(
            tool=shlex.quote(f"lib/llvm-{llvm}/bin/{name}"),
            flags=_CLANG_FLAGS.format(llvm=llvm) if name == "clang" else "",
        )
        (root / "tools" / name).write_text(script)
        (root / "tools" / name).chmod(0o755)


def _unpack_usr(archive: Archive, packages: Sequence[str], root: Path, progress: Progress | None) -> None:
    unpacked = root.with_name(f"{root.name}-packages")
    archive.unpack(packages, unpacked, progress)
    (unpacked / "usr").rename(root)
