"""NVIDIA's cudnn_frontend, translated with a program, compiles and computes what it did on cuDNN."""

import shutil

import pytest

from hipify_dnn import translate_paths, verify
from tests.support import amd, bridge, cache, cpu_device, toolchain, verification
from tests.support.commands import execute
from tests.support.comparison import differences
from tests.support.fingerprint import fingerprint
from tests.support.programs import SYNTHETIC, Program

PROGRAM = Program(SYNTHETIC / "frontend/graphs.cpp")
HEADERS = "cudnn-frontend/include"


def project_with(version, folder):
    for name in ("common", "frontend"):
        shutil.copytree(SYNTHETIC / name, folder / name)
    shutil.copytree(toolchain.cudnn_frontend_include(version), folder / HEADERS)
    return folder


def translated(version, folder):
    """The output folder, and the flags that find its headers."""
    output = folder / "out"
    result = translate_paths(project_with(version, folder / "in"), output)
    assert [it for it in result.findings if it.severity == "error" or HEADERS in it.path] == []
    return output, [f"-I{output / HEADERS}", f"-I{result.bridge / 'include'}"]


def compiled_as_hip(source, flags):
    return cpu_device.compile_source(source, ["-O0", *flags])


def compiled_by_gcc(source, flags):
    flags = ["-std=c++17", "-w", *amd.c_flags(), *flags]
    name = f"objects/gcc/{source.stem}-{fingerprint(source, flags)}.o"
    return cache.cached(name, lambda output: execute("g++", *flags, "-c", source, "-o", output))


def assert_matches_recording(printed):
    assert differences(PROGRAM.recording().output, printed) == []


def test_recording_is_current():
    assert PROGRAM.recording_fault() is None, "record it with tests/support/record.py --frontend DIR"


def test_the_headers_compile_for_a_gpu(tmp_path, newer_rocm):
    output, flags = translated("1.5.2", tmp_path)
    flags += ["-DNV_CUDNN_FRONTEND_USE_DYNAMIC_LOADING", "-w"]
    flags += ["-x", "hip", "-std=c++17", "--cuda-device-only", f"--offload-arch={amd.TARGET}"]
    header = output / HEADERS / "cudnn_frontend.h"
    execute(toolchain.clang(), *amd.rocm_flags(), *amd.c_flags(), *flags, "-fsyntax-only", header)


@pytest.mark.slow
@pytest.mark.parametrize(("version", "compiled"), [("1.23.0", compiled_as_hip), ("1.35.1", compiled_by_gcc)])
def test_the_program_matches_cudnn(version, compiled, tmp_path):
    output, flags = translated(version, tmp_path)
    objects = [compiled(output / PROGRAM.name, flags)]
    done = cpu_device.run(bridge.link_for_cpu(output / "graphs", objects, output / "hipify_dnn_bridge"))
    assert done.returncode == 0, done.stderr
    assert_matches_recording(done.stdout)


@pytest.mark.slow
def test_verify_runs_the_program_with_the_frontend_in_its_tree(tmp_path, monkeypatch):
    for name, value in verification.environment().items():
        monkeypatch.setenv(name, value)
    project, kept = project_with("1.5.2", tmp_path / "in"), tmp_path / "kept"
    result = verify(project, build="make -C frontend", run="frontend/graphs", keep=kept)
    assert result.ok, result.findings
    assert_matches_recording((kept / "run.stdout").read_text())
