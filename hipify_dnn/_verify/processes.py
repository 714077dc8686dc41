"""Runs the user's commands: for a limited time, and so that nothing of them stays behind."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

# One that has left the session may hold a pipe open for ever.
_SECONDS_FOR_A_DAEMON = 5
_SHOWN_LINES = 20
_MAX_MEGABYTES = 256


class Ending(NamedTuple):
    status: int | None
    """None if it was stopped."""
    limit: str
    """If so, after what."""
    output: bytes
    errors: bytes

    @property
    def messages(self) -> str:
        return (self.output + b"\n" + self.errors).decode(errors="replace")

    @property
    def last_lines(self) -> tuple[str, ...]:
        lines = [line for line in self.messages.splitlines() if line.strip()]
        return tuple(lines[-_SHOWN_LINES:])

    @property
    def described(self) -> str:
        status = self.status or 0
        # The shell adds 128 to the number of a signal that ended its child.
        number = -status if status < 0 else status - 128
        if number in set(signal.Signals):
            return f"status {128 + number} ({signal.Signals(number).name})"
        return f"status {status}"


def run_shell(
    command: str, folder: Path, environment: Mapping[str, str], timeout: float, log: Path
) -> Ending:
    """What it prints is kept in files named after `log`."""
    process = subprocess.Popen(
        command,
        shell=True,
        bufsize=0,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    # Through pipes, since `tee /dev/stderr` would empty a file.
    files = {process.stdout: log.with_suffix(".stdout"), process.stderr: log.with_suffix(".stderr")}
    copiers = [threading.Thread(target=_copy, args=pair, daemon=True) for pair in files.items()]
    try:
        for copier in copiers:
            copier.start()
        status = process.wait(timeout)
    except subprocess.TimeoutExpired:
        status = None
    finally:
        _end_session(process.pid)
        process.wait()
    for copier in copiers:
        copier.join(_SECONDS_FOR_A_DAEMON)
    output, errors = (file.read_bytes() for file in files.values())
    if max(len(output), len(errors)) >= _MAX_MEGABYTES << 20:
        return Ending(None, f"{_MAX_MEGABYTES} MB of output", b"", b"")
    return Ending(status, f"{timeout:g} s" if status is None else "", output, errors)


def _copy(pipe: IO[bytes], path: Path) -> None:
    """Closing the pipe stops a program that prints without end."""
    with pipe, open(path, "wb", buffering=0) as file:
        while file.tell() < _MAX_MEGABYTES << 20 and (data := pipe.read(1 << 16)):
            file.write(data)


def _end_session(leader: int) -> None:
    """Not only its process group: Ninja and `timeout` start groups of their own."""
    while sum(_kill(process, leader) for process in Path("/proc").glob("[0-9]*")):
        time.sleep(0.01)


def _kill(process: Path, leader: int) -> bool:
    with suppress(OSError, ValueError):
        state, _, _, session, *_ = (process / "stat").read_bytes().rpartition(b")")[2].split()
        if int(session) == leader and state != b"Z":
            os.kill(int(process.name), signal.SIGKILL)
            return True
    return False
