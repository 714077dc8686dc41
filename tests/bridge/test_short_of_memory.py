"""Every family with each of its allocations failing in turn, under the address sanitizer."""

import pytest

from tests.bridge import network
from tests.support import cpu_device

pytestmark = pytest.mark.slow

REASONS = {"host": "out of host memory", "device": "the device has no room"}
KEEP_MEMORY = {
    "convolution forward",
    "convolution search",
    "max pooling backward",
    "LSTM training",
    "CTC loss",
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    flags = ["-fsanitize=address,undefined", "-g", "-Wl,--wrap=hipMalloc,--wrap=_Znwm"]
    return network.build("short_of_memory.cu", tmp_path_factory.mktemp("memory"), flags)


@pytest.mark.parametrize("variant", ["usual", "awkward"])
@pytest.mark.parametrize("memory", REASONS)
def test_a_refused_call_can_be_repeated_and_leaks_nothing(program, variant, memory):
    done = cpu_device.run(program, variant, memory)
    assert [line for line in done.stderr.splitlines() if REASONS[memory] not in line] == []
    assert done.returncode == 0
    assert "FAILED" not in done.stdout
    assert set(done.stdout.splitlines()) >= KEEP_MEMORY
