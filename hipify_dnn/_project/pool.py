"""Spreads files over processes, and gives the results back in order."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from hipify_dnn._core.errors import HipifyError

_File = TypeVar("_File")
_Result = TypeVar("_Result")

WRITING = threading.Lock()
"""Held while a temporary file exists."""

_FILES_IN_A_TASK = 8
"""Ctrl-C waits for the tasks that have begun."""

_work_of_this_process: Callable[[Any], Any]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def spread(
    work: Callable[[_File], _Result], files: Sequence[_File], jobs: int, worth_a_process: int
) -> Generator[_Result, None, None]:
    """As `map`. No process is left once the generator has ended or is closed."""
    if len(files) > 1:
        work = partial(_leaving_no_garbage, work)
    processes = min(jobs or available_cores(), len(files) // worth_a_process)
    if processes < 2:
        yield from map(work, files)
        return
    # A fork inherits the loaded tables, but would also copy the locks that other threads hold.
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if may_fork else "spawn")
    pool, others = None, set(multiprocessing.active_children())
    try:
        try:
            with _interrupts_delayed():
                pool = ProcessPoolExecutor(processes, context, _start, (work,))
                results = pool.map(_work, files, chunksize=_FILES_IN_A_TASK)
        except OSError:
            if not may_fork:
                raise
            # There are no more processes to be had. Those that did start have no task yet.
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
                process.join()
            results = map(work, files)
        yield from results
    except BrokenProcessPool as error:
        raise HipifyError("a worker process was killed; try fewer --jobs") from error
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _leaving_no_garbage(work: Callable[[_File], _Result], file: _File) -> _Result:
    """What rules learn of a file refers to itself, and holds its tokens until the collector runs."""
    result = work(file)
    gc.collect(generation=1)
    return result


@contextmanager
def _interrupts_delayed() -> Iterator[None]:
    """Python drops a Ctrl-C that arrives during a fork, and a new process must first learn to ignore it."""
    if sys.platform == "win32":
        yield
        return
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def _start(work: Callable[[Any], Any]) -> None:
    global _work_of_this_process
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _work_of_this_process = work
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Else a killed run would leave workers behind that hold its pipes and its output's lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        with WRITING:
            os._exit(1)


def _work(file: object) -> Any:
    return _work_of_this_process(file)
