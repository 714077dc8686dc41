from contextlib import contextmanager

from hipify_dnn._verify.tools import ToolchainError

from .. import cache
from ..commands import CommandError


@contextmanager
def fetching(name):
    try:
        yield
    except CommandError as error:
        raise ToolchainError(f"cannot fetch {name}: {error}") from None


def fetched(name, fetch):
    with fetching(name):
        return cache.cached(f"toolchain/{name}", fetch)
