"""Standard streams that are closed, full or a terminal."""

import os
import pty
import sys
from pathlib import Path

import pytest

from hipify_dnn._cli import console
from tests.support.cli import start

OLD = "cudnnHandle_t h;\n"


@pytest.fixture(autouse=True)
def folder(cli):
    Path("src").mkdir()


@pytest.mark.parametrize("command", [["check"], ["translate", "--diff"]], ids=str)
def test_a_closed_pipe_ends_the_run_quietly(command):
    Path("src/a.c").write_text("cudnnMakeFusedOpsPlan((cudnnHandle_t)d);\n" * 5000)
    process = start(*command, "src")
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 2)


@pytest.mark.parametrize("arguments", [["translate", "src", "--diff"], ["--help"]], ids=str)
def test_a_full_output_device_is_reported(arguments):
    Path("src/a.c").write_text(OLD)
    with open("/dev/full", "w") as full:
        process = start(*arguments, stdout=full)
    assert process.communicate()[1] == "hipify-dnn: error: standard output: No space left on device\n"
    assert process.returncode == 2


@pytest.mark.parametrize(
    ("stream", "path", "status", "message"),
    [
        (0, "-", 2, "hipify-dnn: error: <stdin>: Bad file descriptor\n"),
        (1, "src", 2, "hipify-dnn: error: standard output: Bad file descriptor\n"),
        (2, "src", 0, ""),
    ],
    ids=["stdin", "stdout", "stderr"],
)
def test_a_closed_stream_is_not_taken_for_findings(stream, path, status, message):
    Path("src/a.c").write_text(OLD)
    process = start("translate", path, "--diff", preexec_fn=lambda: os.close(stream))
    assert (process.communicate()[1], process.returncode) == (message, status)


def test_a_name_that_the_stream_cannot_encode_is_escaped(monkeypatch):
    Path("src/\u00e9.c").write_text("cudnnMakeFusedOpsPlan(d);")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert start("check", "src").communicate()[0].startswith("src/\\xe9.c:1:1: error")


def test_progress_shows_only_on_a_terminal(monkeypatch, capfd):
    monkeypatch.setattr(console, "_QUIET_SECONDS", -1)
    with console.progress_bar() as progress:
        progress(1, 2)
    assert capfd.readouterr().err == ""
    reader, terminal = pty.openpty()
    with open(terminal, "w") as stream:
        monkeypatch.setattr(sys, "stderr", stream)
        with console.progress_bar() as progress:
            progress(1, 2)
        shown = b""
        while b"\n" not in shown:
            shown += os.read(reader, 4096)
    assert b"1/2" in shown
