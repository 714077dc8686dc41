"""A report or a baseline replaces no input, and follows no link out of the tree."""

import os
from pathlib import Path

import pytest

from hipify_dnn._reports import FORMATS
from tests.project.helpers import BAD, MANIFEST, OLD, assert_refused
from tests.support.cli import start

COMMANDS = [
    "check . --output-file",
    "translate . --in-place --output-file",
    "translate . -o ../out --force --output-file",
    "report . -o",
    "check . --update-baseline --baseline",
]


@pytest.fixture(autouse=True)
def inside_project(write, monkeypatch):
    write("victim/file", "precious")
    for name, text in {"a.cpp": OLD + BAD, "empty.h": "", "Makefile": "all:\n", "data.json": "[1]"}.items():
        write(f"p/{name}", text)
    monkeypatch.chdir("p")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("name", ["a.cpp", "../p/empty.h", "Makefile", "data.json", "soft", "../hard"])
def test_an_input_is_refused(cli, command, name):
    os.symlink("a.cpp", "soft")
    os.link("a.cpp", "../hard")
    assert_refused(cli, *command.split(), name, naming=name, watched="..")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("flag", "name", "text"),
    [
        ("--config", "own.toml", ""),
        ("--mappings", "own.yaml", "version: 1\n"),
        ("-p", "compile_commands.json", "[]"),
    ],
)
def test_a_file_that_a_flag_names_is_refused(cli, write, command, flag, name, text):
    path = str(write(f"../{name}", text))
    assert_refused(
        cli, *command.split(), path, flag, ".." if flag == "-p" else path, naming=name, watched=".."
    )


def test_the_configuration_and_its_baseline_are_refused(cli, write):
    write("../hipify-dnn.toml", 'baseline = "base.json"')
    for name in ("../hipify-dnn.toml", "../base.json"):
        assert_refused(
            cli, "check", ".", "--update-baseline", "--output-file", name, naming=name, watched=".."
        )


@pytest.mark.parametrize("name", ["data.json", MANIFEST, "a.cpp"])
def test_a_file_of_the_output_is_refused(cli, name):
    for _ in range(2):
        assert cli("translate", ".", "-o", "../out", "--output-file", f"../out/{name}").exit_code == 2
    assert cli("translate", ".", "-o", "../out").exit_code == 1


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("link", "target", "name"),
    [
        ("found.sarif", "../victim/file", "found.sarif"),
        ("found.sarif", "../victim/new", "../p/found.sarif"),
        ("reports", "../victim", "reports/found.sarif"),
    ],
)
def test_a_link_out_of_the_tree_is_refused(cli, command, link, target, name):
    os.symlink(target, link)
    assert_refused(cli, *command.split(), name, naming=link, watched="..")


@pytest.mark.parametrize("baseline", ["../victim/new", "link", "/dev/null"])
def test_a_configured_baseline_stays_in_the_project(cli, write, baseline):
    os.symlink("../victim/new", "link")
    write("hipify-dnn.toml", f'baseline = "{baseline}"')
    assert_refused(cli, "check", ".", "--update-baseline", naming="hipify-dnn.toml", watched="..")


@pytest.mark.parametrize(
    "words",
    [
        *(f"check . --output-format {name} --output-file" for name in FORMATS),
        "check . --statistics --output-file",
        "report . -o",
    ],
)
def test_an_earlier_report_is_replaced(cli, write, words):
    reports = []
    for source in (BAD, "", BAD):
        write("a.cpp", source)
        assert cli(*words.split(), "reports/found.txt").exit_code == bool(source)
        reports.append(Path("reports/found.txt").read_text())
    assert reports[0] == reports[2] != reports[1]


def test_a_link_inside_the_tree_is_kept(cli):
    os.symlink("first.sarif", "latest.sarif")
    assert cli("check", ".", "--output-file", "latest.sarif").exit_code == 1
    assert Path("latest.sarif").is_symlink() and "DNN001" in Path("first.sarif").read_text()


def test_devices_and_streams(cli, write):
    assert cli("check", ".", "--output-file", "/dev/null").exit_code == 1
    assert "DNN001" in start("check", ".", "--output-file", "/dev/stdout").communicate()[0]
    with write("log", "earlier\n").open("a") as log:
        start("check", ".", "--output-file", "/dev/stdout", stdout=log).communicate()
    assert Path("log").read_text().startswith("earlier\na.cpp:2:1: error DNN001")
