"""What can be checked of benchmarks/gpu without a GPU."""

import re
from dataclasses import fields, replace

import pytest

from benchmarks.gpu import __main__ as bundling
from benchmarks.gpu import report

USUAL = report.Result(
    call="ReLU backward",
    shape="64x64",
    variant="float NCHW",
    element_bytes=4,
    is_random=False,
    in_plain_step=0,
    in_fused_step=0,
    device="A card",
    bytes_per_us=1e6,
    bytes=60e6,
    launches=1,
    uses_miopen=False,
    bridge_us=100,
    cudnn_us=200,
    difference=0,
    small_difference=0,
    repeats=True,
)


def test_the_measures_count_only_the_cases_that_they_name():
    results = [
        replace(USUAL, in_plain_step=3),
        replace(USUAL, call="max pool", bridge_us=400, in_plain_step=1),
        replace(USUAL, bytes=1e6, bridge_us=40, cudnn_us=4, variant="half NHWC", in_fused_step=5),
        replace(USUAL, call="convolution", element_bytes=8, bridge_us=1000),
        replace(USUAL, call="CTC loss", uses_miopen=True, bridge_us=9000),
        replace(USUAL, uses_miopen=True, launches=0, bridge_us=0, in_plain_step=7),
    ]
    assert [line.split(" | ")[1] for line in report.measures(results).splitlines()[2:]] == [
        "3.50, of 4 cases",
        "2.00: max pool, 64x64, float NCHW",
        "5.00: convolution, 64x64, float NCHW",
        "60%, of 1 cases; cuDNN has 30%",
        "0.88: 0.7 ms against 0.8, in 4 calls",
        "10.00: 0.2 ms against 0.0, in 5 calls",
    ]
    assert "| Activation | 2 | 5.25 | 10.00 |" in report.summary(results)
    assert "| both | 1 | >9000.0 | 200.0 | >45.00 |" in report.page(results)


def test_a_difference_at_any_size_is_a_disagreement():
    assert USUAL.agrees
    assert not replace(USUAL, difference=1e-3).agrees
    assert not replace(USUAL, small_difference=1e-3).agrees
    assert replace(USUAL, difference=1e-3, element_bytes=2).agrees


def test_the_driver_prints_the_fields_that_the_report_reads():
    printed = re.findall(r'"(\w+)": "?%', (bundling.HERE / "driver/main.cu").read_text())
    assert printed == [field.name for field in fields(report.Result)]


def test_every_launch_of_the_bridge_is_counted():
    sources = "".join(text for name, text in bundling.bundle_files().items() if "/src/" in name)
    assert sources.count("++ownLaunches;") == sources.count("<<<") > 0


@pytest.mark.slow
def test_every_group_builds_with_nvcc(tmp_path):
    bundling.write_bundle(tmp_path)
    assert [
        group for group in bundling.GROUPS if not bundling.rehearse(tmp_path, group, tmp_path / "build")
    ] == []
