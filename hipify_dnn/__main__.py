import atexit
import gc

from hipify_dnn._cli import main

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def run() -> None:
    # A run makes many small objects and few cycles, so the collector would only cost time, at exit too.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    main(prog_name="hipify-dnn")


if __name__ == "__main__":
    run()
