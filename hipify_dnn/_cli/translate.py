"""`hipify-dnn translate`."""

import sys
from dataclasses import replace

from hipify_dnn._cli.building import how_to_build
from hipify_dnn._cli.console import ProgressBar, write_bytes
from hipify_dnn._cli.ending import finish
from hipify_dnn._cli.options import add_finding_options, add_scan_options, configured, last_path, settings_of
from hipify_dnn._cli.parsing import Flags, Parser, UsageError
from hipify_dnn._cli.stdin import reads_stdin, translate_stdin
from hipify_dnn._core.results import Result
from hipify_dnn._project.job import Destination
from hipify_dnn._project.run import run, write_bridge
from hipify_dnn._reports.text import counted, tally


def parser() -> Parser:
    description = "Port files and folders. PATH '-' reads stdin and writes stdout."
    parser = Parser("hipify-dnn translate", "PATH...", description)
    parser.add_value("-o --output", "PATH", "Mirror the input into this folder.", last_path)
    parser.add_switch("--in-place", "Rewrite the files themselves.")
    parser.add_switch("--diff", "Print a unified diff, and write no source.")
    parser.add_value("--bridge-dir", "PATH", "Write the bridge here.", last_path)
    parser.add_switch("--force", "Overwrite hand edits and foreign files in the output.")
    parser.add_switch("--sources-only", "Leave out build files and all other files.")
    add_scan_options(parser)
    add_finding_options(parser)
    return parser


def main(defaults: Flags, given: Flags, paths: list[str]) -> None:
    flags = configured(defaults, given, paths)
    if reads_stdin(flags):
        finish(_translate_stream(flags), flags, [], sys.stderr)
    if (flags["output"] is not None) + flags["in_place"] + flags["diff"] != 1:
        raise UsageError("Give exactly one of -o, --in-place and --diff.")
    to = Destination(
        output=flags["output"],
        in_place=flags["in_place"],
        diff=flags["diff"],
        bridge_dir=flags["bridge_dir"],
        force=flags["force"],
        sources_only=flags["sources_only"],
        counts_uses=flags["output_format"] == "json",
    )
    result = run(flags["paths"], settings_of(flags), to, flags["jobs"], ProgressBar())
    for file in result.files if flags["diff"] else ():
        write_bytes(file.diff, sys.stdout)
    finish(result, flags, _summary(result, flags), sys.stderr if flags["diff"] else sys.stdout)


def _translate_stream(flags: Flags) -> Result:
    from hipify_dnn._core.diff import unified_diff

    if flags["output"] or flags["in_place"]:
        raise UsageError("'-' writes to stdout, so it takes neither -o nor --in-place.")
    source, translated, result = translate_stdin(flags)
    edits = [(edit.start, edit.end, edit.replacement) for edit in translated.edits]
    write_bytes(
        unified_diff(flags["stdin_filename"], source, edits) if flags["diff"] else translated.output,
        sys.stdout,
    )
    if flags["bridge_dir"] is None:
        return result
    failures = write_bridge(flags["bridge_dir"], settings_of(flags), flags["force"])
    return replace(result, failures=tuple(failures))


def _summary(result: Result, flags: Flags) -> list[str]:
    changed = sum(file.changed for file in result.files)
    verb = "Would translate" if flags["diff"] else "Translated"
    lines = [f"{verb} {changed} of {counted(result.scanned, 'file')}: {tally(result.findings)}."]
    return lines + ([] if result.failures or flags["sources_only"] else how_to_build(result))
