"""Packages from conda-forge."""

import os
import shutil

from .. import cache
from ..commands import execute
from .fetching import ToolchainError

CLIENTS = ("micromamba", "mamba", "conda")


def create(prefix, *arguments):
    client = next(filter(shutil.which, CLIENTS), None)
    if not client:
        raise ToolchainError(f"install one of {', '.join(CLIENTS)}: some headers come from conda-forge")
    packages = cache.folder("conda")
    command = [client, "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    with cache.lock("conda"):
        execute(
            *command, "--prefix", prefix, *arguments, env={**os.environ, "CONDA_PKGS_DIRS": str(packages)}
        )
        # The index is kept for the next call; the packages can be gigabytes.
        for package in packages.glob("*-*"):
            shutil.rmtree(package) if package.is_dir() else package.unlink()


def copy_folder(spec, marker, destination):
    """Keeps, of one package, only the folder that holds the file `marker`."""
    prefix = destination.parent / "prefix"
    create(prefix, "--no-deps", spec)
    shutil.copytree(next(prefix.rglob(marker)).parent, destination)
