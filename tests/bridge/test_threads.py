"""Several threads, handles and streams at once: under the sanitizers, and with allocations failing."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.support import bridge, cpu_device
from tests.support.comparison import differences
from tests.support.programs import SYNTHETIC, Program

pytestmark = pytest.mark.slow

PROGRAM = Program(SYNTHETIC / "differential/threads.cu")
MEMORY_SANITIZERS = "-fsanitize=address,undefined"


def assert_matches_cudnn(done):
    assert done.returncode == 0, done.stderr
    assert list(differences(PROGRAM.recording().output, done.stdout)) == []


@pytest.mark.parametrize("sanitizers", [MEMORY_SANITIZERS, "-fsanitize=thread"])
def test_sanitizers_find_nothing(tmp_path, sanitizers):
    done = cpu_device.run(bridge.build_for_cpu(PROGRAM.translate(tmp_path), [sanitizers, "-g"]))
    assert done.stderr == ""
    assert_matches_cudnn(done)


def test_a_call_that_ran_out_of_memory_can_be_repeated(tmp_path):
    translation = PROGRAM.translate(tmp_path)
    wrapper = tmp_path / "short_of_memory.cpp"
    wrapper.write_bytes(Path(__file__).with_name(wrapper.name).read_bytes())
    flags = [MEMORY_SANITIZERS, "-g", "-Wl,--wrap=hipMalloc"]
    done = cpu_device.run(bridge.build_for_cpu(replace(translation, source=wrapper), flags))
    assert {"the device has no room" in line for line in done.stderr.splitlines()} == {True}, done.stderr
    assert_matches_cudnn(done)
