"""`hipify-dnn check`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from hipify_dnn import HipifyError, check_paths
from hipify_dnn._cli.console import progress_bar
from hipify_dnn._cli.ending import finish
from hipify_dnn._cli.flags import Flags
from hipify_dnn._cli.options import PATH, configured, finding_options, is_given, paths_argument, scan_options
from hipify_dnn._cli.stdin import translate_stdin
from hipify_dnn._core.paths import is_within, real, repository_of
from hipify_dnn._reports.baseline import beyond_baseline, updated_baseline
from hipify_dnn._reports.saving import Saver
from hipify_dnn._reports.text import counted, tally


@click.command()
@paths_argument
@scan_options
@finding_options
@click.option("--baseline", type=PATH, help="Report only findings beyond those in this file.")
@click.option("--update-baseline", is_flag=True, help="Accept all present findings into the baseline.")
def check(paths: tuple[str, ...], **given: object) -> None:
    """Report what cannot be ported, and write nothing."""
    flags = configured(paths, given)
    baseline = flags.baseline
    if flags.update_baseline and not baseline:
        raise click.UsageError("--update-baseline needs --baseline FILE.")
    saver = _baseline_saver(flags, baseline) if flags.update_baseline and baseline else None
    if flags.output_file:
        flags.saver.check_report(flags.output_file)
    if flags.reads_stdin:
        result, paths = translate_stdin(flags)[2], (flags.stdin_filename,)
    else:
        with progress_bar() as progress:
            result = check_paths(paths, jobs=flags.jobs, progress=progress, **flags.library_options)

    found = len(result.findings)
    # After a failure the findings are incomplete, and would drop accepted ones.
    if saver and baseline and not result.failures:
        saver.save(baseline, updated_baseline(baseline, result.findings, paths))
    if baseline and (baseline.exists() or not saver):
        result = replace(result, findings=beyond_baseline(baseline, result.findings))
    accepted = f" ({found - len(result.findings)} in the baseline)" if baseline else ""
    summary = f"Checked {counted(result.scanned, 'file')}: {tally(result.findings)}{accepted}."
    finish(result, flags, [summary], sys.stdout)


def _baseline_saver(flags: Flags, baseline: Path) -> Saver:
    """A configuration may come with someone else's repository, so it names no place outside that."""
    if flags.config and not is_given("baseline"):
        folder = real(flags.config.parent)
        project = repository_of(folder) or folder
        if not is_within(baseline, project):
            raise HipifyError(f"{flags.config}: {baseline} lies outside {project}; name it with --baseline")
    saver = replace(flags, baseline=None).saver
    saver.check(baseline)
    return saver
