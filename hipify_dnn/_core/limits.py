"""Bounds on input, far above real code. Below them, time and memory are linear."""

from hipify_dnn._core.errors import HipifyError

MAX_FILE_BYTES = 32 * 1024 * 1024


def require_size(path: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise HipifyError(
            f"{path}: larger than the limit of {MAX_FILE_BYTES >> 20} MiB; exclude it or split it"
        )
