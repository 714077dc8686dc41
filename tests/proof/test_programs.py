"""Every program in synthetic/ builds for both vendors, and prints on MIOpen what it printed on cuDNN."""

import pytest

from tests.support import amd, bridge, cpu_device, nvidia
from tests.support.comparison import differences
from tests.support.programs import NEWEST_CUDNN, SYNTHETIC, Program, all_programs

PROGRAMS = all_programs()
SELF_CHECK = {"HIPIFY_DNN_SELF_CHECK": "1"}
GEMM_SOLVERS = [88, 89, 90, 91, 95, 96, 97, 101, 102]
CASES = [
    pytest.param(
        (program, version),
        id=program.name if version == NEWEST_CUDNN else f"{program.name}-{version}",
        marks=[pytest.mark.slow] if program.is_slow else [],
    )
    for program in PROGRAMS
    for version in program.cudnn_versions()
]


@pytest.fixture(scope="module", params=CASES)
def case(request):
    return request.param


@pytest.fixture(scope="module")
def translation(case, tmp_path_factory):
    program, version = case
    return program.translate(tmp_path_factory.mktemp(program.path.stem), version)


def assert_matches_recording(program, executable, env=None):
    done = cpu_device.run(executable, env=env)
    assert done.returncode == 0, f"{done.stdout[-500:]}\n{done.stderr}"
    recording = program.recording()
    assert recording, f"{program.name} has no recording"
    faults = differences(recording.output, done.stdout)
    assert not faults, "\n".join([*faults, done.stderr])
    assert "self-check" not in done.stderr


def test_programs_are_found():
    assert {".c", ".cu"} <= {program.path.suffix for program in PROGRAMS}


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.name)
def test_recording_is_current(program):
    assert program.recording_fault() is None, "record it with tests/support/record.py"


def test_translation_has_no_error_finding(translation):
    assert not translation.has_errors, translation.messages


def test_translation_matches_cudnn(case, translation):
    assert_matches_recording(case[0], bridge.build_for_cpu(translation))


@pytest.mark.slow
def test_self_check_is_silent(case, translation):
    assert_matches_recording(case[0], bridge.build_for_cpu(translation), SELF_CHECK)


@pytest.mark.parametrize("name", ["lenet/lenet.cu", "convolution/short_floats.cu", "pooling/edges.cu"])
def test_self_check_is_silent_on_a_sample(name, tmp_path):
    program = Program(SYNTHETIC / name)
    assert_matches_recording(program, bridge.build_for_cpu(program.translate(tmp_path)), SELF_CHECK)


@pytest.mark.slow
@pytest.mark.parametrize(
    "avoided", ["convolution", ",".join(f"solver-{n}" for n in GEMM_SOLVERS)], ids=["miopen", "gemm"]
)
@pytest.mark.parametrize("path", sorted(SYNTHETIC.glob("convolution/*.cu")), ids=lambda path: path.stem)
def test_what_stands_in_for_an_avoided_convolution_matches_cudnn(path, avoided, tmp_path):
    executable = bridge.build_for_cpu(Program(path).translate(tmp_path))
    assert_matches_recording(Program(path), executable, {"HIPIFY_DNN_AVOID": avoided})


def test_translation_builds_for_amd(translation):
    executable = bridge.build_for_amd(translation)
    assert "MIOpen" in amd.needed_libraries(executable)
    assert all(amd.has_gpu_code(executable, target) for target in amd.TARGETS)


def test_original_compiles_with_nvcc(case):
    program, version = case
    calls_cudnn = program.path.parent.name not in ("cuda", "cublaslt")
    assert bool(nvidia.called_cudnn_functions(program.path, version)) == calls_cudnn


@pytest.mark.slow
def test_translation_is_clean_under_sanitizers(case, translation):
    flags = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g"]
    assert_matches_recording(case[0], bridge.build_for_cpu(translation, flags))
