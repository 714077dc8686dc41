"""How a command line is split, and what a wrong one is told."""

import json
from pathlib import Path

import pytest

from hipify_dnn import __version__
from hipify_dnn._cli import commands

BAD = "cudnnFusedOpsExecute(h);\n"


@pytest.mark.parametrize(
    "words",
    [
        ["a.c", "b.c", "-o", "-out"],
        ["a.c", "--output", "-out", "b.c"],
        ["--output=-out", "a.c", "-j2", "b.c"],
        ["-o-out", "--", "a.c", "b.c"],
        ["-o", "other", "a.c", "b.c", "-o", "-out"],
    ],
    ids=" ".join,
)
def test_options_may_stand_anywhere_and_take_any_value(cli, write, words):
    write("a.c", "")
    write("b.c", "")
    assert cli("translate", *words).exit_code == 0
    assert sorted(map(str, Path().glob("*/*.c"))) == ["-out/a.c", "-out/b.c"]


def test_after_two_dashes_all_words_are_paths(cli, write):
    write("--exit-zero", BAD)
    result = cli("check", "--output-format", "json", "--", "--exit-zero")
    assert (result.exit_code, json.loads(result.stdout)["findings"][0]["path"]) == (1, "--exit-zero")


def test_lists_add_up(cli, write):
    for name in "abcd":
        write(f"{name}.c", BAD)
    assert "Checked 1 file" in cli("check", ".", "--exclude", "a.c, b.c", "--exclude", "c.c").stdout


def test_a_flag_that_restates_the_default_still_overrides_the_configuration(cli, write):
    write("hipify-dnn.toml", 'plain = true\noutput-format = "json"\n')
    assert "miopenDestroy(" in cli("translate", "-", stdin="cudnnDestroy(h);").stdout
    result = cli("translate", "-", "--no-plain", "--output-format", "full", stdin="cudnnDestroy(h);")
    assert "hipifyDnnDestroy(" in result.stdout and result.stderr == ""


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["chek", "."], "No such command 'chek'"),
        (["check"], "Missing argument 'PATH...'"),
        (["check", ".", "--plan"], "'--plain'"),
        (["check", ".", "--stat"], "No such option"),
        (["check", ".", "-\x1b"], "-\\x1b"),
        (["check", ".", "--plain=1"], "does not take a value"),
        (["check", ".", "-j", "-1"], "-1 is not in the range"),
        (["check", ".", "-j", "two"], "'two' is not a valid integer"),
        (["check", ".", "--only", "cuda"], "'cuda' is not 'cudnn'"),
        (["explain", "DNN001", "\x07"], "unexpected extra argument (\\x07)"),
        (["report", "."], "Missing option '-o'"),
    ],
)
def test_a_wrong_command_line_is_explained(cli, words, message):
    result = cli(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize("command", commands.commands)
def test_help(cli, command):
    result = cli(command, "-h")
    assert result.exit_code == 0 and result.stdout.startswith(f"Usage: hipify-dnn {command} ")
    assert f"\n  {command} " in cli("--help").stdout


def test_no_command_gives_the_help_as_an_error(cli):
    assert cli() == (2, b"", cli("--help").stdout)


def test_version(cli):
    assert cli("--version") == (0, f"hipify-dnn, version {__version__}\n".encode(), "")


SCAN_FLAGS = """-h --help --cudnn-version --only --plain --no-plain --annotate --no-annotate
    -p --compile-commands
    --select --ignore --exclude --extend-exclude --force-exclude --no-force-exclude --respect-gitignore
    --no-respect-gitignore -j --jobs --mappings --mapping --config --isolated --exit-zero"""
FINDING_FLAGS = "--output-format --output-file --statistics --stdin-filename"


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ([], "-h --help --version --cmake-dir"),
        (["explain"], "--mappings --mapping --config --isolated"),
        (["report"], f"{SCAN_FLAGS} -o --output"),
        (["check"], f"{SCAN_FLAGS} {FINDING_FLAGS} --baseline --update-baseline"),
        (["translate"], f"{SCAN_FLAGS} {FINDING_FLAGS} -o --output --in-place --diff --bridge-dir --force"),
        (["translate"], "--sources-only"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) and value else "",
)
def test_the_flags_of_the_first_release_stay(cli, command, flags):
    assert set(flags.split()) <= set(cli(*command, "--help").stdout.replace(",", " ").split())


def test_cmake_dir(cli):
    assert Path(cli("--cmake-dir").stdout.strip(), "HipifyDnnConfig.cmake").is_file()


def test_shell_completion(cli, monkeypatch):
    monkeypatch.setenv("_HIPIFY_DNN_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "hipify-dnn check --output-format gi")
    monkeypatch.setenv("COMP_CWORD", "3")
    assert cli().stdout.split() == ["plain,github", "plain,gitlab"]
