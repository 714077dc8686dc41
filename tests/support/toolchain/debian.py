"""Debian packages from this machine's own mirror, through a private apt state for each suite."""

import os
import platform
import re
import shutil
from contextlib import suppress

from .. import cache
from ..commands import CommandError, execute
from .fetching import ToolchainError, fetching

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def own_suite():
    release = platform.freedesktop_os_release()
    if release["ID"] != "debian" or platform.machine() != "x86_64":
        raise ToolchainError("the ROCm toolchain is fetched only on Debian for x86-64")
    return release["VERSION_CODENAME"]


def _mirror():
    suite = own_suite()
    targets = execute("apt-get", "indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)")
    if mirror := re.search(rf"^{suite} (\S+)$", targets, re.M):
        return mirror[1]
    raise ToolchainError(f"apt's sources name no mirror for {suite}")


def _extract_downloads(root):
    for package in root.parent.glob("*.deb"):
        execute("dpkg-deb", "--extract", package, root)


def unpack_from_own_sources(package, root):
    """The version that this machine would install, security updates included."""
    execute("apt-get", "-qq", "-oAPT::Sandbox::User=root", "download", package, cwd=root.parent)
    _extract_downloads(root)


class Archive:
    """One suite's binary packages (kind "deb") or source packages ("deb-src").

    Packages that match the patterns `from_experimental` come from that suite, where it has them.
    """

    def __init__(self, suite, kind="deb", from_experimental=""):
        suites = [suite, "experimental"] if from_experimental else [suite]
        self._name = f"apt/{'-'.join(suites)}-{kind}"
        self._source = "".join(f"{kind} [signed-by={KEYRING}] {_mirror()} {name} main\n" for name in suites)
        pin = f"Package: {from_experimental}\nPin: release a=experimental\nPin-Priority: 500\n"
        self._preferences = pin if from_experimental else ""
        self._state = cache.folder(self._name)

    def _apt(self, program, *arguments, **options):
        settings = {
            "Dir::Etc::SourceList": self._state / "sources.list",
            "Dir::Etc::SourceParts": "/dev/null",
            "Dir::Etc::Preferences": self._state / "preferences",
            "Dir::State::Lists": self._state / "lists",
            "Dir::State::Status": "/dev/null",
            "Dir::Cache": self._state,
            "Dir::Cache::pkgcache": "pkgcache.bin",
            "Acquire::Check-Valid-Until": "false",
            "Acquire::Languages": "none",
            "Acquire::Retries": "3",
            "APT::Sandbox::User": "root",
        }
        flags = [f"-o{key}={value}" for key, value in settings.items()]
        return execute(program, "-qq", *flags, *arguments, **options)

    def _update(self):
        """Unstable drops old files, so its index is refreshed before each download."""
        (self._state / "lists/partial").mkdir(parents=True, exist_ok=True)
        (self._state / "sources.list").write_text(self._source)
        (self._state / "preferences").write_text(self._preferences)
        self._apt("apt-get", "update", "--error-on=any")

    def _needs(self, packages):
        records = self._apt("apt-cache", "show", "--no-all-versions", *packages)
        needs = ",".join(re.findall(r"^(?:Pre-)?Depends: (.*)", records, re.M))
        return sorted(set(re.findall(r"(?:^|,) ?([\w.+-]+)", needs)))

    def needs(self, packages):
        """The packages that these depend on directly."""
        with cache.lock(self._name):
            self._update()
            return self._needs(packages)

    def _with_dependencies(self, packages, skip):
        found, new = set(), set(packages)
        while new:
            found |= new
            new = {name for name in self._needs(new) if not name.startswith(skip)} - found
        return sorted(found)

    def unpack(self, packages, root, with_dependencies=(), skip=()):
        """`with_dependencies` come with all that they need, except names that start with one of `skip`."""
        with cache.lock(self._name):
            self._update()
            packages = [*packages, *self._with_dependencies(with_dependencies, skip)]
            self._apt("apt-get", "download", *packages, cwd=root.parent)
        _extract_downloads(root)

    def unpack_source(self, package, root):
        with cache.lock(self._name):
            self._update()
            self._apt("apt-get", "source", "--download-only", "--only-source", package, cwd=root.parent)
        execute("dpkg-source", "--no-copy", "--extract", *root.parent.glob("*.dsc"), root)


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
