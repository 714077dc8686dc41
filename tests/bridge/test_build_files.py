"""The CMake target and the Makefile fragment build a C program for an AMD GPU. Nothing is run."""

import shutil

import pytest

from tests.build_files.helpers import assert_is_for_amd, configure_for_amd
from tests.support import amd
from tests.support.commands import execute

pytestmark = pytest.mark.slow

PROGRAM = """\
#include <hipify_dnn_bridge.h>
int main(void) { return hipifyDnnGetVersion() == 0; }
"""
# In place of the bridge's sources, which take minutes. Like them, it has a kernel and needs C++17.
SOURCE = """\
#include <hip/hip_runtime.h>
#include <hipify_dnn_bridge.h>
#include <optional>
#include <string>
__global__ void kernel() {}
size_t hipifyDnnGetVersion() {
    kernel<<<1, 1>>>();
    return std::optional<std::string>(miopenGetErrorString(miopenStatusSuccess))->size();
}
"""
CMAKE_LISTS = """\
cmake_minimum_required(VERSION 3.21)
project(app C CXX)
add_subdirectory(hipify_dnn_bridge)
add_executable(app app.c)
target_link_libraries(app PRIVATE hipify_dnn_bridge)
"""
MAKEFILE = """\
include hipify_dnn_bridge/hipify_dnn_bridge.mk

app: app.c $(HIPIFY_DNN_LIBRARY)
\t$(CC) $(HIPIFY_DNN_CPPFLAGS) app.c $(HIPIFY_DNN_LIBS) $(LDFLAGS) -o app
"""


@pytest.fixture
def project(tmp_path, written_bridge):
    root = tmp_path / "project"
    bridge = shutil.copytree(
        written_bridge, root / written_bridge.name, ignore=shutil.ignore_patterns("*.cpp")
    )
    (bridge / "src/small.cpp").write_text(SOURCE)
    (root / "app.c").write_text(PROGRAM)
    return root


def test_cmake_target(project):
    (project / "CMakeLists.txt").write_text(CMAKE_LISTS)
    configure_for_amd(project, project / "build")
    execute("cmake", "--build", project / "build")
    assert_is_for_amd(project / "build/app")


def test_makefile_fragment(project):
    (project / "Makefile").write_text(MAKEFILE)
    make = ["make", f"ROCM_PATH={amd.rocm_path()}", f"HIP_ARCHITECTURES={amd.TARGET}"]
    execute(*make, f"LDFLAGS={amd.ALLOW_UNDEFINED}", cwd=project)
    assert_is_for_amd(project / "app")
    execute(*make, "--question", cwd=project)
