"""What the bridge asks of MIOpen for a convolution, which no recording of cuDNN can show."""

import json
import math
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
@pytest.mark.parametrize(
    "situation",
    [
        "algorithm 0",
        "algorithm 1",
        "short workspace",
        "nhwc",
        "batch of one",
        "full batch again cold",
    ],
)
def test_a_warm_call_is_one_miopen_call_on_the_callers_tensors(seen, situation, result):
    call = seen[f"{situation} {result}"]
    costs = ["extra_launches", "copied_tensors", "allocations", "waits", "searches", "listings"]
    assert {cost: call[cost] for cost in costs} == dict.fromkeys(costs, 0)


@each_pass
@pytest.mark.parametrize(
    "situation", ["accumulated", "accumulated half", "scaled half", "flipped", "nhwc with nchw filter"]
)
def test_one_tensor_is_copied_in_one_launch(seen, situation, result):
    call = seen[f"{situation} {result}"]
    assert (call["extra_launches"], call["copied_tensors"]) == (1, 1)
    assert (call["allocations"], call["waits"]) == (0, 0)


@pytest.mark.parametrize(("result", "launches"), [("y", 0), ("dx", 1), ("dw", 0)])
def test_half_is_given_to_miopen_as_it_is(seen, result, launches):
    call = seen[f"half {result}"]
    assert (call["extra_launches"], call["copied_tensors"], call["allocations"]) == (launches, 0, 0)


@pytest.mark.parametrize("situation", ["magnified half y", "magnified half dx", "magnified half dw"])
def test_half_that_runs_as_float_takes_a_launch_for_each_tensor(seen, situation):
    call = seen[situation]
    assert (call["extra_launches"], call["copied_tensors"], call["allocations"]) == (3, 3, 0)


def test_a_large_batch_takes_a_launch_for_each_8_images_and_one_at_the_end(seen):
    assert (seen["large batch"]["extra_launches"], seen["large batch"]["allocations"]) == (2048 // 8 + 1, 0)


# The last element of each result: its number of terms, times the square of the input, times alpha.
@pytest.mark.parametrize(
    ("situation", "right"),
    [("overflow", math.inf), ("tiny sums", 2 * 6 * 5), ("large batch", 2048 * 2 * 0.875**2)],
)
def test_half_takes_extra_launches_where_miopen_alone_is_wrong(seen, situation, right):
    values = seen[f"{situation} values"]
    assert float(values["bridge"]) == pytest.approx(right, rel=1e-3)
    assert float(values["alone"]) != pytest.approx(right, rel=0.05)


def test_residual_bias_and_relu_share_one_launch(seen):
    call = seen["fused"]
    assert (call["extra_launches"], call["copied_tensors"], call["allocations"]) == (1, 0, 0)


@each_pass
@pytest.mark.parametrize("situation", ["algorithm 0", "algorithm 1", "short workspace", "batch of one"])
def test_a_better_solver_than_the_naive_one_runs_without_a_search(seen, situation, result):
    call = seen[f"{situation} cold {result}"]
    assert (call["naive"], call["searches"]) == (0, 0)


@pytest.mark.parametrize(("result", "searches"), [("y", 1), ("dx", 0), ("dw", 0)])
def test_a_search_precedes_the_naive_solver_unless_determinism_is_required(seen, result, searches):
    call = seen[f"nhwc cold {result}"]
    assert (call["naive"], call["searches"]) == (1, searches)


@pytest.mark.parametrize("situation", ["find y", "find dx", "find dw", "find within a workspace"])
def test_find_runs_the_solvers_though_one_was_already_chosen(seen, situation):
    assert seen[situation]["searches"] == 1
    assert seen[situation]["extra_launches"] > 1


@pytest.mark.parametrize(("result", "count"), [("y", 8), ("dx", 6), ("dw", 7)])
def test_a_gemm_solver_runs_without_atomics_under_every_algorithm(seen, result, count):
    assert [seen[f"number {algo} {result}"]["deterministic"] for algo in range(count)] == [1] * count


@each_pass
def test_half_keeps_its_own_number_format(seen, result):
    assert seen[f"half {result}"]["alternate_half"] == 0


@each_pass
def test_the_callers_workspace_is_used_only_if_it_is_large_enough(seen, result):
    assert seen[f"algorithm 1 {result}"]["callers_workspace"]
    assert not seen[f"short workspace {result}"]["callers_workspace"]


def test_a_workspace_is_asked_for_though_the_solver_needs_none(seen):
    assert not seen["nhwc y"]["callers_workspace"]
    assert seen["nhwc workspace"]["bytes"] > 0
