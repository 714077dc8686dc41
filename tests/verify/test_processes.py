import os
import signal
import time
from pathlib import Path

import pytest

from hipify_dnn._verify import processes
from hipify_dnn._verify.processes import run_shell
from tests.support.cli import start

# `timeout` puts its command into a process group of its own.
STRAY = """timeout 60 sh -c 'echo $$ > {0}.new; mv {0}.new {0}; exec sleep 60' &
until [ -e {0} ]; do sleep 0.01; done"""


def is_running(pid_file):
    stat = Path("/proc", pid_file.read_text().strip(), "stat")
    return stat.exists() and ") Z " not in stat.read_text()


def test_both_streams_and_the_status_are_kept(tmp_path):
    command = "echo first >&2; echo both | tee /dev/stderr; kill -SEGV $$"
    ending = run_shell(command, tmp_path, os.environ, 60, tmp_path / "log")
    assert (ending.output, ending.errors) == (b"both\n", b"first\nboth\n")
    assert ending.described == "status 139 (SIGSEGV)"


def test_endless_output_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(processes, "_MAX_MEGABYTES", 1)
    assert run_shell("yes", tmp_path, os.environ, 60, tmp_path / "log")[:2] == (None, "1 MB of output")


@pytest.mark.parametrize(("last", "seconds", "status"), [("wait", 2, None), ("true", 60, 0)])
def test_nothing_outlives_a_command(tmp_path, last, seconds, status):
    ending = run_shell(f"{STRAY.format('pid')}; {last}", tmp_path, os.environ, seconds, tmp_path / "log")
    assert ending.status == status
    assert not is_running(tmp_path / "pid")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_nothing_outlives_an_interrupted_verification(project, tmp_path, number):
    pid = tmp_path / "pid"
    words = ["verify", project({"a.c": ""}), "--build", f"{STRAY.format(pid)}; wait"]
    # A shell starts a background job with Ctrl-C ignored.
    with start(*words, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        while not pid.exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        assert process.communicate() == ("", "")
    assert process.returncode == 130
    assert not is_running(pid)
