"""`hipify-dnn translate`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from hipify_dnn import Result, translate_paths
from hipify_dnn._cli.building import how_to_build
from hipify_dnn._cli.console import progress_bar, write_bytes, write_lines
from hipify_dnn._cli.ending import finish
from hipify_dnn._cli.flags import Flags
from hipify_dnn._cli.options import PATH, configured, finding_options, paths_argument, scan_options
from hipify_dnn._cli.stdin import translate_stdin
from hipify_dnn._core.diff import unified_diff
from hipify_dnn._reports.text import counted, printable, tally


@click.command()
@paths_argument
@click.option("-o", "--output", type=PATH, help="Mirror the input into this folder.")
@click.option("--in-place", is_flag=True, help="Rewrite the files themselves.")
@click.option("--diff", is_flag=True, help="Print a unified diff, and write no source.")
@click.option("--bridge-dir", type=PATH, help="Write the bridge here.")
@click.option("--force", is_flag=True, help="Overwrite hand edits and foreign files in the output.")
@click.option("--sources-only", is_flag=True, help="Leave out build files and all other files.")
@scan_options
@finding_options
def translate(paths: tuple[str, ...], **given: object) -> None:
    """Port files and folders.

    PATH '-' reads stdin and writes stdout.
    """
    flags = configured(paths, given)
    if flags.output_file:
        flags.saver.check_report(flags.output_file)
    if flags.reads_stdin:
        finish(_translate_stream(flags), flags, [], sys.stderr)
    if (flags.output is not None) + flags.in_place + flags.diff != 1:
        raise click.UsageError("Give exactly one of -o, --in-place and --diff.")
    result = _translate_paths(paths, flags)
    for file in result.files if flags.diff else ():
        write_bytes(file.diff, sys.stdout)
    finish(result, flags, _summary(result, flags), sys.stderr if flags.diff else sys.stdout)


def _translate_paths(paths: Sequence[str], flags: Flags) -> Result:
    with progress_bar() as progress:
        return translate_paths(
            paths,
            flags.output,
            in_place=flags.in_place,
            diff=flags.diff,
            bridge_dir=flags.bridge_dir,
            force=flags.force,
            sources_only=flags.sources_only,
            protected=flags.files_read,
            jobs=flags.jobs,
            progress=progress,
            on_removal=_print_removal,
            **flags.library_options,
        )


def _print_removal(path: Path) -> None:
    write_lines([f"Removed {printable(str(path))}"], sys.stderr)


def _translate_stream(flags: Flags) -> Result:
    if flags.output or flags.in_place:
        raise click.UsageError("'-' writes to stdout, so it takes neither -o nor --in-place.")
    source, translated, result = translate_stdin(flags)
    if flags.bridge_dir:
        only_bridge = _translate_paths([], replace(flags, diff=True))
        result = replace(result, failures=only_bridge.failures)
    edits = [(edit.start, edit.end, edit.replacement) for edit in translated.edits]
    write_bytes(
        unified_diff(flags.stdin_filename, source, edits) if flags.diff else translated.output, sys.stdout
    )
    return result


def _summary(result: Result, flags: Flags) -> list[str]:
    changed = sum(file.changed for file in result.files)
    verb = "Would translate" if flags.diff else "Translated"
    lines = [f"{verb} {changed} of {counted(result.scanned, 'file')}: {tally(result.findings)}."]
    return lines + ([] if result.failures or flags.sources_only else how_to_build(result))
