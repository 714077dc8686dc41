"""The command line: a thin layer over the library."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from hipify_dnn import __version__
from hipify_dnn._cli.console import write_lines
from hipify_dnn._cli.ending import CLEAN, FAILURE, print_failures
from hipify_dnn._cli.parsing import Parser, UsageError
from hipify_dnn._core.errors import HipifyError, with_suggestion

COMMANDS = ("check", "explain", "report", "translate")
"""Each is the module of its name, with a `parser` and a `main`, and is loaded only when asked for."""
_DESCRIPTION = """\
Port C, C++ and CUDA sources from cuDNN to MIOpen.

Commands:
  check      Report what cannot be ported, and write nothing.
  explain    Show what becomes of a symbol, or what a finding's code means.
  report     Write an HTML page that shows how much work a port is.
  translate  Port files and folders.

Exit status: 0 nothing needs a person, 1 error findings, 2 bad usage or a file
that could not be read or written."""
_INTERRUPTED = 130


def main(words: Sequence[str]) -> NoReturn:
    """Python would exit with 1 after these errors, which here means error findings."""
    try:
        _run_command(words)
        sys.exit(CLEAN)
    except HipifyError as error:
        print_failures([str(error)])
        sys.exit(FAILURE)
    except MemoryError:
        # Anything more would need memory.
        os.write(2, b"hipify-dnn: error: not enough memory\n")
        sys.exit(FAILURE)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python flushes stdout at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print_failures([f"{error.filename or 'standard output'}: {error.strerror}"])
        sys.exit(FAILURE)


def _run_command(words: Sequence[str]) -> None:
    parser = _parser()
    if not words:
        write_lines(parser.format_help().splitlines(), sys.stderr)
        sys.exit(FAILURE)
    try:
        name, *rest = parser.read(words)[1]
        if name not in COMMANDS:
            raise UsageError(with_suggestion(f"no such command: {name}", name, COMMANDS))
        command = import_module(f"{__name__}.{name}")
        parser = command.parser()
        command.main(parser.defaults, *parser.read(rest))
    except UsageError as error:
        print_failures([str(error)])
        write_lines([f"Try '{parser.prog} --help' for help."], sys.stderr)
        sys.exit(FAILURE)


def _parser() -> Parser:
    parser = Parser("hipify-dnn", "COMMAND...", _DESCRIPTION)
    parser.disable_interspersed_args()
    parser.add_answer("--version", "Show the version and exit.", lambda: f"hipify-dnn, version {__version__}")
    parser.add_answer(
        "--cmake-dir", "Show the folder for CMake's find_package(HipifyDnn) and exit.", _cmake_dir
    )
    return parser


def _cmake_dir() -> str:
    return os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "cmake")
