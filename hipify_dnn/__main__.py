"""The program `hipify-dnn`."""

import io
import os
import sys

from hipify_dnn._cli import main


def run() -> None:
    _stand_in_for_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    main(sys.argv[1:])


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
