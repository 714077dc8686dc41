"""What the bridge asks of MIOpen for a convolution, which no recording of cuDNN can show."""

import json
from pathlib import Path

import pytest

from tests.support import bridge, cpu_device
from tests.support.programs import Program

each_pass = pytest.mark.parametrize("result", ["y", "dx", "dw"])


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    program = Program(Path(__file__).with_name("convolution_solvers.cu"))
    done = cpu_device.run(bridge.build_for_cpu(program.translate(tmp_path_factory.mktemp("solvers"))))
    assert done.returncode == 0, done.stderr
    situations = {line["label"]: line for line in map(json.loads, done.stdout.splitlines())}
    assert all(situation["succeeded"] for situation in situations.values())
    return situations


@each_pass
@pytest.mark.parametrize("situation", ["algorithm 0", "algorithm 1", "short workspace", "half", "nhwc"])
def test_a_warm_call_is_one_miopen_call_on_the_callers_tensors(seen, situation, result):
    call = seen[f"{situation} {result}"]
    costs = ["extra_launches", "copied_tensors", "allocations", "waits", "searches", "listings"]
    assert {cost: call[cost] for cost in costs} == dict.fromkeys(costs, 0)


@each_pass
@pytest.mark.parametrize("situation", ["accumulated", "flipped", "nhwc with nchw filter"])
def test_one_tensor_is_copied_in_one_launch(seen, situation, result):
    call = seen[f"{situation} {result}"]
    assert (call["extra_launches"], call["copied_tensors"], call["allocations"], call["waits"]) == (
        1,
        1,
        0,
        0,
    )


@each_pass
@pytest.mark.parametrize("situation", ["algorithm 0", "algorithm 1", "short workspace"])
def test_a_better_solver_than_the_naive_one_runs_without_a_search(seen, situation, result):
    call = seen[f"{situation} cold {result}"]
    assert (call["naive"], call["searches"]) == (0, 0)


@each_pass
def test_the_naive_solver_runs_only_after_a_search(seen, result):
    call = seen[f"nhwc cold {result}"]
    assert (call["naive"], call["searches"]) == (1, 1)


def test_find_runs_the_solvers_though_one_was_already_chosen(seen):
    assert seen["find"]["searches"] == 1
    assert seen["find"]["extra_launches"] > 1


@each_pass
def test_determinism_is_asked_for_where_cudnn_promises_it(seen, result):
    assert seen[f"algorithm 1 {result}"]["deterministic"]
    assert seen[f"algorithm 0 {result}"]["deterministic"] == (result == "y")


@each_pass
def test_half_keeps_its_own_number_format(seen, result):
    assert seen[f"half {result}"]["alternate_half"] == 0


@each_pass
def test_the_callers_workspace_is_used_only_if_it_is_large_enough(seen, result):
    assert seen[f"algorithm 1 {result}"]["callers_workspace"]
    assert not seen[f"short workspace {result}"]["callers_workspace"]
