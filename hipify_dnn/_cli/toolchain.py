"""`hipify-dnn toolchain`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from hipify_dnn._cli.console import progress_bar, write_lines
from hipify_dnn._reports.text import printable
from hipify_dnn._verify.cache import Cache
from hipify_dnn._verify.debian import Progress
from hipify_dnn._verify.preparation import prepare

_MEGABYTE = 1_000_000


@click.command()
@click.option("--archive", metavar="URL", help="A mirror of Debian; by default the one in apt's sources.")
@click.option(
    "--keyring",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="Debian's archive keys; by default those of the package debian-archive-keyring.",
)
def toolchain(archive: str | None, keyring: Path | None) -> None:
    """Get what verify needs, without root and without installing anything."""
    write_lines(map(printable, prepare(Cache.of_user(), archive, keyring, _step).described()), sys.stdout)


@contextmanager
def _step(name: str) -> Iterator[Progress]:
    write_lines([f"{name}..."], sys.stderr)
    with progress_bar("MB") as progress:
        yield lambda done, total: progress(done // _MEGABYTE, total // _MEGABYTE)
