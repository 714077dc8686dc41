"""The path `-`."""

import sys

import hipify_dnn
from hipify_dnn._cli.options import STDIN, library_options
from hipify_dnn._cli.parsing import Flags, UsageError
from hipify_dnn._core.files import naming_failures
from hipify_dnn._core.limits import MAX_FILE_BYTES
from hipify_dnn._core.results import FileResult, Result, SourceResult


def reads_stdin(flags: Flags) -> bool:
    if STDIN in flags["paths"] and len(flags["paths"]) > 1:
        raise UsageError("'-' cannot be combined with other paths.")
    return STDIN in flags["paths"]


def translate_stdin(flags: Flags) -> tuple[bytes, SourceResult[bytes], Result]:
    name = flags["stdin_filename"]
    with naming_failures(name):
        source = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    translated = hipify_dnn.translate_source(source, name, **library_options(flags))
    file = FileResult(name, translated.output != source, translated.uses)
    return source, translated, Result((file,), translated.findings, failures=(), scanned=1)
