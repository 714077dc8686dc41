"""Runs the tools, so that a failure shows the command and what it printed."""

import shlex
import subprocess


class CommandError(Exception):
    pass


def execute(*command, text=None, **options):
    """Returns the standard output."""
    words = [str(word) for word in command]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    try:
        done = subprocess.run(words, input=text, encoding="utf-8", errors="surrogateescape", **options)
    except FileNotFoundError as error:
        raise CommandError(f"{error.filename} is not installed") from None
    if done.returncode:
        raise CommandError(
            f"exit status {done.returncode}: {shlex.join(words)}\n{done.stderr or done.stdout}"
        )
    return done.stdout
