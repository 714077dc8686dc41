"""Debian 12's darknet, translated and not edited, builds for an AMD GPU and trains as it does on cuDNN."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support import amd, bridge, cpu_device, toolchain
from tests.support.commands import execute
from tests.support.comparison import Line
from tests.support.programs import Program, translate_tree

TRAIN = Program(Path(__file__).with_name("darknet") / "train.c")
TOLERANCE = 1e-3


@pytest.fixture(scope="module")
def darknet(tmp_path_factory):
    return translate_tree(toolchain.debian_source("darknet"), tmp_path_factory.mktemp("darknet"))


def library_sources(tree):
    """What the Makefile puts into libdarknet."""
    objects = " ".join(re.findall(r"^OBJ\+?=(.*)", (tree / "Makefile").read_text(), re.M)).split()
    return [path for name in objects for path in tree.glob(f"src/{Path(name).stem}.c*")]


def results(output):
    lines = map(Line.parse, output.splitlines())
    return {line.label: [float(value) for value in line.values] for line in lines}


def test_recording_is_current():
    assert TRAIN.recording_fault() is None, "record it with python -m tests.real_projects.darknet.record"


@pytest.mark.slow
def test_translation_has_no_error_finding(darknet):
    assert not darknet.has_errors, darknet.messages


@pytest.mark.slow
def test_its_makefile_builds_for_amd(darknet, tmp_path):
    tree = shutil.copytree(darknet.source, tmp_path / "darknet")
    rocm = [
        f"ROCM_PATH={amd.rocm_path()}",
        f"HIP_ARCHITECTURES={amd.TARGET}",
        f"CC=gcc {amd.ALLOW_UNDEFINED}",
    ]
    execute("make", "GPU=1", "CUDNN=1", *rocm, cwd=tree)
    for product in (tree / "darknet", tree / "libdarknet.so"):
        assert amd.has_gpu_code(product, amd.TARGET)
        assert {"MIOpen", "amdhip64", "hipblas", "hiprand"} <= amd.needed_libraries(product)


@pytest.mark.slow
def test_trains_as_on_cudnn(darknet, tmp_path):
    tree = darknet.source
    flags = ["-DGPU", "-DCUDNN", "-O0", f"-I{tree / 'include'}", f"-I{tree / 'src'}", *darknet.include_flags]
    objects = [cpu_device.compile_source(path, flags) for path in (TRAIN.path, *library_sources(tree))]
    done = cpu_device.run(bridge.link_for_cpu(tmp_path / "train", objects, darknet.bridge), cwd=tmp_path)
    assert done.returncode == 0, done.stderr

    recorded, printed = results(TRAIN.recording().output), results(done.stdout)
    assert printed["losses"] == pytest.approx(recorded["losses"], abs=TOLERANCE)
    assert printed["prediction"] == pytest.approx(recorded["prediction"], abs=TOLERANCE)
    assert printed["losses"][-1] < printed["losses"][0] / 3
    deviations = [abs(a - b) for a, b in zip(printed["losses"], recorded["losses"], strict=True)]
    print(f"largest deviation of a loss: {max(deviations):.1e}")
