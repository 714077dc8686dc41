"""This machine's Debian mirror, and programs that are installed from it."""

import os
import platform
import shutil
from contextlib import suppress

from hipify_dnn._verify.debian import Mirror, configured_mirrors

from .. import cache
from ..commands import CommandError, execute
from .fetching import ToolchainError, fetching


def mirror():
    if platform.freedesktop_os_release()["ID"] != "debian" or platform.machine() != "x86_64":
        raise ToolchainError("the tests' toolchain is fetched only on Debian for x86-64")
    if mirrors := configured_mirrors():
        return Mirror(mirrors[0])
    raise ToolchainError("apt's sources name no mirror of Debian")


def install_missing(programs):
    """Installs, if we are root, the packages of those programs {name: package} that are missing."""
    # The lock also keeps us from using a program whose installation is under way.
    with cache.lock("apt/system"), fetching(", ".join(programs)):
        packages = [package for program, package in programs.items() if not shutil.which(program)]
        if not packages:
            return
        if os.geteuid() != 0:
            raise ToolchainError(f"run: sudo apt-get install {' '.join(packages)}")
        apt = ["apt-get", "-qq", "-oDPkg::Lock::Timeout=600", "-oAcquire::Retries=3"]
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        # A third party's broken repository fails the update but not the installation.
        with suppress(CommandError):
            execute(*apt, "update")
        execute(*apt, "install", "--yes", "--no-install-recommends", *packages, env=environment)
