"""Spreads batches over processes, and gives their outcomes back in order."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager

from hipify_dnn._project.discovery import Item
from hipify_dnn._project.job import Job, Outcome
from hipify_dnn._project.worker import Worker
from hipify_dnn._translate.engine import Engine

_BATCH_FILES = range(8, 64)
"""The last batches are the small ones, so that the processes end together."""
_FILES_WORTH_A_PROCESS = 24
_MAX_BATCHES = 2000
"""So that `Forks` can take them all."""


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def running(job: Job, engine: Engine, items: Sequence[Item], jobs: int) -> Iterator[Iterable[Outcome]]:
    """Other processes may start on the batches at once. Batches are the same for any number of jobs."""
    batches, worker = list(_batches(items)), Worker(job, engine)
    processes = min(jobs or available_cores(), len(items) // _FILES_WORTH_A_PROCESS)
    if processes < 2:
        yield map(worker, batches)
    elif _may_fork():
        from hipify_dnn._project.forks import Forks

        with closing(Forks(lambda number: worker(batches[number]), len(batches), processes)) as forks:
            yield forks
    else:
        from hipify_dnn._project.spawning import in_new_processes

        with closing(in_new_processes(job, batches, processes)) as outcomes:
            yield outcomes


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    start, smallest = 0, max(_BATCH_FILES.start, len(items) // _MAX_BATCHES + 1)
    while start < len(items):
        size = max(smallest, min(_BATCH_FILES.stop, (len(items) - start) // 4))
        yield items[start : start + size]
        start += size


def _may_fork() -> bool:
    """A fork would copy the locks that other threads hold."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)
