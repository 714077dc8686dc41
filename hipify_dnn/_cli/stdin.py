"""The path `-`."""

import sys

from hipify_dnn import FileResult, Result, SourceResult, translate_source
from hipify_dnn._cli.flags import Flags
from hipify_dnn._core.files import naming_failures
from hipify_dnn._core.limits import MAX_FILE_BYTES


def translate_stdin(flags: Flags) -> tuple[bytes, SourceResult[bytes], Result]:
    name = flags.stdin_filename
    with naming_failures(name):
        source = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    translated = translate_source(source, name, **flags.library_options)
    file = FileResult(name, translated.output != source, translated.uses)
    return source, translated, Result((file,), translated.findings, failures=(), scanned=1)
