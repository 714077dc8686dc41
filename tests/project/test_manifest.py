"""Runs recover, take turns, and do not trust a manifest with more than its own folder."""

import json
import os
import resource
import signal
import subprocess
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import pytest

from hipify_dnn import translate_paths
from tests.project.helpers import JOURNAL, MANIFEST, NEW, OLD, contents
from tests.support.cli import start

COUNT = 300


def write_sources(write, times):
    for number in range(COUNT):
        write(f"in/{number % 3}/{number:03}.cpp", OLD * times)


def assert_recovers(cli, write):
    write_sources(write, 1)
    Path("in/0/000.cpp").unlink()
    result = cli("translate", "in", "-o", "out")
    assert result.exit_code == 0, result.stderr
    assert [path.read_text() for path in Path("out").glob("?/*")] == [NEW] * (COUNT - 1)
    assert {path.name for path in Path("out").rglob(".*")} == {MANIFEST}


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
def test_a_stopped_run_is_continued(cli, write, stop, jobs):
    write_sources(write, 100)

    def heed_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = start(
        "translate", "in", "-o", "out", "-j", jobs, start_new_session=True, preexec_fn=heed_interrupts
    )
    while not Path("out/0/003.cpp").exists() and process.poll() is None:
        time.sleep(0.001)
    os.killpg(process.pid, stop)
    assert (process.communicate()[1], process.returncode) == ("", 130 if stop == signal.SIGINT else -stop)
    assert_recovers(cli, write)


def test_a_run_that_filled_the_disk_is_continued(cli, write):
    write_sources(write, 2)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    process = start("translate", "in", "-o", "out", preexec_fn=limit_file_size)
    assert "File too large" in process.communicate()[1] and Path("out/0/000.cpp").exists()
    assert_recovers(cli, write)


def test_the_journal_vouches_only_for_what_was_written(cli, write):
    digest = sha256(b"ours").hexdigest()
    lines = [json.dumps([f"sub/{name}", {"digest": digest, "source": ""}]) for name in ("a.cpp", "b.cpp")]
    write(f"out/{JOURNAL}", "\n".join([lines[1][:20], "[]", "\0\0", *lines, lines[0][:-9]]))
    for name, text in (("a.cpp", "ours"), ("b.cpp", "mine")):
        write(f"in/sub/{name}", OLD)
        write(f"out/sub/{name}", text)
    write("out/sub/.hipify-dnn-0123456789abcdef.tmp", "half")
    [failure] = translate_paths("in", "out").failures
    assert failure.startswith("out/sub/b.cpp: was not written by")
    assert contents("out/sub") == {"out/sub/a.cpp": NEW.encode(), "out/sub/b.cpp": b"mine"}


def test_a_temporary_file_in_the_input_is_not_copied_and_goes_with_the_next_run_in_place(cli, write):
    write("in/a.cpp", OLD)
    leftover = write("in/.hipify-dnn-0123456789abcdef.tmp", "half")
    cli("translate", "in", "-o", "out")
    assert leftover.exists() and not Path("out", leftover.name).exists()
    cli("translate", "in", "--in-place")
    assert not leftover.exists()


def test_a_second_run_into_one_output_waits(cli, write):
    write("a.cpp", OLD)
    write("b.cpp", OLD)
    second = []

    def let_the_second_go_as_far_as_it_can(*_):
        second.append(start("translate", "b.cpp", "-o", "out"))
        with suppress(subprocess.TimeoutExpired):
            second[0].wait(timeout=3)

    assert translate_paths("a.cpp", "out", progress=let_the_second_go_as_far_as_it_can).ok
    assert (second[0].communicate()[1], second[0].returncode) == ("", 0)
    assert list(json.loads(Path("out", MANIFEST).read_text())["files"]) == ["a.cpp", "b.cpp"]


@pytest.mark.parametrize(
    "name", ["../mine", "{here}/mine", ".git/mine", "", ".", "a//b", "\ud800", "a\0", "link/mine"]
)
def test_a_manifest_cannot_have_a_file_removed_that_is_not_the_folders(cli, write, name):
    write("in/a.cpp", OLD)
    files = [write(path, "mine") for path in ("mine", "bridge/.git/mine", "bridge/a/b")]
    Path("bridge/link").symlink_to("..")
    entry = {name.format(here=os.getcwd()): {"digest": sha256(b"mine").hexdigest(), "source": ""}}
    write(f"bridge/{MANIFEST}", json.dumps({"version": 1, "files": entry}))
    assert cli("translate", "in", "--in-place", "--bridge-dir", "bridge").exit_code == 2
    cli("translate", "in", "--in-place", "--bridge-dir", "bridge", "--force")
    assert all(file.exists() for file in files)


@pytest.mark.parametrize("name", [MANIFEST, JOURNAL])
@pytest.mark.parametrize("make", [os.mkfifo, lambda path: os.symlink("../new", path)], ids=["pipe", "link"])
def test_a_manifest_that_is_no_file_is_refused(cli, write, name, make):
    write("in/a.cpp", OLD)
    Path("out").mkdir()
    make(f"out/{name}")
    result = cli("translate", "in", "-o", "out")
    assert result.exit_code == 2 and f"out/{name}: not a regular file" in result.stderr
    assert cli("translate", "in", "-o", "out", "--force").exit_code == 0
    assert not Path("new").exists()
