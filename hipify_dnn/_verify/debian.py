"""Debian's signed packages, fetched by apt with a state of our own. It needs no root and installs nothing."""

import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.tools import execute

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
_DEBIAN_SUITE = "bullseye|bookworm|trixie|forky|duke|testing|unstable|sid"
# These settings are about the system's own lists.
_UNSET = "#clear APT::Update;\n#clear APT::Default-Release;\n"

Progress = Callable[[int, int], None]


class Mirror(NamedTuple):
    url: str
    keyring: Path = KEYRING


def configured_mirrors() -> list[str]:
    """The archives in apt's sources that may be Debian's."""
    fields = "$(RELEASE) $(COMPONENT) $(REPO_URI)"
    targets = execute("apt-get", "indextargets", "--no-release-info", "--format", fields)
    return list(dict.fromkeys(re.findall(rf"^(?:{_DEBIAN_SUITE}) main (\S+)$", targets, re.M)))


def extract(packages: Iterable[Path], root: Path) -> None:
    for package in packages:
        execute("dpkg-deb", "--extract", package, root)


def unpack_from_own_sources(package: str, root: Path) -> None:
    """The version that this machine would install, security updates included."""
    execute("apt-get", "-qq", "-oAPT::Sandbox::User=root", "download", package, cwd=root.parent)
    extract(root.parent.glob(f"{package}_*.deb"), root)


class Archive:
    """One suite's binary packages (kind "deb") or source packages ("deb-src").

    Packages that match the patterns `from_experimental` come from that suite, where it has them.
    """

    def __init__(
        self, cache: Cache, mirror: Mirror, suite: str, kind: str = "deb", from_experimental: str = ""
    ) -> None:
        suites = [suite, "experimental"] if from_experimental else [suite]
        self._cache, self._name = cache, f"apt/{'-'.join(suites)}-{kind}"
        self._state = cache.folder(self._name)
        source = f"{kind} [arch=amd64 signed-by={mirror.keyring}] {mirror.url}"
        pin = f"Package: {from_experimental}\nPin: release a=experimental\nPin-Priority: 500\n"
        self._files = {
            "sources.list": "".join(f"{source} {name} main\n" for name in suites),
            "preferences": pin if from_experimental else "",
            "apt.conf": _UNSET,
        }
        self._is_current = False

    def update(self) -> None:
        """Unstable drops old files, so an index from an earlier run is of no use."""
        if not self._is_current:
            with self._cache.lock(self._name):
                (self._state / "lists/partial").mkdir(parents=True, exist_ok=True)
                for name, text in self._files.items():
                    (self._state / name).write_text(text)
                self._apt("apt-get", "update", "--error-on=any")
            self._is_current = True

    def needs(self, packages: Iterable[str]) -> list[str]:
        """The packages that these depend on directly."""
        records = self._ask("apt-cache", "show", "--no-all-versions", *packages)
        needs = ",".join(re.findall(r"^(?:Pre-)?Depends: (.*)", records, re.M))
        return sorted(set(re.findall(r"(?:^|,) ?([\w.+-]+)", needs)))

    def with_dependencies(self, packages: Iterable[str], skip: tuple[str, ...] = ()) -> list[str]:
        """These and all that they need, except names that start with one of `skip`."""
        found: set[str] = set()
        new = set(packages)
        while new:
            found |= new
            new = {name for name in self.needs(new) if not name.startswith(skip)} - found
        return sorted(found)

    def unpack(self, packages: Sequence[str], root: Path, progress: Progress | None = None) -> None:
        """`progress` counts bytes. What a stopped run has downloaded is not downloaded again."""
        downloads = self._cache.folder(f"downloads/{root.name}")
        listed = self._ask("apt-get", "download", "--print-uris", *packages, cwd=root.parent)
        sizes = {name: int(size) for name, size in re.findall(r"^'\S+' (\S+) (\d+)", listed, re.M)}
        done = 0
        for name, size in sizes.items():
            if progress:
                progress(done, sum(sizes.values()))
            # apt has checked a file's hash once it has this name.
            if not (downloads / name).exists():
                partial = self._cache.folder(f"downloads/{root.name}/partial")
                self._ask("apt-get", "download", name.partition("_")[0], cwd=partial)
                (partial / name).rename(downloads / name)
            extract([downloads / name], root)
            done += size
        if progress:
            progress(done, done)
        shutil.rmtree(downloads)

    def unpack_source(self, package: str, root: Path) -> None:
        self._ask("apt-get", "source", "--download-only", "--only-source", package, cwd=root.parent)
        execute("dpkg-source", "--no-copy", "--extract", *root.parent.glob("*.dsc"), root)

    def _ask(self, program: str, *arguments: str, cwd: Path | None = None) -> str:
        self.update()
        with self._cache.lock(self._name):
            return self._apt(program, *arguments, cwd=cwd)

    def _apt(self, program: str, *arguments: str, cwd: Path | None = None) -> str:
        settings = {
            "Dir::Etc::SourceList": self._state / "sources.list",
            "Dir::Etc::SourceParts": "/dev/null",
            "Dir::Etc::Preferences": self._state / "preferences",
            "Dir::Etc::PreferencesParts": "/dev/null",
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
        return execute(program, "-qq", "-c", self._state / "apt.conf", *flags, *arguments, cwd=cwd)
