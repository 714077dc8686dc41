"""Runs a command line."""

import io
import os
import subprocess
import sys
from typing import NamedTuple
from unittest.mock import patch

from hipify_dnn._cli import main
from tests.support.programs import PROJECT


class Ending(NamedTuple):
    exit_code: int
    stdout_bytes: bytes
    stderr: str

    @property
    def stdout(self):
        return self.stdout_bytes.decode(errors="replace")


def start(*words, **options):
    """In a process of its own."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    environment = os.environ | {"PYTHONPATH": str(PROJECT)}
    return subprocess.Popen([sys.executable, "-m", "hipify_dnn", *words], env=environment, **options)


def run_cli(*words, stdin=b""):
    """In the test's own process."""
    contents = {"stdin": stdin.encode() if isinstance(stdin, str) else stdin, "stdout": b"", "stderr": b""}
    streams = {name: io.TextIOWrapper(io.BytesIO(data), "utf-8") for name, data in contents.items()}
    with patch.multiple(sys, **streams):
        try:
            main(words)
        except SystemExit as ending:
            exit_code = ending.code
    stdout, stderr = (streams[name].buffer.getvalue() for name in ("stdout", "stderr"))
    return Ending(exit_code, stdout, stderr.decode())
