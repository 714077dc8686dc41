"""`hipify-dnn report`."""

import sys
from pathlib import Path

import click

from hipify_dnn import translate_paths
from hipify_dnn._cli.console import progress_bar, write_lines
from hipify_dnn._cli.ending import exit_status, print_failures
from hipify_dnn._cli.options import PATH, configured, paths_argument, scan_options
from hipify_dnn._reports.html import render_page
from hipify_dnn._reports.text import printable, tally


@click.command()
@paths_argument
@click.option(
    "-o", "--output", "page", type=PATH, metavar="FILE.html", required=True, help="The page to write."
)
@scan_options
def report(paths: tuple[str, ...], page: Path, **given: object) -> None:
    """Write an HTML page that shows how much work a port is."""
    flags = configured(paths, given)
    flags.saver.check_report(page)
    with progress_bar() as progress:
        result = translate_paths(
            paths, diff=True, jobs=flags.jobs, progress=progress, **flags.library_options
        )
    flags.saver.save_report(page, render_page(result, paths).encode())
    print_failures(result.failures)
    write_lines([f"Wrote {printable(str(page))}: {tally(result.findings)}."], sys.stderr)
    sys.exit(exit_status(result, flags))
