"""The flags that several commands share, and how they combine with the configuration."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path

import click
from click.core import ParameterSource

from hipify_dnn._cli.config import find_config, read_config, with_values
from hipify_dnn._cli.flags import STDIN, Flags
from hipify_dnn._core.version import DEFAULT_CUDNN_VERSION
from hipify_dnn._reports import FORMATS

_Command = Callable[..., None]
_Decorator = Callable[[_Command], _Command]

# A path that cannot be read is one failure among others, not a reason to stop.
PATH = click.Path(readable=False, path_type=Path)
paths_argument = click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)
)


def _together(*decorators: _Decorator) -> _Decorator:
    return lambda command: reduce(lambda inner, decorate: decorate(inner), reversed(decorators), command)


def _list_option(name: str, metavar: str, help: str) -> _Decorator:
    def split(_: click.Context, __: click.Parameter, values: Sequence[str]) -> list[str]:
        return [part.strip() for value in values for part in value.split(",") if part.strip()]

    return click.option(name, metavar=metavar, multiple=True, callback=split, help=help)


table_options = _together(
    click.option(
        "--mappings", "--mapping", type=PATH, multiple=True, help="A table of your own, laid over ours."
    ),
    click.option("--config", type=PATH, help="Read this configuration, not the nearest one."),
    click.option("--isolated", is_flag=True, help="Read no configuration."),
)
scan_options = _together(
    click.option(
        "--cudnn-version",
        metavar="X.Y",
        help=f"The version that the program's version tests see; {DEFAULT_CUDNN_VERSION} by default.",
    ),
    click.option("--only", type=click.Choice(["cudnn"]), help="Leave the rest of CUDA to another tool."),
    click.option("--plain/--no-plain", help="Write MIOpen calls only, and report each difference."),
    click.option("--annotate/--no-annotate", help="With --plain, leave each difference as a comment."),
    click.option("-p", "--compile-commands", type=PATH, help="Also check types, with this database."),
    _list_option("--select", "CODES", "Report only these codes, code prefixes or names."),
    _list_option("--ignore", "CODES", "Do not report these."),
    _list_option("--exclude", "PATTERNS", "Pass over these files (.gitignore syntax)."),
    _list_option("--extend-exclude", "PATTERNS", "Like --exclude, but adds to the configured patterns."),
    click.option("--force-exclude/--no-force-exclude", help="Apply exclusions to the paths given, too."),
    click.option(
        "--respect-gitignore/--no-respect-gitignore", help="Pass over ignored files, as by default."
    ),
    click.option(
        "-j", "--jobs", type=click.IntRange(min=0), metavar="COUNT", help="Processes; 0 is one per core."
    ),
    table_options,
    click.option("--exit-zero", is_flag=True, help="Exit with 0 even after error findings."),
)
format_options = _together(
    click.option(
        "--output-format", type=click.Choice(FORMATS), help="How to show findings; full by default."
    ),
    click.option("--output-file", type=PATH, help="Write the findings here."),
    click.option("--statistics", is_flag=True, help="Show counts by code in place of the findings."),
)
finding_options = _together(
    format_options, click.option("--stdin-filename", metavar="NAME", help="The name of the file on stdin.")
)
baseline_options = _together(
    click.option("--baseline", type=PATH, help="Report only findings beyond those in this file."),
    click.option("--update-baseline", is_flag=True, help="Accept all present findings into the baseline."),
)


def is_given(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


def configured(paths: Sequence[str], values: Mapping[str, object]) -> Flags:
    """A flag that was given wins over the configuration, but tables and `--extend-exclude` add to it."""
    given = {name: value for name, value in values.items() if is_given(name) and name != "isolated"}
    typed = with_values(Flags(paths=paths), given)
    config = Flags() if values["isolated"] else _configuration(typed)
    flags = with_values(config, given)
    return replace(
        flags,
        paths=paths,
        mappings=[*config.mappings, *typed.mappings],
        exclude=[*flags.exclude, *config.extend_exclude, *typed.extend_exclude],
    )


def _configuration(typed: Flags) -> Flags:
    if typed.config:
        return read_config(typed.config)
    first = typed.stdin_filename if typed.paths[0] == STDIN else typed.paths[0]
    return find_config(Path(first)) or find_config(Path()) or Flags()
