"""`hipify-dnn report`."""

import sys
from typing import Any

import click

from hipify_dnn._api import translate_paths
from hipify_dnn._cli.console import ProgressBar, write_lines
from hipify_dnn._cli.ending import exit_status, print_failures
from hipify_dnn._cli.options import PATH, configured, exit_zero_option, library_options, scan_options
from hipify_dnn._files import write_if_changed
from hipify_dnn._reports.text import printable, tally


@click.command()
@click.option("-o", "--output", type=PATH, required=True, metavar="FILE.html", help="The page to write.")
@scan_options
@exit_zero_option
def report(**given: Any) -> None:
    """Write an HTML page that shows how much work a port is."""
    from hipify_dnn._reports.html import render_page

    flags = configured(given)
    paths, page = flags["paths"], flags["output"]
    result = translate_paths(
        paths, diff=True, jobs=flags["jobs"], progress=ProgressBar(), **library_options(flags)
    )
    write_if_changed(page, render_page(result, paths).encode())
    print_failures(result.failures)
    write_lines([f"Wrote {printable(str(page))}: {tally(result.findings)}."], sys.stderr)
    sys.exit(exit_status(result, flags["exit_zero"]))
