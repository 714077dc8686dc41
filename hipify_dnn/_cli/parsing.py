"""Splits a command line. click would add 10 ms to a run, and argparse refuses a value as in `-o -out`."""

import os
import sys
from collections.abc import Callable, Sequence
from optparse import SUPPRESS_HELP, HelpFormatter, OptionParser, Values
from typing import Any, NoReturn

from hipify_dnn._cli.console import write_bytes
from hipify_dnn._core.errors import HipifyError, with_suggestion

Flags = dict[str, Any]
Reader = Callable[[list[str]], object]
"""Gets every value that was given for an option. Its ValueError says what it expected."""


class UsageError(HipifyError):
    """The command line itself is wrong."""


class Parser(OptionParser):
    def __init__(self, command: str, operands: str, description: str) -> None:
        usage = f"%prog [OPTIONS] {operands}"
        super().__init__(usage, prog=command, description=description, add_help_option=False)
        self._operands = operands
        self._readers: dict[str, tuple[str, Reader]] = {}
        self.add_answer("-h --help", "Show this message and exit.", self.format_help)

    def add_switch(self, name: str, help: str) -> None:
        self.add_option(name, action="store_true", default=False, help=help)

    def add_toggle(self, name: str, help: str, default: bool = False) -> None:
        """It has an opposite, so that a configured value can be overridden."""
        opposite = name.replace("--", "--no-")
        help = f"{help} Undone by {opposite}."
        option = self.add_option(name, action="store_true", default=default, help=help)
        self.add_option(opposite, action="store_false", dest=option.dest, help=SUPPRESS_HELP)

    def add_value(self, names: str, metavar: str, help: str, read: Reader, default: object = None) -> None:
        option = self.add_option(*names.split(), action="append", metavar=metavar, default=default, help=help)
        self._readers[str(option.dest)] = option.get_opt_string(), read

    def add_answer(self, names: str, help: str, answer: Callable[[], str]) -> None:
        """A flag that prints something and ends the program."""

        def print_answer(*_: object) -> None:
            write_bytes(os.fsencode(answer().rstrip("\n") + "\n"), sys.stdout)
            sys.exit(0)

        self.add_option(*names.split(), action="callback", callback=print_answer, help=help)

    def read(self, words: Sequence[str]) -> tuple[Flags, list[str]]:
        """The flags that were given, without the defaults, and the operands."""
        values, operands = self.parse_args(list(words), Values())
        given = vars(values)
        for key, (name, read) in self._readers.items():
            try:
                if key in given:
                    given[key] = read(given[key])
            except ValueError as error:
                raise UsageError(f"{name}: expected {error}, not {given[key][-1]!r}") from error
        if not operands:
            raise UsageError(f"give {self._operands}")
        if len(operands) > 1 and not self._operands.endswith("..."):
            raise UsageError(f"give only one {self._operands}")
        return given, operands

    def format_description(self, formatter: HelpFormatter | None) -> str:
        return f"{self.description}\n"

    def error(self, msg: str) -> NoReturn:
        raise UsageError(msg)

    def _match_long_opt(self, opt: str) -> str:
        """optparse would take an abbreviation, which a new flag could break."""
        if not self.has_option(opt):
            names = (option.get_opt_string() for option in self.option_list)
            raise UsageError(with_suggestion(f"no such option: {opt}", opt, names))
        return opt
