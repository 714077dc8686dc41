"""`hipify-dnn check`."""

import sys
from dataclasses import replace

from hipify_dnn._cli.console import ProgressBar
from hipify_dnn._cli.ending import finish
from hipify_dnn._cli.options import add_finding_options, add_scan_options, configured, last_path, settings_of
from hipify_dnn._cli.parsing import Flags, Parser, UsageError
from hipify_dnn._cli.stdin import reads_stdin, translate_stdin
from hipify_dnn._project.baseline import beyond_baseline, update_baseline
from hipify_dnn._project.job import Destination
from hipify_dnn._project.run import run
from hipify_dnn._reports.text import counted, tally


def parser() -> Parser:
    parser = Parser("hipify-dnn check", "PATH...", "Report what cannot be ported, and write nothing.")
    add_scan_options(parser)
    add_finding_options(parser)
    parser.add_value("--baseline", "PATH", "Report only findings beyond those in this file.", last_path)
    parser.add_switch("--update-baseline", "Accept all present findings into the baseline.")
    return parser


def main(defaults: Flags, given: Flags, paths: list[str]) -> None:
    flags = configured(defaults, given, paths)
    baseline, checked = flags["baseline"], flags["paths"]
    if flags["update_baseline"] and not baseline:
        raise UsageError("--update-baseline needs --baseline FILE.")
    if reads_stdin(flags):
        result, checked = translate_stdin(flags)[2], [flags["stdin_filename"]]
    else:
        to = Destination(counts_uses=flags["output_format"] == "json")
        result = run(checked, settings_of(flags), to, flags["jobs"], ProgressBar())

    found = len(result.findings)
    # After a failure the findings are incomplete, and would drop accepted ones.
    if flags["update_baseline"] and not result.failures:
        update_baseline(baseline, result.findings, checked)
    if baseline and (baseline.exists() or not flags["update_baseline"]):
        result = replace(result, findings=beyond_baseline(baseline, result.findings))
    accepted = f" ({found - len(result.findings)} in the baseline)" if baseline else ""
    summary = f"Checked {counted(result.scanned, 'file')}: {tally(result.findings)}{accepted}."
    finish(result, flags, [summary], sys.stdout)
