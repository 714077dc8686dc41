"""The command line: a thin layer over the library."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from hipify_dnn import HipifyError, __version__
from hipify_dnn._cli.check import check
from hipify_dnn._cli.console import write_bytes
from hipify_dnn._cli.ending import FAILURE, INTERRUPTED, print_failures
from hipify_dnn._cli.explain import explain
from hipify_dnn._cli.report import report
from hipify_dnn._cli.toolchain import toolchain
from hipify_dnn._cli.translate import translate
from hipify_dnn._cli.verify import verify
from hipify_dnn._reports.text import printable

_NAME = "hipify-dnn"


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exit_statuses():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_statuses():
            return super().invoke(ctx)


@contextmanager
def _exit_statuses() -> Iterator[None]:
    """click or Python would exit with 1 after these errors, which here means error findings."""
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        raise click.UsageError(printable(error.format_message()), error.ctx) from error
    except HipifyError as error:
        print_failures([str(error)])
        sys.exit(FAILURE)
    except MemoryError:
        # Anything more would need memory.
        os.write(2, b"hipify-dnn: error: not enough memory\n")
        sys.exit(FAILURE)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python flushes stdout at exit, which would fail again.
        if error.filename is None:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print_failures([f"{error.filename or 'standard output'}: {error.strerror}"])
        sys.exit(FAILURE)


def _show_cmake_dir(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given and not context.resilient_parsing:
        write_bytes(os.fsencode(Path(__file__).absolute().parent.parent / "cmake") + b"\n", sys.stdout)
        context.exit()


@click.group(
    cls=_Commands,
    commands=[check, explain, report, toolchain, translate, verify],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(__version__, prog_name=_NAME)
@click.option(
    "--cmake-dir",
    is_flag=True,
    expose_value=False,
    callback=_show_cmake_dir,
    help="Show the folder for CMake's find_package(HipifyDnn) and exit.",
)
def commands() -> None:
    """Port C, C++ and CUDA sources from cuDNN to MIOpen.

    Exit status: 0 nothing needs a person, 1 error findings, 2 bad usage or a file that could not be read or
    written.
    """


def main(words: Sequence[str]) -> None:
    commands.main(words, prog_name=_NAME, color=False if os.environ.get("NO_COLOR") else None)
