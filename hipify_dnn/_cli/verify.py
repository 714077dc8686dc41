"""`hipify-dnn verify`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click

import hipify_dnn
from hipify_dnn._cli.baselines import Baseline
from hipify_dnn._cli.console import write_lines
from hipify_dnn._cli.ending import CLEAN, ERROR_FINDINGS, FAILURE, show
from hipify_dnn._cli.options import PATH, baseline_options, configured, format_options, scan_options
from hipify_dnn._reports.text import printable
from hipify_dnn._verify.request import DEFAULT_TIMEOUT, DEFAULT_TOLERANCE

_VERDICTS = {"verified": "Verified", "failed": "The port fails", "undecided": "Could not tell"}


@click.command()
@click.argument("path", type=click.Path(readable=False))
@click.option("--build", metavar="CMD", help="The project's own build, run in the translated folder.")
@click.option("--run", metavar="CMD", help="Then run this there. Without --build, the program is ./program.")
@click.option("--expect", type=PATH, metavar="FILE", help="What the original printed on NVIDIA.")
@click.option(
    "--tolerance",
    type=float,
    default=DEFAULT_TOLERANCE,
    metavar="X",
    help=f"The error allowed, relative to a line's largest number; {DEFAULT_TOLERANCE} by default.",
)
@click.option("--ignore-lines", metavar="REGEX", multiple=True, help="Do not compare lines that match.")
@click.option("--self-check", is_flag=True, help="Also check MIOpen's results against the bridge's kernels.")
@click.option(
    "--timeout",
    type=float,
    default=DEFAULT_TIMEOUT,
    metavar="SECONDS",
    help=f"The time limit of each command; {DEFAULT_TIMEOUT} by default.",
)
@click.option("--keep", type=PATH, metavar="DIR", help="Work in this new folder, and keep it.")
@scan_options
@format_options
@baseline_options
def verify(
    path: str,
    build: str | None,
    run: str | None,
    expect: Path | None,
    tolerance: float,
    ignore_lines: tuple[str, ...],
    self_check: bool,
    timeout: float,
    keep: Path | None,
    **given: object,
) -> None:
    """Translate a project, build it for AMD and run it, with or without an AMD GPU.

    Exit status: 0 verified, 1 the port fails, 2 it could not be told.
    """
    flags = configured([path], given)
    flags = replace(flags, paths=[path, *([str(expect)] if expect else [])])
    baseline = Baseline(flags)
    if flags.output_file:
        flags.saver.check_report(flags.output_file)
    with _ending_as_by_ctrl_c():
        result = hipify_dnn.verify(
            path,
            build=build,
            run=run,
            expect=expect,
            tolerance=tolerance,
            ignore_lines=ignore_lines,
            self_check=self_check,
            timeout=timeout,
            keep=keep,
            jobs=flags.jobs,
            on_step=_announce,
            **flags.library_options,
        )
    result, tally = baseline.applied(result, [path])
    show(result, flags, [*map(printable, _summary(result, tally))], sys.stdout)
    failed = CLEAN if flags.exit_zero else ERROR_FINDINGS
    sys.exit({"verified": CLEAN, "failed": failed, "undecided": FAILURE}[result.verdict])


def _announce(step: str) -> None:
    if sys.stderr.isatty():
        write_lines([f"{step}..."], sys.stderr)


def _summary(result: hipify_dnn.Verification, tally: str) -> Iterator[str]:
    if result.log:
        yield "The last lines of the command:"
        yield from (f"  {line.expandtabs()}" for line in result.log)
    yield from (f"Shown: {fact}" for fact in result.shown)
    yield from (f"Not shown: {fact}" for fact in result.not_shown)
    yield f"{_VERDICTS[result.verdict]}: {tally}."


@contextmanager
def _ending_as_by_ctrl_c() -> Iterator[None]:
    """A CI job is cancelled by other signals, which must not leave a build running either."""
    numbers = [it for it in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(it) is signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
