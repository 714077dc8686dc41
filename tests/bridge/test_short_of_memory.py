"""Every family with each of its allocations failing in turn, under the address sanitizer."""

import re

import pytest

from tests.bridge import network
from tests.support import cpu_device

pytestmark = pytest.mark.slow

# With no room for its workspace, a search leaves out some solvers, and MIOpen says so.
EXPECTED_MESSAGES = re.compile("out of host memory|the device has no room|IsEnoughWorkspace")
ALWAYS_ALLOCATE = {"convolution forward", "RNN training", "CTC loss", "attention training"}
MUST_BE_REFUSED = {
    ("usual", "host"): ALWAYS_ALLOCATE,
    ("awkward", "host"): ALWAYS_ALLOCATE,
    ("usual", "device"): ALWAYS_ALLOCATE | {"max pooling backward"},
    ("awkward", "device"): ALWAYS_ALLOCATE | {"max pooling backward", "sampler backward"},
}


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    flags = ["-fsanitize=address,undefined", "-g", "-Wl,--wrap=hipMalloc,--wrap=_Znwm"]
    return network.build("short_of_memory.cu", tmp_path_factory.mktemp("memory"), flags)


@pytest.mark.parametrize(("variant", "memory"), MUST_BE_REFUSED)
def test_a_refused_call_can_be_repeated_and_leaks_nothing(program, variant, memory):
    done = cpu_device.run(program, variant, memory)
    assert [line for line in done.stderr.splitlines() if not EXPECTED_MESSAGES.search(line)] == []
    assert done.returncode == 0
    assert "FAILED" not in done.stdout
    assert set(done.stdout.splitlines()) >= MUST_BE_REFUSED[variant, memory]
