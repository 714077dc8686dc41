"""Runs tasks in forked processes. Importing and starting `multiprocessing` takes as long as 200 files do."""

import os
import pickle
import select
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Generic, NoReturn, TypeVar

from hipify_dnn._errors import worker_killed

Value = TypeVar("Value")

_TICKET_BYTES = 2
_HEADER_BYTES = 8


class Forks(Generic[Value]):
    """Starts at once. Iterating gives `task(0)`, `task(1)` and so on; what a task raises is raised there.

    The numbers wait in a pipe, from which each process takes the next. The smallest pipe holds 2,048.
    """

    def __init__(self, task: Callable[[int], Value], count: int, processes: int) -> None:
        self._count = count
        self._processes: dict[int, int] = {}
        """By the pipe that each answers on."""
        tickets, refill = os.pipe()
        try:
            with open(refill, "wb") as pipe:
                pipe.write(b"".join(number.to_bytes(_TICKET_BYTES, "little") for number in range(count)))
            for _ in range(processes):
                self._start(task, tickets)
        except OSError:
            # Fewer processes than were asked for still do all the work.
            if not self._processes:
                raise
        finally:
            os.close(tickets)

    def _start(self, task: Callable[[int], Value], tickets: int) -> None:
        reading, writing = os.pipe()
        try:
            process = os.fork()
            if process == 0:
                _serve(task, tickets, writing, not_ours=[reading, *self._processes])
            _move_to_own_core(process, len(self._processes))
        except OSError:
            os.close(reading)
            raise
        finally:
            os.close(writing)
        self._processes[reading] = process

    def __iter__(self) -> Iterator[Value]:
        waiting, alive = select.poll(), len(self._processes)
        for pipe in self._processes:
            waiting.register(pipe, select.POLLIN)
        early: dict[int, tuple[Value, Exception | None]] = {}
        for wanted in range(self._count):
            while wanted not in early:
                if not alive:
                    raise worker_killed()
                for pipe, _ in waiting.poll():
                    if message := _receive(pipe):
                        number, answer = pickle.loads(message)
                        early[number] = answer
                    else:
                        waiting.unregister(pipe)
                        alive -= 1
            value, error = early.pop(wanted)
            if error:
                raise error
            yield value

    def close(self) -> None:
        """Each process ends when it next answers, so none is stopped in the middle of a write."""
        for pipe in self._processes:
            os.close(pipe)
        while self._processes:
            # A program that ignores SIGCHLD has no children to wait for.
            with suppress(ChildProcessError):
                os.waitpid(self._processes.popitem()[1], 0)


def _move_to_own_core(process: int, number: int) -> None:
    """A scheduler may leave it on its parent's core for longer than a run takes. It is free to move again."""
    with suppress(OSError):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(process, [cores[number % len(cores)]])
        os.sched_setaffinity(process, cores)


def _serve(task: Callable[[int], object], tickets: int, answers: int, not_ours: list[int]) -> NoReturn:
    """It never returns, since the rest of the parent's program must not run twice."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # So that a write fails once the parent is gone.
        for pipe in not_ours:
            os.close(pipe)
        with open(answers, "wb") as stream:
            while ticket := os.read(tickets, _TICKET_BYTES):
                number = int.from_bytes(ticket, "little")
                try:
                    message = pickle.dumps((number, (task(number), None)))
                except Exception as error:
                    message = pickle.dumps((number, (None, error)))
                stream.write(len(message).to_bytes(_HEADER_BYTES, "little") + message)
                stream.flush()
    finally:
        os._exit(0)


def _receive(pipe: int) -> bytes:
    """Empty if the process has ended."""
    return _read_exactly(pipe, int.from_bytes(_read_exactly(pipe, _HEADER_BYTES), "little"))


def _read_exactly(pipe: int, size: int) -> bytes:
    pieces = []
    while size and (piece := os.read(pipe, min(size, 1 << 16))):
        pieces.append(piece)
        size -= len(piece)
    return b"" if size else b"".join(pieces)
