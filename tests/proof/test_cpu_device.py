"""The CPU device computes what a GPU would, and notices the faults that we rely on it to notice."""

import math
from pathlib import Path

import pytest

from tests.support import cpu_device

SOURCE = Path(__file__).with_name("cpu_device_checks.cpp")


def build(folder, *flags):
    return cpu_device.build(folder / "checks", [SOURCE], ["-O0", *flags])


@pytest.fixture(scope="module")
def checks(tmp_path_factory):
    return build(tmp_path_factory.mktemp("checks"))


@pytest.mark.parametrize(
    ("scenario", "output"),
    [
        ("launch-forms", f"{8 + 2000 + 100} 1"),
        ("cooperation", str(sum(range(128)))),
        ("counts", "launches 1 allocations 2 frees 1 copies 2 fills 1 waits 2 null 1"),
        ("shared-user-object", "held destroyed"),
        ("captured-work", "3 4"),
        ("per-thread-stream", "0 3"),
        ("allocate-thrice", "111"),
        ("fail-second-allocation", "101"),
        ("overrunning-copy", "hipErrorInvalidValue"),
        ("oversized-group", "hipErrorInvalidConfiguration"),
        ("fresh-memory", "1"),
        ("linear-algebra", f"{2 * (2 * 6 + 2)} -1 {2 * (2 * 15 + 4)} 14 32 77"),
        ("miopen-tanh", f"{math.tanh(0.5):.5f} 1"),
    ],
)
def test_scenario(checks, scenario, output):
    done = cpu_device.run(checks, scenario)
    assert (done.returncode, done.stdout) == (0, output), done.stderr


def test_environment_makes_an_allocation_fail(checks):
    assert cpu_device.run(checks, "allocate-thrice", env={"CPU_DEVICE_FAIL_ALLOCATION": "3"}).stdout == "110"


@pytest.mark.parametrize(("scenario", "offset"), [("write-past-end", 8), ("write-before-start", -1)])
def test_stray_write_aborts(checks, scenario, offset):
    done = cpu_device.run(checks, scenario)
    assert done.returncode != 0
    assert f"byte {offset} of a 8-byte device block was written" in done.stderr


@pytest.mark.slow
def test_address_sanitizer_sees_a_stray_read(tmp_path):
    done = cpu_device.run(build(tmp_path, "-fsanitize=address"), "read-past-end")
    assert "AddressSanitizer: use-after-poison" in done.stderr


@pytest.mark.slow
def test_thread_sanitizer_sees_only_the_programs_own_races(tmp_path):
    checks = build(tmp_path, "-fsanitize=thread", "-g")
    clean = cpu_device.run(checks, "threads")
    assert clean.returncode == 0, clean.stderr
    assert "ThreadSanitizer: data race" in cpu_device.run(checks, "race").stderr
