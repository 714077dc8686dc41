"""Each program in tuned/ compares tuned kernels with the general ones, and prints "ok" for each check."""

from pathlib import Path

import pytest

from tests.support import bridge, cpu_device

SOURCES = sorted(Path(__file__).with_name("tuned").glob("*.cpp"))
# A processor forgives the misaligned access that a GPU does not.
STRICT = ["-DCPU_DEVICE_WAVEFRONT=32", "-fsanitize=address,alignment", "-fno-sanitize-recover=alignment"]
BUILDS = [
    pytest.param([], id="wavefront64"),
    pytest.param(STRICT, id="wavefront32-sanitized", marks=pytest.mark.slow),
]


@pytest.mark.parametrize("flags", BUILDS)
@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.stem)
def test_every_expectation_is_met(source, flags, written_bridge, tmp_path):
    includes = [f"-I{written_bridge / folder}" for folder in ("include", "src")]
    program = cpu_device.compile_source(
        source, [bridge.QUICK_TO_COMPILE, *includes, *flags], precompiled=True
    )
    done = cpu_device.run(bridge.link_for_cpu(tmp_path / "run", [program], written_bridge, flags))
    lines = done.stdout.splitlines()
    assert done.returncode == 0, done.stderr
    assert lines
    assert [line for line in lines if not line.startswith("ok ")] == []
