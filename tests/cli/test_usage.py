"""How a command line is split, and what a wrong one is told."""

import json
from pathlib import Path

import pytest

from hipify_dnn import __version__
from hipify_dnn._cli import COMMANDS

BAD = "cudnnBackendExecute(h);\n"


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
        (["chek", "."], "no such command: chek; did you mean check?"),
        (["check"], "give PATH..."),
        (["check", ".", "--plan"], "no such option: --plan; did you mean --plain?"),
        (["check", ".", "--stat"], "no such option: --stat"),
        (["check", ".", "-\x1b"], "no such option: -\\x1b"),
        (["check", ".", "--plain=1"], "does not take a value"),
        (["check", ".", "-j"], "requires 1 argument"),
        (["check", ".", "-j", "-1"], "--jobs: expected a whole number, 0 or more, not '-1'"),
        (["check", ".", "-j", "two"], "--jobs: expected a whole number, 0 or more, not 'two'"),
        (["check", ".", "--only", "cuda"], "--only: expected cudnn, not 'cuda'"),
        (["explain", "DNN001", "DNN003"], "give only one SYMBOL_OR_CODE"),
        (["report", "."], "give -o FILE.html"),
    ],
)
def test_a_wrong_command_line_is_explained(cli, words, message):
    result = cli(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr and "--help' for help" in result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_help(cli, command):
    result = cli(command, "-h")
    assert result.exit_code == 0 and result.stdout.startswith(f"Usage: hipify-dnn {command} ")
    assert f"\n  {command} " in cli("--help").stdout


def test_no_command_gives_the_help_as_an_error(cli):
    assert cli() == (2, b"", cli("--help").stdout)


def test_version(cli):
    assert cli("--version") == (0, f"hipify-dnn, version {__version__}\n".encode(), "")
