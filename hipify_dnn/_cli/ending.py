"""How a scan ends: findings, failures, a summary and the exit status."""

import sys
from collections.abc import Iterable, Sequence
from typing import NoReturn, TextIO

from hipify_dnn._cli.console import write_bytes, write_lines
from hipify_dnn._cli.parsing import Flags
from hipify_dnn._core.files import write_if_changed
from hipify_dnn._core.results import Result
from hipify_dnn._reports import TEXT_FORMATS, render_for_machines, text
from hipify_dnn._reports.styles import unstyled

CLEAN, ERROR_FINDINGS, FAILURE = 0, 1, 2


def print_failures(failures: Sequence[str]) -> None:
    write_lines((f"hipify-dnn: error: {text.printable(failure)}" for failure in failures), sys.stderr)


def finish(result: Result, flags: Flags, summary: Sequence[str], stream: TextIO) -> NoReturn:
    is_for_people = flags["output_format"] in TEXT_FORMATS
    lines: Iterable[str] = ()
    if is_for_people:
        layout = text.concise if flags["output_format"] == "concise" else text.full
        lines = (text.statistics if flags["statistics"] else layout)(result.findings)
    if flags["output_file"] or not is_for_people:
        report = "".join(f"{unstyled(line)}\n" for line in lines)
        report = report if is_for_people else render_for_machines(result, flags["output_format"])
        data = report.encode(errors="backslashreplace")
        if flags["output_file"]:
            write_if_changed(flags["output_file"], data)
        else:
            write_bytes(data, stream)
    else:
        write_lines(lines, stream)
    print_failures(result.failures)
    write_lines(summary, stream if is_for_people and not flags["output_file"] else sys.stderr)
    sys.exit(exit_status(result, flags["exit_zero"]))


def exit_status(result: Result, exit_zero: bool) -> int:
    if result.failures:
        return FAILURE
    return CLEAN if result.ok or exit_zero else ERROR_FINDINGS
