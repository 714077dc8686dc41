"""`hipify-dnn report`."""

import sys

from hipify_dnn._cli.console import ProgressBar, write_lines
from hipify_dnn._cli.ending import exit_status, print_failures
from hipify_dnn._cli.options import add_scan_options, configured, last_path, library_options
from hipify_dnn._cli.parsing import Flags, Parser, UsageError
from hipify_dnn._core.files import write_if_changed
from hipify_dnn._project.api import translate_paths
from hipify_dnn._reports.html import render_page
from hipify_dnn._reports.text import printable, tally


def parser() -> Parser:
    parser = Parser("hipify-dnn report", "PATH...", "Write an HTML page that shows how much work a port is.")
    parser.add_value("-o --output", "FILE.html", "The page to write. Required.", last_path)
    add_scan_options(parser)
    return parser


def main(defaults: Flags, given: Flags, paths: list[str]) -> None:
    flags = configured(defaults, given, paths)
    if (page := flags["output"]) is None:
        raise UsageError("give -o FILE.html")
    result = translate_paths(
        paths, diff=True, jobs=flags["jobs"], progress=ProgressBar(), **library_options(flags)
    )
    write_if_changed(page, render_page(result, paths).encode())
    print_failures(result.failures)
    write_lines([f"Wrote {printable(str(page))}: {tally(result.findings)}."], sys.stderr)
    sys.exit(exit_status(result, flags["exit_zero"]))
