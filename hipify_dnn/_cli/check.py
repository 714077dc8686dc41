"""`hipify-dnn check`."""

import sys

import click

from hipify_dnn import check_paths
from hipify_dnn._cli.baselines import Baseline
from hipify_dnn._cli.console import progress_bar
from hipify_dnn._cli.ending import finish
from hipify_dnn._cli.options import (
    baseline_options,
    configured,
    finding_options,
    paths_argument,
    scan_options,
)
from hipify_dnn._cli.stdin import translate_stdin
from hipify_dnn._reports.text import counted


@click.command()
@paths_argument
@scan_options
@finding_options
@baseline_options
def check(paths: tuple[str, ...], **given: object) -> None:
    """Report what cannot be ported, and write nothing."""
    flags = configured(paths, given)
    baseline = Baseline(flags)
    if flags.output_file:
        flags.saver.check_report(flags.output_file)
    if flags.reads_stdin:
        result, paths = translate_stdin(flags)[2], (flags.stdin_filename,)
    else:
        with progress_bar() as progress:
            result = check_paths(paths, jobs=flags.jobs, progress=progress, **flags.library_options)

    result, tally = baseline.applied(result, paths)
    finish(result, flags, [f"Checked {counted(result.scanned, 'file')}: {tally}."], sys.stdout)
