"""HIPIFY_DNN_SELF_CHECK and HIPIFY_DNN_AVOID, on a MIOpen whose results are spoilt. See self_check.cpp."""

import functools
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import bridge, cpu_device

DIFFERENCE = "hipify-dnn: self-check: "
FAMILIES = ["convolution", "batch-norm", "pooling", "softmax", "activation", "lrn"]


@dataclass
class Seen:
    waits: int
    tensors: list[str]
    messages: list[str]

    @property
    def avoided_words(self):
        (line,) = self.messages
        return re.fullmatch(rf"{DIFFERENCE}.*; set HIPIFY_DNN_AVOID=(\S+) to avoid it", line)[1].split(",")


@pytest.fixture(scope="module")
def run(written_bridge, tmp_path_factory):
    includes = [f"-I{written_bridge / folder}" for folder in ("include", "src")]
    source = Path(__file__).with_name("self_check.cpp")
    program = cpu_device.compile_source(source, [bridge.QUICK_TO_COMPILE, *includes], precompiled=True)
    executable = bridge.link_for_cpu(tmp_path_factory.mktemp("self_check") / "run", [program], written_bridge)

    @functools.cache
    def calls(scenario, fault, check="1", avoid="", log=""):
        variables = {"SELF_CHECK": check, "AVOID": avoid, "LOG_SLOW_PATHS": log}
        env = {f"HIPIFY_DNN_{name}": value for name, value in variables.items()}
        done = cpu_device.run(executable, scenario, fault, env=env)
        assert done.returncode == 0, done.stderr
        messages = dict(re.findall(r"^call (.*)\n((?:(?!call ).*\n)*)", done.stderr, re.M))
        return {
            name: Seen(int(waits), tensors.split(), re.findall(r"hipify-dnn: .*", messages[name]))
            for name, waits, tensors in re.findall(r"(.*): (\d+)(.*)", done.stdout)
        }

    return calls


def with_messages(calls):
    return {name: seen.messages for name, seen in calls.items() if seen.messages}


def tensors(calls):
    return {name: seen.tensors for name, seen in calls.items()}


def assert_right(run, calls):
    for name, right in run("families", "none", check="").items():
        wanted = [float(value) for value in right.tensors]
        share = 2**-6 if "bfloat16" in name else 2**-9 if "half" in name else 1e-5
        margin = share * max(map(abs, wanted))
        assert [float(value) for value in calls[name].tensors] == pytest.approx(wanted, abs=margin), name


@pytest.mark.parametrize("scenario", ["families", "special values", "long sums"])
def test_right_results_pass_in_silence(run, scenario):
    calls = run(scenario, "none")
    assert with_messages(calls) == {}
    assert all(seen.waits for seen in calls.values())


def test_a_rounding_counts_only_where_nothing_is_rounded(run):
    assert set(with_messages(run("families", "rounding"))) == {
        "pooling maximum float",
        "pooling maximum half",
    }


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("fault", ["slight", "nan"])
def test_one_wrong_element_is_reported_in_one_line(run, family, fault):
    calls = {name: seen for name, seen in run("families", fault).items() if name.startswith(family)}
    assert calls
    for name, seen in calls.items():
        assert len(seen.messages) == 1, name
        assert re.match(rf"{DIFFERENCE}hipifyDnn\w+: .*: 1 of \d+ results differ", seen.messages[0])


def test_the_line_names_the_call_the_shapes_and_the_solver(run):
    (line,) = run("families", "slight")["convolution filter half"].messages
    assert line.startswith(
        f"{DIFFERENCE}hipifyDnnConvolutionBackwardFilter: x half 2x4x5x6 NCHW, dw half 8x4x3x3 NCHW, "
        "dy half 2x8x5x6 NCHW, padding 1x1, stride 1x1, dilation 1x1, groups 1, "
        "solver 102 (GEMM, NCHW, deterministic): 1 of 288 results differ"
    )
    place = r"at \[(\d)\]\[(\d)\]\[(\d)\]\[(\d)\] MIOpen gives (\S+) and the bridge's kernel (\S+);"
    k, c, r, s, found, wanted = map(float, re.search(place, line).groups())
    index = int(((k * 4 + c) * 3 + r) * 3 + s)
    for fault, value in [("slight", found), ("none", wanted)]:
        printed = run("families", fault)["convolution filter half"].tensors[index]
        assert float(printed) == pytest.approx(value, rel=2e-3)


@pytest.mark.parametrize("fault", ["none", "slight"])
def test_the_check_changes_no_result_and_no_input(run, fault):
    assert tensors(run("families", fault)) == tensors(run("families", fault, check=""))


def test_the_check_adds_nothing_to_the_slow_path_log(run):
    logged = with_messages(run("families", "none", check="", log="1"))
    assert logged
    assert with_messages(run("families", "none", log="1")) == logged


@pytest.mark.parametrize("setting", ["", "0"])
def test_nothing_is_checked_unasked(run, setting):
    calls = run("families", "slight", check=setting)
    assert with_messages(calls) == {}
    assert not any(seen.waits for seen in calls.values())


def test_the_settings_in_the_lines_avoid_the_wrong_results(run):
    wrong = [seen for seen in run("families", "slight-but-naive").values() if seen.messages]
    words = {word for seen in wrong for word in seen.avoided_words}
    assert words == {"solver-91", "solver-97", "solver-102", *FAMILIES} - {"convolution"}
    calls = run("families", "slight-but-naive", avoid=",".join(words))
    assert with_messages(calls) == {}
    assert_right(run, calls)
    assert calls["convolution forward float"].waits, "it should still run on MIOpen"


def test_a_wrong_naive_solver_is_avoided_with_all_of_miopens_convolution(run):
    calls = run("families", "slight", avoid="solver-91")
    assert calls["convolution forward float"].avoided_words == ["solver-91", "convolution"]
    assert_right(run, run("families", "slight", check="", avoid=",".join(FAMILIES)))


def test_a_word_avoids_only_its_family_and_an_unknown_one_is_named(run):
    calls = run("families", "slight", avoid=" Pooling, poolng")
    silent = {name for name, seen in calls.items() if not seen.messages}
    assert silent == {name for name in calls if name.startswith("pooling")}
    complaints = [line for seen in calls.values() for line in seen.messages if DIFFERENCE not in line]
    assert [line.partition(" is ignored")[0] for line in complaints] == [
        'hipify-dnn: HIPIFY_DNN_AVOID: "poolng"'
    ]


def test_a_shape_is_checked_once_whatever_alpha_is(run):
    calls = run("repeats", "slight").values()
    assert [(len(seen.messages), seen.waits > 0) for seen in calls] == [(1, True), (0, False)] * 2


def test_a_call_that_cannot_be_checked_runs_and_leaves_the_check_to_the_next(run):
    captured, short_of_memory, free = run("obstacles", "slight").values()
    unchecked = "hipify-dnn: not self-checked: hipifyDnnActivationForward: "
    assert (captured.messages, captured.waits) == ([f"{unchecked}the stream is being captured"], 0)
    assert short_of_memory.messages == [f"{unchecked}the device has no room for 768 more bytes"]
    assert free.avoided_words == ["activation"]
    assert short_of_memory.tensors == free.tensors


def test_threads_and_handles_share_the_record(run):
    assert run("threads", "slight")["threads"].avoided_words == ["activation"]


def test_the_record_keeps_only_the_newest_shapes(run):
    assert [seen.waits > 0 for seen in run("many shapes", "none").values()] == [True, False, True]
