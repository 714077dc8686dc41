"""Work that is spread over processes."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import weakref
from pathlib import Path

import pytest

from hipify_dnn import HipifyError, check_paths, translate_paths
from hipify_dnn._project import survey, worker
from hipify_dnn._translate import unit
from tests.support.programs import PROJECT

COUNT = 80


@pytest.fixture(autouse=True)
def sources(write, monkeypatch):
    for number in range(COUNT):
        write(f"in/{number:02}.cpp", f"cudnnFusedOpsExecute(h{number});\n")
    # The test runner may have threads, which would rule out the fork that carries a patch to the workers.
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    yield
    assert multiprocessing.active_children() == []


def test_other_processes_do_the_work_and_the_order_stays(monkeypatch):
    def read_bytes(path):
        return f"cudnnFusedOpsExecute({os.getpid()});".encode()

    monkeypatch.setattr(worker, "read_bytes", read_bytes)
    findings = check_paths("in", jobs=3).findings
    assert [finding.path for finding in findings] == [f"in/{number:02}.cpp" for number in range(COUNT)]
    assert not any(f"({os.getpid()})" in finding.excerpt for finding in findings)


@pytest.mark.parametrize("threads", [1, 2])
def test_other_processes_survey_the_headers(write, monkeypatch, threads):
    write("in/op.h", "typedef cublasOperation_t Op;\n")
    write("in/both.h", '#include "op.h"\n')
    write("in/user.cpp", '#include "both.h"\nOp op = (Op)1;\n')
    monkeypatch.setattr(survey, "_FILES_WORTH_A_PROCESS", 1)
    monkeypatch.setattr(threading, "active_count", lambda: threads)
    findings = check_paths(["in/op.h", "in/both.h", "in/user.cpp"], jobs=2).findings
    assert [(finding.path, finding.code) for finding in findings] == [("in/user.cpp", "CUDA007")]


@pytest.mark.parametrize("plain", [False, True])
def test_the_tokens_of_a_file_are_freed_before_the_next_is_read(monkeypatch, plain):
    alive, counts, real_lex = weakref.WeakSet(), [], unit.lex

    def lex(data):
        alive.add(tokens := real_lex(data))
        counts.append(len(alive))
        return tokens

    monkeypatch.setattr(unit, "lex", lex)
    gc.disable()
    try:
        check_paths("in", plain=plain)
    finally:
        gc.enable()
    assert counts == [1] * COUNT


def test_a_killed_worker_ends_the_run_and_the_next_one_goes_on(monkeypatch):
    caller, replace = os.getpid(), os.replace

    def replace_or_die(temporary, path):
        if os.getpid() != caller and path.name == "20.cpp":
            os.kill(os.getpid(), signal.SIGKILL)
        replace(temporary, path)

    with monkeypatch.context() as patch, pytest.raises(HipifyError, match="a worker process was killed"):
        patch.setattr(os, "replace", replace_or_die)
        translate_paths("in", "out", jobs=2)
    assert not list(Path("out").glob("*.tmp"))
    Path("in/19.cpp").write_text("changed")
    assert translate_paths("in", "out").failures == ()


def test_workers_end_with_their_parent_and_leave_no_half_written_file(tmp_path):
    program = """
import os, sys, time
from hipify_dnn import translate_paths

def replace(*paths, replace=os.replace):
    os.write(1, b"!")
    time.sleep(0.1)
    replace(*paths)

os.chdir(sys.argv[1])
os.replace = replace
translate_paths("in", "out", jobs=2)
"""
    with subprocess.Popen(
        [sys.executable, "-c", program, tmp_path], cwd=PROJECT, stdout=subprocess.PIPE
    ) as run:
        assert run.stdout.read(2) == b"!!"
        run.kill()
        # The pipe is open for as long as a worker lives.
        assert len(run.stdout.read()) < COUNT // 2
    assert not list(Path("out").glob("*.tmp"))


def test_ctrl_c_while_workers_start_leaves_none_behind(monkeypatch):
    real_fork = os.fork

    def fork():
        process = real_fork()
        signal.raise_signal(signal.SIGINT)
        return process

    monkeypatch.setattr(os, "fork", fork)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            check_paths("in", jobs=2)
    finally:
        signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize("forks", [0, 1])
def test_all_the_work_is_done_if_no_more_processes_can_start(monkeypatch, forks):
    allowed = [os.fork] * forks

    def fork():
        if not allowed:
            raise BlockingIOError
        return allowed.pop()()

    monkeypatch.setattr(os, "fork", fork)
    assert len(check_paths("in", jobs=2).findings) == COUNT


def test_a_program_with_threads_gets_the_same_result_from_fresh_processes(monkeypatch):
    alone = translate_paths("in", "out")
    assert len(alone.findings) == COUNT
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    monkeypatch.setattr(os, "fork", None)
    assert translate_paths("in", "out", jobs=2) == alone
