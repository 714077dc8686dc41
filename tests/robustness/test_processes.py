"""Work that is spread over processes."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from hipify_dnn import HipifyError, check_paths
from hipify_dnn._project import pool
from hipify_dnn._project.forks import Forks
from tests.support.programs import PROJECT


def results(task, count=20, processes=3):
    with closing(Forks(task, count, processes)) as forks:
        return list(forks)


def test_answers_come_in_order_whatever_their_size_and_speed():
    def task(number):
        time.sleep(0.02 if number % 7 == 0 else 0)
        return os.getpid(), bytes([number]) * (300_000 if number % 2 else 0)

    processes, answers = zip(*results(task), strict=True)
    assert answers == tuple(bytes([n]) * (300_000 if n % 2 else 0) for n in range(20))
    assert len(set(processes)) > 1
    for process in set(processes) - {os.getpid()}:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)


def test_an_error_in_a_task_is_raised_in_the_caller():
    with pytest.raises(ZeroDivisionError):
        results(lambda number: 1 // (number - 5))


def test_a_killed_worker_ends_the_run_before_the_rest_is_done():
    caller, done = os.getpid(), []

    def task(number):
        if os.getpid() != caller:
            os.kill(os.getpid(), signal.SIGKILL)
        time.sleep(0.05)
        done.append(number)

    with pytest.raises(HipifyError, match="a worker process was killed"):
        results(task, count=1000)
    assert len(done) < 500


def test_workers_end_with_their_parent_and_remove_what_they_were_writing(tmp_path):
    program = """
import os, sys, time
from hipify_dnn._core.files import replace_by
from hipify_dnn._project.forks import Forks

def create(path):
    open(path, "w").close()
    os.write(1, b"!")
    time.sleep(10)

Forks(lambda number: replace_by(f"{sys.argv[1]}/{number}", create), 2, 3)
time.sleep(10)
"""
    with subprocess.Popen(
        [sys.executable, "-c", program, tmp_path], cwd=PROJECT, stdout=subprocess.PIPE
    ) as run:
        assert run.stdout.read(2) == b"!!"
        run.kill()
        # The pipe is open for as long as a worker lives.
        assert run.stdout.read() == b""
    assert not any(tmp_path.iterdir())


def test_ctrl_c_while_workers_start_leaves_none_behind(monkeypatch):
    real_fork, started = os.fork, []

    def fork():
        started.append(real_fork())
        signal.raise_signal(signal.SIGINT)
        return started[-1]

    monkeypatch.setattr(os, "fork", fork)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            results(lambda number: time.sleep(10))
    finally:
        signal.signal(signal.SIGINT, handler)
    assert started
    for process in started:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)


@pytest.mark.parametrize("forks", [0, 1])
def test_all_the_work_is_done_if_no_more_processes_can_start(monkeypatch, forks):
    allowed = [os.fork] * forks

    def fork():
        if not allowed:
            raise BlockingIOError
        return allowed.pop()()

    monkeypatch.setattr(os, "fork", fork)
    assert results(lambda number: -number) == [-number for number in range(20)]


@pytest.mark.parametrize("count", [1, 100, 16_001, 5_000_000])
def test_batches_hold_every_item_once_and_fit_the_smallest_pipe(count):
    batches = list(pool._batches(range(count)))
    assert [batch.start for batch in batches] + [count] == [0] + [batch.stop for batch in batches]
    assert len(batches) <= 2048


def test_a_program_with_threads_gets_the_same_result_from_fresh_processes(tmp_path, monkeypatch):
    for number in range(60):
        Path(tmp_path, f"{number}.cpp").write_text(f"cudnnBackendExecute(h{number});\n")
    alone = check_paths(tmp_path)
    assert len(alone.findings) == 60
    monkeypatch.setattr(os, "fork", None)
    done = threading.Event()
    threading.Thread(target=done.wait, daemon=True).start()
    try:
        assert check_paths(tmp_path, jobs=2) == alone
    finally:
        done.set()
