"""The programs in synthetic/ on the newer ROCm: a sample, and all of them under --slow."""

import pytest

from tests.proof.test_programs import assert_matches_recording
from tests.support import amd, bridge
from tests.support.programs import all_programs

pytestmark = pytest.mark.usefixtures("newer_rocm")

# Between them they run MIOpen's OpenCL and HIP kernels, and its RNN, which depends on the wavefront's width.
SAMPLE = {"lenet/lenet.cu", "batch_norm/training.cu", "rnn/cells.cu"}
PROGRAMS = [
    pytest.param(program, id=program.name, marks=[] if program.name in SAMPLE else [pytest.mark.slow])
    for program in all_programs()
]


@pytest.fixture(scope="module", params=PROGRAMS)
def program(request):
    return request.param


@pytest.fixture(scope="module")
def translation(program, tmp_path_factory):
    return program.translate(tmp_path_factory.mktemp(program.path.stem))


def test_the_sample_exists():
    assert {program.name for program in all_programs()} >= SAMPLE


def test_translation_matches_cudnn(program, translation):
    assert_matches_recording(program, bridge.build_for_cpu(translation))


def test_hipcc_builds_the_translation(translation):
    executable = bridge.build_with_hipcc(translation)
    assert "MIOpen" in amd.needed_libraries(executable)
    assert amd.has_gpu_code(executable, amd.NEWEST_TARGET)
