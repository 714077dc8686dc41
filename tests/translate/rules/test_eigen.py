import subprocess

import pytest

from hipify_dnn import translate_source
from tests.translate.cuda.helpers import Project
from tests.translate.rules.helpers import findings, output


def test_the_switch_for_gpus_gets_the_one_for_hip():
    assert output("#define EIGEN_USE_GPU").endswith("#define EIGEN_USE_HIP 1\n#define EIGEN_USE_GPU")
    assert findings("#define EIGEN_USE_GPU") == [(1, "warning", "CUDA002", "EIGEN_USE_GPU")]
    assert findings("#define EIGEN_USE_GPU\n#define EIGEN_USE_HIP") == []
    assert findings("#ifdef EIGEN_USE_GPU\n#endif") == []


def test_the_stream_device_gets_its_newer_name_and_an_error_that_asks_for_that_eigen():
    source = "namespace Eigen { class CudaStreamDevice; }\nEigen::CudaStreamDevice* stream;"
    assert translate_source(source).output == source.replace("Cuda", "Gpu")
    assert findings(source) == [(1, "error", "CUDA001", "CudaStreamDevice")]
    assert output("class CudaStreamDevice;") == "class CudaStreamDevice;"


@pytest.mark.parametrize(
    ("includer", "more", "is_reported"),
    [("a.cu", "", True), ("a.cpp", "", False), ("a.cu", "#define EIGEN_HIPCC 1\n", False)],
)
def test_a_copy_of_an_old_eigen_is_an_error_in_device_code(tmp_path, includer, more, is_reported):
    macros = f"#define EIGEN_WORLD_VERSION 3\n#define EIGEN_COMP_GNUC 1\n{more}"
    project = Project(tmp_path, {"Macros.h": macros, includer: '#include "Macros.h"'})
    assert project.errors == [("unsupported-cuda", "Macros.h", 1)] * is_reported


@pytest.mark.parametrize(("file", "is_refused"), [("PacketMathHalf.h", True), ("Complex.h", False)])
def test_an_installed_eigen_that_is_too_old_stops_the_build_with_the_reason(tmp_path, file, is_refused):
    folder = tmp_path / "Eigen/src/Core/arch/CUDA"
    folder.mkdir(parents=True)
    (folder / file).touch()
    command = ["g++", "-E", "-xc++", "-I", tmp_path, "-"]
    done = subprocess.run(command, input=output("#define EIGEN_USE_GPU"), text=True, capture_output=True)
    assert ("HIP needs Eigen 3.4" in done.stderr) == is_refused == bool(done.returncode)
