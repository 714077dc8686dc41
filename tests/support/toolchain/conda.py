"""Packages from conda-forge."""

import os
import shutil

from ..commands import execute
from .fetching import ToolchainError

CLIENTS = ("micromamba", "mamba", "conda")


def create(prefix, *arguments):
    client = next(filter(shutil.which, CLIENTS), None)
    if not client:
        raise ToolchainError(f"install one of {', '.join(CLIENTS)}: some headers come from conda-forge")
    command = [client, "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    # The packages can be gigabytes, so they are kept out of the user's conda cache.
    environment = {**os.environ, "CONDA_PKGS_DIRS": str(prefix.parent / "packages")}
    execute(*command, "--prefix", prefix, *arguments, env=environment)


def copy_folder(spec, marker, destination):
    """Keeps, of one package, only the folder that holds the file `marker`."""
    prefix = destination.parent / "prefix"
    create(prefix, "--no-deps", spec)
    shutil.copytree(next(prefix.rglob(marker)).parent, destination)
