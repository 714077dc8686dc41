import gc
import os
import sys
from contextlib import suppress

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def run() -> None:
    # Importing and running make many small objects and few cycles, so the collector would only cost time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from hipify_dnn._cli import main

    _stand_in_for_closed_streams()
    try:
        main(sys.argv[1:])
    except SystemExit as ending:
        if isinstance(ending.code, int) and not _is_watched():
            _exit_at_once(ending.code)
        raise


def _stand_in_for_closed_streams() -> None:
    """Python leaves them None. Input and output are opened the wrong way, so that using them is an error."""
    for name, access, mode in (
        ("stdin", os.O_WRONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))


def _is_watched() -> bool:
    """A profiler, a debugger or a coverage tool has work to do at exit."""
    return bool(sys.gettrace() or sys.getprofile()) or not {"cProfile", "coverage"}.isdisjoint(sys.modules)


def _exit_at_once(status: int) -> None:
    """Freeing every object first would add a tenth to a short run. If a flush fails, Python reports it."""
    with suppress(OSError, ValueError, AttributeError):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


if __name__ == "__main__":
    run()
