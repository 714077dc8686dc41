"""Runs tasks in forked processes. Importing and starting `multiprocessing` takes as long as 200 files do."""

import fcntl
import os
import pickle
import select
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO, Generic, NoReturn, TypeVar

from hipify_dnn._core.errors import worker_killed

Value = TypeVar("Value")

_TICKET_BYTES = 2
_HEADER_BYTES = 8
_PIPE_BYTES = 256 * 1024
_FAREWELL = b"done"
"""A process that ends without it was killed."""
_SECONDS_BETWEEN_LOOKS = 0.1


class Forks(Generic[Value]):
    """Starts at once. Iterating gives `task(0)`, `task(1)` and so on; what a task raises is raised there.

    The numbers wait in a pipe, from which each process takes the next. The smallest pipe holds 2,048.
    The caller's process counts as one, and takes tasks while it has no answer to give.
    """

    def __init__(self, task: Callable[[int], Value], count: int, processes: int) -> None:
        self._task, self._count = task, count
        self._processes: dict[int, int] = {}
        """By the pipe that each answers on."""
        self._tickets, refill = os.pipe()
        try:
            with open(refill, "wb") as pipe:
                pipe.writelines(number.to_bytes(_TICKET_BYTES, "little") for number in range(count))
            _move_to_own_core(0, 0)
            # Fewer processes than were asked for still do all the work.
            with _interrupts_delayed(), suppress(OSError):
                for _ in range(processes - 1):
                    self._start()
        except BaseException:
            self.close()
            raise

    def _start(self) -> None:
        reading, writing = os.pipe()
        try:
            # Else a long answer would hold its process up until the caller's task is done.
            with suppress(OSError):
                fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            process = os.fork()
            if process == 0:
                _serve(self._task, self._tickets, writing, not_ours=[reading, *self._processes])
        except OSError:
            os.close(reading)
            raise
        finally:
            os.close(writing)
        self._processes[reading] = process
        _move_to_own_core(process, len(self._processes))

    def __iter__(self) -> Iterator[Value]:
        waiting = select.poll()
        for pipe in self._processes:
            waiting.register(pipe, select.POLLIN)
        early: dict[int, Value | Exception] = {}
        for wanted in range(self._count):
            while wanted not in early:
                ready = waiting.poll(0)
                if not ready and (number := _next_ticket(self._tickets)) is not None:
                    early[number] = _answer(self._task, number)
                    continue
                for pipe, _ in ready or waiting.poll():
                    message = _receive(pipe)
                    if not message:
                        raise worker_killed()
                    if message == _FAREWELL:
                        waiting.unregister(pipe)
                    else:
                        early.update(pickle.loads(message))
            answer = early.pop(wanted)
            if isinstance(answer, Exception):
                raise answer
            yield answer

    def close(self) -> None:
        """Each process sees that its pipe is closed, and ends."""
        for pipe in (self._tickets, *self._processes):
            os.close(pipe)
        while self._processes:
            # A program that ignores SIGCHLD has no children to wait for.
            with suppress(ChildProcessError):
                os.waitpid(self._processes.popitem()[1], 0)


def _next_ticket(tickets: int) -> int | None:
    ticket = os.read(tickets, _TICKET_BYTES)
    return int.from_bytes(ticket, "little") if ticket else None


def _answer(task: Callable[[int], Value], number: int) -> Value | Exception:
    try:
        return task(number)
    except Exception as error:
        return error


@contextmanager
def _interrupts_delayed() -> Iterator[None]:
    """Python drops a Ctrl-C that arrives during a fork, and a new process must first learn to ignore it."""
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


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
        # So that the pipe breaks once the parent is gone.
        for pipe in not_ours:
            os.close(pipe)
        _end_when_broken(answers)
        with open(answers, "wb") as stream:
            while (number := _next_ticket(tickets)) is not None:
                _send(stream, pickle.dumps({number: _answer(task, number)}))
            _send(stream, _FAREWELL)
    finally:
        os._exit(0)


def _end_when_broken(pipe: int) -> None:
    """A task may take minutes. An exception ends it, so that a half-written file is still removed."""
    errors = select.poll()
    errors.register(pipe, select.POLLERR)

    def look(*_: object) -> None:
        if errors.poll(0):
            raise SystemExit

    # An event loop of the parent's must not hear of these signals.
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGALRM, look)
    signal.setitimer(signal.ITIMER_REAL, _SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_LOOKS)


def _send(stream: BinaryIO, message: bytes) -> None:
    stream.write(len(message).to_bytes(_HEADER_BYTES, "little") + message)
    stream.flush()


def _receive(pipe: int) -> bytes:
    """Empty if the process has ended."""
    return _read_exactly(pipe, int.from_bytes(_read_exactly(pipe, _HEADER_BYTES), "little"))


def _read_exactly(pipe: int, size: int) -> bytes:
    pieces = []
    while size and (piece := os.read(pipe, min(size, 1 << 16))):
        pieces.append(piece)
        size -= len(piece)
    return b"" if size else b"".join(pieces)
