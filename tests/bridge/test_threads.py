"""Every family on several threads, handles and streams at once, under the sanitizers."""

from pathlib import Path

import pytest

from tests.bridge import network
from tests.support import bridge, cpu_device
from tests.support.programs import Program

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["address,undefined", "thread"])
def flags(request):
    return [f"-fsanitize={request.param}", "-g"]


@pytest.fixture(scope="module")
def program(flags, tmp_path_factory):
    return network.build("threads.cu", tmp_path_factory.mktemp("threads"), flags)


@pytest.mark.parametrize("variant", ["usual", "awkward"])
def test_each_thread_gets_the_results_of_one_alone(program, variant):
    done = cpu_device.run(program, variant)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_attention_is_right_on_reused_handles_and_descriptors(flags, tmp_path):
    translation = Program(Path(__file__).parent / "unrecorded/attention_reuse.cu").translate(tmp_path)
    done = cpu_device.run(bridge.build_for_cpu(translation, flags))
    assert (done.returncode, done.stderr) == (0, "")
    assert {line.split()[0] for line in done.stdout.splitlines()} == {"ok"}
