"""Every family on several threads, handles and streams at once, under the sanitizers."""

import pytest

from tests.bridge import network
from tests.support import cpu_device

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["address,undefined", "thread"])
def program(request, tmp_path_factory):
    return network.build(
        "threads.cu", tmp_path_factory.mktemp("threads"), [f"-fsanitize={request.param}", "-g"]
    )


@pytest.mark.parametrize("variant", ["usual", "awkward"])
def test_each_thread_gets_the_results_of_one_alone(program, variant):
    done = cpu_device.run(program, variant)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
