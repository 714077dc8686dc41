"""The flags that several commands share, and how they combine with the configuration."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import click
from click.core import ParameterSource

from hipify_dnn._cli.config import find_config, read_config
from hipify_dnn._reports import FORMATS
from hipify_dnn._settings import Options, Settings
from hipify_dnn._version import DEFAULT_CUDNN_VERSION

Command = TypeVar("Command", bound=Callable[..., Any])
Flags = dict[str, Any]

STDIN = "-"
PATH = click.Path(path_type=Path, readable=False)


def _all_of(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _list_option(name: str, metavar: str, help: str) -> Callable[[Any], Any]:
    def split(context: click.Context, parameter: click.Parameter, values: Sequence[str]) -> list[str]:
        return [part.strip() for value in values for part in value.split(",") if part.strip()]

    return click.option(name, metavar=metavar, multiple=True, callback=split, help=help)


table_options = _all_of(
    click.option(
        "--mappings", "--mapping", type=PATH, multiple=True, help="A table of your own, laid over ours."
    ),
    click.option("--config", type=PATH, help="Read this configuration, not the nearest one."),
    click.option("--isolated", is_flag=True, help="Read no configuration."),
)

scan_options = _all_of(
    click.argument("paths", nargs=-1, required=True, metavar="PATH..."),
    click.option(
        "--cudnn-version",
        default=DEFAULT_CUDNN_VERSION,
        show_default=True,
        metavar="X.Y",
        help="The version that the program's version tests see.",
    ),
    click.option("--only", type=click.Choice(["cudnn"]), help="Leave the rest of CUDA to another tool."),
    click.option("--plain/--no-plain", help="Write MIOpen calls only, and report each difference."),
    click.option("--annotate/--no-annotate", help="With --plain, leave each difference as a comment."),
    click.option(
        "--compile-commands", "-p", type=PATH, help="Also check types, with this compilation database."
    ),
    _list_option("--select", "CODES", "Report only these codes, code prefixes or names."),
    _list_option("--ignore", "CODES", "Do not report these."),
    _list_option("--exclude", "PATTERNS", "Pass over these files (.gitignore syntax)."),
    _list_option("--extend-exclude", "PATTERNS", "Like --exclude, but adds to the configured patterns."),
    click.option("--force-exclude/--no-force-exclude", help="Apply exclusions to the paths given, too."),
    click.option("--respect-gitignore/--no-respect-gitignore", default=True, help="Pass over ignored files."),
    click.option("-j", "--jobs", type=click.IntRange(min=0), default=0, help="Processes; 0 is one per core."),
    table_options,
)

exit_zero_option = click.option("--exit-zero", is_flag=True, help="Exit with 0 even after error findings.")

finding_options = _all_of(
    click.option("--output-format", type=click.Choice(FORMATS), default="full", show_default=True),
    click.option("--output-file", type=PATH, help="Write the findings here."),
    click.option("--statistics", is_flag=True, help="Show counts by code in place of the findings."),
    exit_zero_option,
    click.option(
        "--stdin-filename", metavar="NAME", default="<stdin>", help="The name of the file on stdin."
    ),
)


def configured(flags: Flags) -> Flags:
    """A flag that was given wins over the configuration."""
    context = click.get_current_context()
    config = _configuration(flags)
    merged = flags | {
        key: value
        for key, value in config.items()
        if key in flags and context.get_parameter_source(key) is ParameterSource.DEFAULT
    }
    merged["mappings"] = [*config.get("mappings", ()), *flags["mappings"]]
    if "exclude" in flags:
        merged["exclude"] = [*merged["exclude"], *config.get("extend_exclude", ()), *flags["extend_exclude"]]
    return merged


def _configuration(flags: Flags) -> Flags:
    if flags["isolated"]:
        return {}
    if flags["config"]:
        return read_config(flags["config"])
    first = flags.get("paths", ["."])[0]
    near_input = find_config(Path(flags.get("stdin_filename", ".") if first == STDIN else first))
    return near_input or find_config(Path())


def library_options(flags: Flags) -> Options:
    return cast(Options, {name: flags[name] for name in Settings._fields if name in flags})


def settings_of(flags: Flags) -> Settings:
    return Settings.checked(library_options(flags))
