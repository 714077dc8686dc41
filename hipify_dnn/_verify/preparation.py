"""Fetches and builds what the toolchain lacks."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import cache as once
from pathlib import Path

from hipify_dnn._verify import debian, packages
from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.cpu_device.building import CpuDevice
from hipify_dnn._verify.debian import Archive, Mirror, Progress
from hipify_dnn._verify.toolchain import (
    UNPACKED_ROCM,
    Toolchain,
    device_libraries,
    llvm_version,
    unpacked_clang,
)
from hipify_dnn._verify.tools import CommandError, ToolchainError

Step = Callable[[str], AbstractContextManager[Progress]]
"""Is entered with the name of each step that takes a while."""

_KEYRING_PACKAGE = "debian-archive-keyring"
# Ubuntu 22.04's keys end with this release. Its updates hold newer ones, which vouch for unstable.
_KEYRING_SUITE = "bullseye"
_GCC_FOLDERS = Path("/usr/lib/gcc/x86_64-linux-gnu")


def prepare(cache: Cache, url: str | None, keyring: Path | None, step: Step) -> Toolchain:
    found = Toolchain.find(cache)
    if found.gpus:
        return found
    if sys.platform != "linux" or os.uname().machine != "x86_64":
        raise ToolchainError("without an installed ROCm and an AMD GPU, verify needs Linux on x86-64")
    if missing := list(_missing_packages()):
        raise ToolchainError(f"verify needs these packages; install them first: {' '.join(missing)}")
    try:
        if not found.unpacked:
            _unpack(cache, once(lambda: open_archive(cache, url, keyring)), step)
            found = Toolchain.find(cache)
        assert found.unpacked
        CpuDevice(cache, found.unpacked.clang, found.unpacked.root).runtime_folder()
    except CommandError as error:
        raise ToolchainError(f"cannot get the toolchain: {_reason(error)}") from error
    return found


def _missing_packages() -> Iterator[str]:
    if not shutil.which("g++"):
        yield "g++"
    if not shutil.which("ld") or not shutil.which("objdump"):
        yield "binutils"
    # clang takes the C++ library of the newest GCC, whether or not its headers are there.
    versions = [path.parent.name for path in _GCC_FOLDERS.glob("*/crtbegin.o") if path.parent.name.isdigit()]
    if versions and not Path("/usr/include/c++", newest := max(versions, key=int)).exists():
        yield f"libstdc++-{newest}-dev"


def _unpack(cache: Cache, archive: Callable[[], Archive], step: Step) -> None:
    def rocm(root: Path) -> None:
        with step("Fetching ROCm and MIOpen") as progress:
            packages.unpack_rocm(archive(), root, progress)

    bitcode = device_libraries(cache.cached(UNPACKED_ROCM, rocm))
    if not bitcode:
        raise ToolchainError(f"{cache.root / UNPACKED_ROCM} has no device libraries; delete it and try again")

    def clang(root: Path) -> None:
        with step(f"Fetching clang {llvm_version(bitcode)}") as progress:
            packages.unpack_clang(archive(), llvm_version(bitcode), root, progress)

    if not Toolchain.find(cache).unpacked:
        cache.cached(unpacked_clang(llvm_version(bitcode)), clang)


def open_archive(cache: Cache, url: str | None, keyring: Path | None) -> Archive:
    if not shutil.which("apt-get") or not shutil.which("dpkg-deb"):
        raise ToolchainError(
            "apt-get and dpkg-deb are missing: the toolchain is fetched on Debian and Ubuntu"
        )
    if url and len(url.split()) != 1:
        raise ToolchainError(f"--archive: {url!r} is not a URL")
    urls = [url] if url else debian.configured_mirrors()
    if not urls:
        raise ToolchainError("apt's sources name no mirror of Debian; name one with --archive URL")
    keyring, reasons = keyring or _system_keyring(cache), []
    for mirror in (Mirror(each, keyring) for each in urls):
        try:
            return _opened(cache, mirror)
        except CommandError as error:
            reasons.append(f"{mirror.url}: {_reason(error)}")
    advice = "--archive and --keyring name another mirror and other keys"
    raise ToolchainError(f"cannot read Debian's archive at {'; '.join(reasons)} ({advice})")


def _opened(cache: Cache, mirror: Mirror) -> Archive:
    archive = packages.rocm_archive(cache, mirror)
    try:
        archive.update()
    except CommandError as error:
        if "NO_PUBKEY" not in error.printed and "Missing key" not in error.printed:
            raise
        older = Archive(cache, mirror, _KEYRING_SUITE)
        newer_keys = cache.cached(
            "toolchain/debian-keys", lambda root: older.unpack([_KEYRING_PACKAGE], root)
        )
        archive = packages.rocm_archive(cache, Mirror(mirror.url, _keyring_in(newer_keys)))
        archive.update()
    return archive


def _system_keyring(cache: Cache) -> Path:
    """Ubuntu packages Debian's keys but does not install them."""
    if debian.KEYRING.exists():
        return debian.KEYRING
    try:
        keys = cache.cached(
            "toolchain/keys", lambda root: debian.unpack_from_own_sources(_KEYRING_PACKAGE, root)
        )
    except CommandError as error:
        raise ToolchainError(f"install {_KEYRING_PACKAGE}, or give --keyring: {_reason(error)}") from error
    return _keyring_in(keys)


def _keyring_in(root: Path) -> Path:
    return root / debian.KEYRING.relative_to("/")


def _reason(error: CommandError) -> str:
    return " ".join((error.printed or str(error)).split())[:600]
