import os

import pytest

from tests.support.toolchain import NEWER_ROCM, SUITE_VARIABLE, ToolchainError


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only with --slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture
def newer_rocm(monkeypatch):
    """Whatever the test builds or runs uses the newer of the two ROCm releases."""
    monkeypatch.setenv(SUITE_VARIABLE, NEWER_ROCM)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A toolchain that cannot be had skips a test on a developer's machine, and fails it in CI."""
    report = yield
    if call.excinfo and call.excinfo.errisinstance(ToolchainError) and os.environ.get("CI") != "true":
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1] + 1, str(call.excinfo.value))
    return report
