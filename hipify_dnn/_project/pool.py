"""Spreads files over processes, and gives their outcomes back in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.worker import Job, Outcome, Worker
from hipify_dnn._translate.engine import Engine

_FILES_IN_A_TASK = 8
"""Ctrl-C waits for the tasks that have begun."""
_FILES_WORTH_A_PROCESS = 24

_worker_of_this_process: Worker


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(job: Job, engine: Engine, items: Sequence[Item], jobs: int) -> Generator[Outcome, None, None]:
    """No process is left once the generator has ended or is closed."""
    processes = min(jobs or available_cores(), len(items) // _FILES_WORTH_A_PROCESS)
    if processes < 2:
        yield from map(Worker(job, engine), items)
        return
    # A fork inherits the loaded tables, but would also copy the locks that other threads hold.
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if may_fork else "spawn")
    pool, others = None, set(multiprocessing.active_children())
    try:
        try:
            with _interrupts_delayed():
                pool = ProcessPoolExecutor(processes, context, _start, (job, engine if may_fork else None))
                results = pool.map(_work, items, chunksize=_FILES_IN_A_TASK)
        except OSError:
            if not may_fork:
                raise
            # There are no more processes to be had. Those that did start have no task yet.
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
                process.join()
            results = map(Worker(job, engine), items)
        yield from results
    except BrokenProcessPool as error:
        raise HipifyError("a worker process was killed; try fewer --jobs") from error
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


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


def _start(job: Job, engine: Engine | None) -> None:
    global _worker_of_this_process
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_of_this_process = Worker(job, engine or Engine(job.settings))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Else a killed run would leave workers behind that hold its pipes and its output's lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        with _worker_of_this_process.writing:
            os._exit(1)


def _work(item: Item) -> Outcome:
    return _worker_of_this_process(item)
