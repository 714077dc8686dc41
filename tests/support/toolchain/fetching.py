from contextlib import contextmanager

from .. import cache
from ..commands import CommandError


class ToolchainError(Exception):
    """A compiler, header or library is neither on this machine nor to be had."""


@contextmanager
def fetching(name):
    try:
        yield
    except CommandError as error:
        raise ToolchainError(f"cannot fetch {name}: {error}") from None


def fetched(name, fetch):
    with fetching(name):
        return cache.cached(f"toolchain/{name}", fetch)
