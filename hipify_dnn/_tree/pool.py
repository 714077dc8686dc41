"""Spreads batches over processes, and gives their outcomes back in order."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence

from hipify_dnn._engine import Engine
from hipify_dnn._errors import HipifyError
from hipify_dnn._tree.discovery import Item
from hipify_dnn._tree.worker import Job, Outcome, Worker

_BATCH_FILES = 64

_worker_of_this_process: Worker | None = None


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_batches(job: Job, engine: Engine, items: Sequence[Item], jobs: int) -> Iterator[tuple[int, Outcome]]:
    """Yields each batch's size and outcome. Batches are the same for any number of jobs."""
    batches = [items[start : start + _BATCH_FILES] for start in range(0, len(items), _BATCH_FILES)]
    processes = min(jobs or available_cores(), len(batches))
    outcomes = _in_processes(job, batches, processes) if processes > 1 else map(Worker(job, engine), batches)
    return zip(map(len, batches), outcomes, strict=True)


def _in_processes(job: Job, batches: list[Sequence[Item]], processes: int) -> Iterator[Outcome]:
    # Imported late: they take longer than a small run.
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    may_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if may_fork else "spawn")
    pool = ProcessPoolExecutor(processes, context, initializer=_start_worker, initargs=(job,))
    try:
        yield from pool.map(_work, batches)
    except BrokenProcessPool as error:
        raise HipifyError("a worker process was killed; try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Job) -> None:
    global _worker_of_this_process
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _worker_of_this_process = Worker(job)


def _exit_with_parent() -> None:
    """Else a killed run would leave workers behind that hold its pipes open."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(batch: Sequence[Item]) -> Outcome:
    assert _worker_of_this_process is not None
    return _worker_of_this_process(batch)
