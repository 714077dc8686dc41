"""Each program in unrecorded/ checks what no recording can show, and prints "ok" for each check."""

from pathlib import Path

import pytest

from tests.support import bridge, cpu_device
from tests.support.programs import Program

SOURCES = sorted(Path(__file__).with_name("unrecorded").glob("*.cu"))


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_every_expectation_is_met(source, tmp_path):
    done = cpu_device.run(bridge.build_for_cpu(Program(source).translate(tmp_path)))
    lines = done.stdout.splitlines()
    assert done.returncode == 0, done.stderr
    assert lines
    assert [line for line in lines if not line.startswith("ok ")] == []
