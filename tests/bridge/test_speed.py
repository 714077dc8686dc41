"""What a warm bridged call gives the device to do, beside a hand-written MIOpen version of the network."""

import functools

import pytest

from tests.bridge import network

# Launches that right numbers need. docs/bridge-speed.md gives the reasons.
EXTRA_LAUNCHES = {
    "max pooling backward": 1,
    "LRN backward": 1,
    "LSTM inference": 1,
    "LSTM training": 1,
    "LSTM backward data": 1,
    "LSTM backward weights": 1,
    "CTC loss": 7,
}
# MIOpen's own CTC call copies the labels on the null stream, and waits.
EXTRA_WAITS = {"CTC loss": 1}
VARIANTS = ["usual", "accumulating", "nhwc", pytest.param("half", marks=pytest.mark.slow)]


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    counter = network.build("count_work.cu", tmp_path_factory.mktemp("counter"))
    return functools.cache(functools.partial(network.count_work, counter))


def excess(work, kind, variant, over=network.HAND_WRITTEN):
    """By step, where there is any."""
    more = {step: counts[kind] - work(over)[step][kind] for step, counts in work(variant).items()}
    return {step: count for step, count in more.items() if count > 0}


def test_the_hand_written_network_computes_the_same(work):
    ported, hand_written = work("usual"), work(network.HAND_WRITTEN)
    assert list(ported) == list(hand_written)
    # The masks are random, and only cuDNN adds to an LSTM's weight gradients.
    for step in set(ported) - {"dropout forward", "dropout backward", "LSTM backward weights"}:
        assert ported[step]["result"] == pytest.approx(hand_written[step]["result"], abs=1e-4), step


def test_the_usual_call_launches_more_only_where_right_numbers_need_it(work):
    assert excess(work, "launches", "usual") == EXTRA_LAUNCHES


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_warm_call_does_not_allocate(work, variant):
    assert [step for step, counts in work(variant).items() if counts["allocations"]] == []


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_warm_call_copies_waits_and_leaves_its_stream_only_where_miopen_does(work, variant):
    assert excess(work, "copies", variant) == {}
    assert excess(work, "off_stream", variant) == {}
    assert excess(work, "waits", variant) == EXTRA_WAITS


def test_accumulation_costs_at_most_one_launch(work):
    assert set(excess(work, "launches", "accumulating", over="usual").values()) == {1}


def test_nhwc_costs_no_launch(work):
    assert excess(work, "launches", "nhwc", over="usual") == {}


@pytest.mark.parametrize("direction", ["forward", "backward data", "backward filter"])
def test_nhwc_convolution_is_given_to_miopen_as_it_is(work, direction):
    assert "copied" not in work("nhwc")[f"convolution {direction}"]["slow_paths"]
    assert "copied" in work("awkward")[f"convolution {direction}"]["slow_paths"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_extra_launch_is_logged(work, variant):
    assert [step for step in excess(work, "launches", variant) if not work(variant)[step]["slow_paths"]] == []
