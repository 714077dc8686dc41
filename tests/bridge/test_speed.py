"""What a warm bridged call gives the device to do, beside a hand-written MIOpen version of the network."""

import functools
import re

import pytest

from tests.bridge import network

RNN_PASSES = ["inference", "training", "backward data", "backward weights"]
# Launches that right numbers need. docs/performance.md gives the reasons.
EXTRA_LAUNCHES = {
    "max pooling backward": 1,
    **{f"RNN {name}": 1 for name in RNN_PASSES},
    "CTC loss": 2,
}
# Its three arrays are copied to the host, to be checked.
DOWNLOADS = {"CTC loss with device labels": 3}
# Each of these is held to the hand-written call of another form of it.
OTHER_FORMS = {
    **{f"{form} RNN {name}": f"RNN {name}" for form in ("classic", "Ex") for name in RNN_PASSES},
    **{f"normalization {name}": f"batch norm {name}" for name in ("training", "inference", "backward")},
    "fused batch norm training": "batch norm training",
    "fused batch norm backward": "batch norm backward",
    "CTC loss with device labels": "CTC loss",
}
# MIOpen has nothing like these calls.
LAUNCHES_WITHOUT_EQUIVALENT = {
    "transform with a descriptor": 1,
    "transform a filter": 1,
    "columns": 1,
    "divisive normalization forward": 1,
    "divisive normalization backward": 2,
    "grid forward": 1,
    "sampler forward": 1,
    "sampler backward": 2,
    "grid backward": 1,
    "attention decoding": 14,
    "attention training": 14,
    "attention backward data": 14,
    "attention backward weights": 4,
}
# Patterns for the slow-path log. The CTC loss is silent: its launches replace MIOpen's copies and waits.
USUAL_CAUSES = {
    "max pooling backward": "finds the maxima again",
    **{f"RNN {name}": "the weights are copied" for name in RNN_PASSES},
}
VARIANT_CAUSES = {
    "accumulating": "beta is not 0",
    "nhwc": "another layout",
    "half": "another data type|overflow",
    "awkward": "beta is not 0|with gaps|padded sequences|with dropout",
}
VARIANTS = ["usual", "accumulating", "nhwc", pytest.param("half", marks=pytest.mark.slow)]


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    counter = network.build("count_work.cu", tmp_path_factory.mktemp("counter"))
    return functools.cache(functools.partial(network.count_work, counter))


@pytest.fixture(scope="module")
def by_hand(work):
    return work("usual", network.HAND_WRITTEN)


def excess(kind, counted, baseline):
    """By step, where there is any. A step that the baseline lacks in every form is held to no work."""
    more = {
        step: counts[kind] - (baseline.get(step) or baseline.get(OTHER_FORMS.get(step), {})).get(kind, 0)
        for step, counts in counted.items()
    }
    return {step: count for step, count in more.items() if count > 0}


def in_every_form(by_step):
    return by_step | {form: by_step[step] for form, step in OTHER_FORMS.items() if step in by_step}


def beyond(limits, by_step):
    return {step: count for step, count in by_step.items() if count > limits.get(step, 0)}


ALLOWED_LAUNCHES = in_every_form(EXTRA_LAUNCHES) | LAUNCHES_WITHOUT_EQUIVALENT


def test_every_computing_call_is_counted(work, written_bridge):
    header = (written_bridge / "include/hipify_dnn_bridge.h").read_text()
    on_device_memory = re.findall(r"(hipifyDnn\w+)\(\s*miopenHandle_t[^;]*void ?\*", header)
    computing = {name for name in on_device_memory if not re.search("Get|Find|Descriptor", name)}
    only_refusing = {"hipifyDnnReorderFilterAndBias", "hipifyDnnSaveAlgorithm", "hipifyDnnRestoreAlgorithm"}
    assert {counts["function"] for counts in work("usual").values()} == computing - only_refusing


def test_the_hand_written_network_computes_the_same(work, by_hand):
    # The masks are random, and only cuDNN adds to an RNN's weight gradients.
    for step in set(by_hand) - {"dropout forward", "dropout backward", "RNN backward weights"}:
        assert work("usual")[step]["result"] == pytest.approx(by_hand[step]["result"], abs=1e-4), step


def test_the_usual_call_launches_more_only_where_right_numbers_need_it(work, by_hand):
    assert beyond(ALLOWED_LAUNCHES, excess("launches", work("usual"), by_hand)) == {}


@pytest.mark.parametrize("variant", [*VARIANTS, "awkward"])
def test_a_warm_call_does_not_allocate(work, variant):
    assert excess("allocations", work(variant), {}) == {}


@pytest.mark.parametrize("variant", [*VARIANTS, "awkward"])
def test_only_ctc_labels_on_the_device_cost_copies_or_waits(work, by_hand, variant):
    assert excess("copies", work(variant), by_hand) == {}
    assert excess("off_stream", work(variant), by_hand) == {}
    assert excess("waits", work(variant), {}) == DOWNLOADS
    assert work(variant)["CTC loss"]["copies"] == 0


def test_accumulation_costs_at_most_one_launch(work):
    assert set(excess("launches", work("accumulating"), work("usual")).values()) <= {1}


def test_nhwc_costs_a_launch_only_in_divisive_normalization(work):
    assert set(excess("launches", work("nhwc"), work("usual"))) <= {
        "divisive normalization forward",
        "divisive normalization backward",
    }


@pytest.mark.slow
def test_half_costs_only_its_conversions(work):
    steps = ["convolution backward data", "sampler backward", "attention decoding", "attention training"]
    conversions = dict.fromkeys(steps, 1) | {"attention backward data": 3}
    assert beyond(conversions, excess("launches", work("half"), work("usual"))) == {}


@pytest.mark.slow
def test_a_gru_costs_one_logged_copy_more_than_an_lstm(work):
    ported, by_hand = work("gru"), work("gru", network.HAND_WRITTEN)
    assert beyond(ALLOWED_LAUNCHES, excess("launches", ported, by_hand)) == {}
    assert excess("copies", ported, by_hand) == in_every_form({"RNN backward weights": 1})
    assert "gate gradients are copied" in ported["RNN backward weights"]["slow_paths"]


@pytest.mark.parametrize("direction", ["forward", "backward data", "backward filter"])
def test_nhwc_convolution_is_given_to_miopen_as_it_is(work, direction):
    assert "copied" not in work("nhwc")[f"convolution {direction}"]["slow_paths"]
    assert "copied" in work("awkward")[f"convolution {direction}"]["slow_paths"]


@pytest.mark.parametrize(("step", "cause"), in_every_form(USUAL_CAUSES).items())
def test_the_log_names_the_cause_of_a_usual_extra_launch(work, step, cause):
    assert re.search(
        f"{work('usual')[step]['function']}: slow path: [^;]*{cause}", work("usual")[step]["slow_paths"]
    )


def test_a_usual_call_without_extra_work_logs_nothing(work, by_hand):
    quiet = set(by_hand) - set(USUAL_CAUSES) - {"convolution, bias and ReLU"}
    assert [step for step in quiet if work("usual")[step]["slow_paths"]] == []


@pytest.mark.parametrize("variant", [*VARIANTS[1:], "awkward"])
def test_the_log_names_what_in_a_variant_costs_launches(work, variant):
    cause = re.compile(VARIANT_CAUSES[variant])
    assert [step for step, counts in work("usual").items() if cause.search(counts["slow_paths"])] == []
    steps = excess("launches", work(variant), work("usual"))
    assert [step for step in steps if not cause.search(work(variant)[step]["slow_paths"])] == []
