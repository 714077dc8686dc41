"""Each program in formulas/ compares a family with its definition, and needs no recording."""

from pathlib import Path

import pytest

from tests.support import bridge, cpu_device
from tests.support.programs import Program

SOURCES = sorted(Path(__file__).with_name("formulas").glob("*.cu"))


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_results_follow_the_definition(source, tmp_path):
    done = cpu_device.run(bridge.build_for_cpu(Program(source).translate(tmp_path)))
    lines = done.stdout.splitlines()
    assert done.returncode == 0, done.stderr
    assert lines
    assert [line for line in lines if not line.startswith("ok ")] == []
