"""The program `hipify-dnn`."""

import atexit
import gc
import io
import os
import sys

from hipify_dnn._cli import main


def run() -> None:
    _collect_garbage_seldom()
    _stand_in_for_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    main(sys.argv[1:])


def _collect_garbage_seldom() -> None:
    """Tables and tokens are many small objects, which the collector would walk often, and again at exit."""
    gc.set_threshold(100_000, 100)
    atexit.register(gc.freeze)


def _stand_in_for_closed_streams() -> None:
    """Python leaves them None. Input and output are opened the wrong way, so that using them is an error."""
    for name, access, mode in (
        ("stdin", os.O_WRONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))


if __name__ == "__main__":
    run()
