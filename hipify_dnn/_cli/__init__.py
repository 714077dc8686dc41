"""The command line: a thin layer over the library."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from hipify_dnn import __version__
from hipify_dnn._cli.ending import FAILURE, print_failures
from hipify_dnn._errors import HipifyError

_COMMANDS = ("check", "explain", "report", "translate")
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Each is in the module of its name, loaded only when asked for."""
        # click suggests the nearest of the commands that it has.
        for name in [cmd_name] if cmd_name in _COMMANDS else _COMMANDS:
            self.add_command(getattr(import_module(f"{__name__}.{name}"), name))
        return self.commands.get(cmd_name)

    def make_context(self, *arguments: Any, **options: Any) -> click.Context:
        with _own_exit_statuses():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: click.Context) -> Any:
        with _own_exit_statuses():
            return super().invoke(ctx)


@contextmanager
def _own_exit_statuses() -> Iterator[None]:
    """click would exit with 1 after these, which here means error findings."""
    try:
        yield
    except HipifyError as error:
        print_failures([str(error)])
        sys.exit(FAILURE)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Python flushes stdout at exit, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print_failures([f"{error.filename or 'standard output'}: {error.strerror}"])
        sys.exit(FAILURE)


def _print_cmake_dir(context: click.Context, _: click.Parameter, is_given: bool) -> None:
    if is_given:
        click.echo(os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "cmake"))
        context.exit()


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="hipify-dnn")
@click.option(
    "--cmake-dir",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_cmake_dir,
    help="Show the folder for CMake's find_package(HipifyDnn) and exit.",
)
def main() -> None:
    """Port C, C++ and CUDA sources from cuDNN to MIOpen.

    Exit status: 0 nothing needs a person, 1 error findings, 2 bad usage or a file that could not be read or
    written.
    """
