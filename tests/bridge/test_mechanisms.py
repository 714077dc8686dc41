"""Runs each check in mechanisms.cpp. A check prints the expectations that it finds unmet."""

import re
from pathlib import Path

import pytest

from tests.support import bridge, cpu_device

SOURCE = Path(__file__).with_name("mechanisms.cpp")
CHECKS = re.findall(r"NAMED\((\w+)\),", SOURCE.read_text())


@pytest.fixture(scope="module")
def run_check(written_bridge, tmp_path_factory):
    includes = [f"-I{written_bridge / folder}" for folder in ("include", "src")]
    program = cpu_device.compile_source(SOURCE, [bridge.QUICK_TO_COMPILE, *includes], precompiled=True)
    executable = bridge.link_for_cpu(tmp_path_factory.mktemp("mechanisms") / "run", [program], written_bridge)

    def run(name, log_slow_paths=""):
        done = cpu_device.run(executable, name, env={"HIPIFY_DNN_LOG_SLOW_PATHS": log_slow_paths})
        assert (done.returncode, done.stdout) == (0, ""), done.stderr
        return done.stderr.splitlines()

    return run


@pytest.mark.parametrize("name", CHECKS)
def test_expectations_are_met(run_check, name):
    run_check(name)


def test_a_general_route_logs_why_it_was_needed(run_check):
    assert run_check("routesAreTriedInOrder", "1") == ["hipify-dnn: probe: slow path: it is odd"]


def test_a_refusal_is_printed_once(run_check):
    (line,) = run_check("refuseTwice")
    assert line.startswith(
        "hipify-dnn: hipifyDnnSetTensor4dDescriptor: MIOpen has no equivalent of data type 5"
    )


def test_a_slow_path_is_logged_once_under_the_outermost_call(run_check):
    assert run_check("takeSlowPathTwice", "1") == ["hipify-dnn: probe: slow path: a reason"]


@pytest.mark.parametrize("setting", ["", "0"])
def test_slow_paths_are_not_logged_unasked(run_check, setting):
    assert run_check("takeSlowPathTwice", setting) == []
