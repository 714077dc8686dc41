"""Runs a command line in the test's own process."""

import io
import sys
from typing import NamedTuple
from unittest.mock import patch

from hipify_dnn._cli import main


class Ending(NamedTuple):
    exit_code: int
    stdout_bytes: bytes
    stderr: str

    @property
    def stdout(self):
        return self.stdout_bytes.decode(errors="replace")


def run_cli(*words, stdin=b""):
    contents = {"stdin": stdin.encode() if isinstance(stdin, str) else stdin, "stdout": b"", "stderr": b""}
    streams = {name: io.TextIOWrapper(io.BytesIO(data), "utf-8") for name, data in contents.items()}
    with patch.multiple(sys, **streams):
        try:
            main(words)
        except SystemExit as ending:
            exit_code = ending.code
    stdout, stderr = (streams[name].buffer.getvalue() for name in ("stdout", "stderr"))
    return Ending(exit_code, stdout, stderr.decode())
