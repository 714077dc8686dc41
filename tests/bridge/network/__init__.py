"""A network with a layer of each family, on which the bridge's cost and its safety are measured."""

import json
from pathlib import Path

from tests.support import bridge, cpu_device
from tests.support.programs import Program

HAND_WRITTEN = "hand-written"


def build(name, folder, flags=()):
    return bridge.build_for_cpu(Program(Path(__file__).with_name(name)).translate(folder), flags)


def count_work(counter, variant, author="ported"):
    """What each step costs when warm, by its name. `counter` is built from count_work.cu."""
    done = cpu_device.run(counter, variant, author)
    if done.returncode or "FAILED" in done.stdout:
        raise RuntimeError(f"the {variant} network failed:\n{done.stderr}")
    return {line.pop("step"): line for line in map(json.loads, done.stdout.splitlines())}
