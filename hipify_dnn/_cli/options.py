"""The flags that several commands share, and how they combine with the configuration."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from hipify_dnn._cli.config import find_config, read_config
from hipify_dnn._cli.parsing import Flags, Parser, Reader
from hipify_dnn._core.settings import Options, Settings
from hipify_dnn._core.version import DEFAULT_CUDNN_VERSION
from hipify_dnn._reports import FORMATS

STDIN = "-"


def add_table_options(parser: Parser) -> None:
    parser.add_value("--mappings --mapping", "PATH", "A table of your own, laid over ours.", _paths, ())
    parser.add_value("--config", "PATH", "Read this configuration, not the nearest one.", last_path)
    parser.add_switch("--isolated", "Read no configuration.")


def add_scan_options(parser: Parser) -> None:
    version = "The version that the program's version tests see; %default by default."
    parser.add_value("--cudnn-version", "X.Y", version, _last, DEFAULT_CUDNN_VERSION)
    parser.add_value("--only", "cudnn", "Leave the rest of CUDA to another tool.", _one_of(["cudnn"]))
    parser.add_toggle("--plain", "Write MIOpen calls only, and report each difference.")
    parser.add_toggle("--annotate", "With --plain, leave each difference as a comment.")
    parser.add_value("-p --compile-commands", "PATH", "Also check types, with this database.", last_path)
    for name, metavar, help in (
        ("--select", "CODES", "Report only these codes, code prefixes or names."),
        ("--ignore", "CODES", "Do not report these."),
        ("--exclude", "PATTERNS", "Pass over these files (.gitignore syntax)."),
        ("--extend-exclude", "PATTERNS", "Like --exclude, but adds to the configured patterns."),
    ):
        parser.add_value(name, metavar, help, _comma_separated, ())
    parser.add_toggle("--force-exclude", "Apply exclusions to the paths given, too.")
    parser.add_toggle("--respect-gitignore", "Pass over ignored files, as by default.", default=True)
    parser.add_value("-j --jobs", "COUNT", "Processes; 0 is one per core.", _count, 0)
    add_table_options(parser)
    parser.add_switch("--exit-zero", "Exit with 0 even after error findings.")


def add_finding_options(parser: Parser) -> None:
    parser.add_value("--output-format", "FORMAT", f"One of {', '.join(FORMATS)}.", _one_of(FORMATS), "full")
    parser.add_value("--output-file", "PATH", "Write the findings here.", last_path)
    parser.add_switch("--statistics", "Show counts by code in place of the findings.")
    parser.add_value("--stdin-filename", "NAME", "The name of the file on stdin.", _last, "<stdin>")


def _last(values: list[str]) -> str:
    return values[-1]


def last_path(values: list[str]) -> Path:
    return Path(values[-1])


def _paths(values: list[str]) -> list[Path]:
    return [Path(value) for value in values]


def _comma_separated(values: list[str]) -> list[str]:
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def _count(values: list[str]) -> int:
    with suppress(ValueError):
        if (count := int(values[-1])) >= 0:
            return count
    raise ValueError("a whole number, 0 or more")


def _one_of(choices: Sequence[str]) -> Reader:
    def read(values: list[str]) -> str:
        if values[-1] not in choices:
            raise ValueError(" or ".join(choices))
        return values[-1]

    return read


def configured(defaults: Flags, given: Flags, paths: Sequence[str]) -> Flags:
    """A flag that was given wins over the configuration."""
    flags = defaults | given | {"paths": paths}
    config = _configuration(flags)
    merged = flags | {key: value for key, value in config.items() if key in defaults and key not in given}
    merged["mappings"] = [*config.get("mappings", ()), *flags["mappings"]]
    if "exclude" in flags:
        merged["exclude"] = [*merged["exclude"], *config.get("extend_exclude", ()), *flags["extend_exclude"]]
    return merged


def _configuration(flags: Flags) -> Flags:
    if flags["isolated"]:
        return {}
    if flags["config"]:
        return read_config(flags["config"])
    first = flags["paths"][0]
    near_input = find_config(Path(flags.get("stdin_filename", ".") if first == STDIN else first))
    return near_input or find_config(Path())


def library_options(flags: Flags) -> Options:
    return cast(Options, {name: flags[name] for name in Settings._fields if name in flags})


def settings_of(flags: Flags) -> Settings:
    return Settings.checked(library_options(flags))
