import os

import pytest

from tests.cli.conftest import cli, write  # noqa: F401


@pytest.fixture(autouse=True)
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)
