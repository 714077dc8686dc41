"""Workers in fresh processes, where a fork is not safe."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

from hipify_dnn._core.errors import worker_killed
from hipify_dnn._project.discovery import Item
from hipify_dnn._project.job import Job, Outcome
from hipify_dnn._project.worker import Worker

_worker_of_this_process: Worker | None = None


def in_new_processes(
    job: Job, batches: list[Sequence[Item]], processes: int
) -> Generator[Outcome, None, None]:
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(processes, context, initializer=_start_worker, initargs=(job,))
    try:
        yield from pool.map(_work, batches)
    except BrokenProcessPool as error:
        raise worker_killed() from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Job) -> None:
    global _worker_of_this_process
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _worker_of_this_process = Worker(job)


def _exit_with_parent() -> None:
    """Else a killed run would leave workers behind that hold its pipes open."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(batch: Sequence[Item]) -> Outcome:
    assert _worker_of_this_process is not None
    return _worker_of_this_process(batch)
