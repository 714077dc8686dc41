"""Writing to the terminal."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from typing import TextIO

import click

_QUIET_SECONDS = 0.5
_LINES_AT_ONCE = 2000


def write_lines(lines: Iterable[str], stream: TextIO) -> None:
    remaining = iter(lines)
    while some := list(islice(remaining, _LINES_AT_ONCE)):
        click.echo("\n".join(some), stream)


def write_bytes(data: bytes, stream: TextIO) -> None:
    rest = memoryview(data)
    # Under PYTHONUNBUFFERED a write may take only a part, which `click.echo` would not notice.
    while rest:
        rest = rest[stream.buffer.write(rest) :]
    stream.buffer.flush()


@contextmanager
def progress_bar(label: str = "") -> Iterator[Callable[[int, int], None]]:
    """Shows on a terminal, and only once a run has taken a while."""
    start, bar = time.monotonic(), None

    def show(done: int, total: int) -> None:
        nonlocal bar
        if bar is None and done < total and time.monotonic() - start > _QUIET_SECONDS and sys.stderr.isatty():
            bar = stack.enter_context(
                click.progressbar(length=total, label=label, show_pos=True, file=sys.stderr)
            )
        if bar is not None:
            bar.update(done - bar.pos)

    with ExitStack() as stack:
        yield show
