"""How a scan ends: findings, failures, a summary and the exit status."""

import sys
from collections.abc import Iterable, Sequence
from typing import NoReturn, TextIO

import click

from hipify_dnn import Result
from hipify_dnn._cli.console import write_bytes, write_lines
from hipify_dnn._cli.flags import Flags
from hipify_dnn._reports import MACHINE_FORMATS, text

CLEAN, ERROR_FINDINGS, FAILURE, INTERRUPTED = 0, 1, 2, 130


def print_failures(failures: Sequence[str]) -> None:
    write_lines((f"hipify-dnn: error: {text.printable(failure)}" for failure in failures), sys.stderr)


def finish(result: Result, flags: Flags, summary: Sequence[str], stream: TextIO) -> NoReturn:
    show(result, flags, summary, stream)
    sys.exit(exit_status(result, flags))


def show(result: Result, flags: Flags, summary: Sequence[str], stream: TextIO) -> None:
    shows_text = flags.output_format not in MACHINE_FORMATS and not flags.output_file
    if shows_text:
        write_lines(_lines(result, flags), stream)
    elif flags.output_file:
        flags.saver.save_report(flags.output_file, _report(result, flags))
    else:
        write_bytes(_report(result, flags), stream)
    print_failures(result.failures)
    write_lines(map(text.printable, result.notices), sys.stderr)
    write_lines(summary, stream if shows_text else sys.stderr)


def exit_status(result: Result, flags: Flags) -> int:
    if result.failures:
        return FAILURE
    return CLEAN if result.ok or flags.exit_zero else ERROR_FINDINGS


def _lines(result: Result, flags: Flags) -> Iterable[str]:
    layout = text.concise if flags.output_format == "concise" else text.full
    return (text.statistics if flags.statistics else layout)(result.findings)


def _report(result: Result, flags: Flags) -> bytes:
    if flags.output_format in MACHINE_FORMATS:
        report = MACHINE_FORMATS[flags.output_format](result)
    else:
        report = "".join(f"{click.unstyle(line)}\n" for line in _lines(result, flags))
    return report.encode(errors="backslashreplace")
