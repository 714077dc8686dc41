"""The graph API's mistaken calls and shared plans, under the sanitizers."""

from pathlib import Path

import pytest

from tests.support import bridge, cpu_device
from tests.support.programs import Program

pytestmark = pytest.mark.slow

MEMORY = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g"]
THREADS = ["-fsanitize=thread", "-g"]


@pytest.mark.parametrize(
    ("name", "flags"),
    [("graph_random_calls", MEMORY), ("graph_plans", MEMORY), ("graph_plans", THREADS)],
    ids=["mistakes", "plans", "threads"],
)
def test_no_sanitizer_objects(name, flags, tmp_path):
    translation = Program(Path(__file__).parent / f"unrecorded/{name}.cu").translate(tmp_path)
    done = cpu_device.run(bridge.build_for_cpu(translation, flags))
    reports = [line for line in done.stderr.splitlines() if not line.startswith("hipify-dnn: ")]
    assert (done.returncode, reports) == (0, [])
    assert {line.split()[0] for line in done.stdout.splitlines()} == {"ok"}
