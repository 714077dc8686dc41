"""Runs compilers and other tools, so that a failure shows the command and what it printed."""

import shlex
import subprocess
from typing import Any

from hipify_dnn._core.errors import HipifyError


class CommandError(HipifyError):
    def __init__(self, message: str, printed: str = "") -> None:
        super().__init__(f"{message}\n{printed}" if printed else message)
        self.printed = printed


class ToolchainError(HipifyError):
    """A compiler, header or library is neither on this machine nor to be had."""


def execute(*command: object, text: str | None = None, **options: Any) -> str:
    """Returns the standard output. `options` are those of subprocess.run."""
    words = [str(word) for word in command]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    try:
        done = subprocess.run(words, input=text, encoding="utf-8", errors="surrogateescape", **options)
    except FileNotFoundError as error:
        raise CommandError(f"{error.filename} is not installed") from None
    if done.returncode:
        raise CommandError(f"exit status {done.returncode}: {shlex.join(words)}", done.stderr or done.stdout)
    return str(done.stdout or "")
