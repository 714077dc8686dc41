"""The CMake target and the Makefile fragment build a C program for an AMD GPU. Nothing is run."""

import os
import shutil

import pytest

from tests.build_files.helpers import assert_is_for_amd, configure_for_amd
from tests.support import amd
from tests.support.commands import execute

OTHER_TARGET = amd.TARGETS[1]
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


PACKAGE_USER = """\
cmake_minimum_required(VERSION 3.21)
project(app C)
find_package(HipifyDnnBridge 9 REQUIRED)
add_executable(app app.c)
target_link_libraries(app PRIVATE HipifyDnn::bridge)
"""


def write_project(root, written_bridge):
    bridge = shutil.copytree(written_bridge, root / written_bridge.name, ignore=shutil.ignore_patterns("src"))
    (bridge / "src/small").mkdir(parents=True)
    (bridge / "src/small.cpp").write_text('#include "small/part.h"\n')
    (bridge / "src/small/part.h").write_text(SOURCE)
    (root / "app.c").write_text(PROGRAM)
    (root / "CMakeLists.txt").write_text(CMAKE_LISTS)
    (root / "Makefile").write_text(MAKEFILE)
    return root


@pytest.fixture
def project(tmp_path, written_bridge):
    return write_project(tmp_path / "project", written_bridge)


@pytest.fixture(scope="module")
def installation(tmp_path_factory, written_bridge):
    """A bridge for gfx90a, moved after it was installed."""
    root = write_project(tmp_path_factory.mktemp("installation"), written_bridge)
    configure_for_amd(root / written_bridge.name, root / "build")
    execute("cmake", "--build", root / "build")
    execute("cmake", "--install", root / "build", "--prefix", root / "prefix")
    shutil.rmtree(root / written_bridge.name)
    return (root / "prefix").rename(root / "moved")


@pytest.fixture
def installed(installation, monkeypatch):
    monkeypatch.setenv("CMAKE_PREFIX_PATH", str(installation))
    monkeypatch.setenv("PKG_CONFIG_PATH", str(installation / "lib/pkgconfig"))


def make(project, *arguments, target=amd.TARGET):
    """Whether it compiled the bridge."""
    settings = [
        f"ROCM_PATH={amd.rocm_path()}",
        f"HIP_ARCHITECTURES={target}",
        f"LDFLAGS={amd.ALLOW_UNDEFINED}",
    ]
    return "small.cpp" in execute("make", *settings, *arguments, cwd=project)


def cmake(project, *flags):
    """Whether it compiled the bridge."""
    configure_for_amd(project, project / "build", *flags)
    return "small.cpp" in execute("cmake", "--build", project / "build")


def edit_bridge(project):
    (project / "hipify_dnn_bridge/src/small/part.h").write_text(f"{SOURCE}int added;\n")


def test_make_rebuilds_for_other_architectures_flags_or_sources(project):
    assert make(project)
    assert_is_for_amd(project / "app")
    assert not make(project)
    assert not make(project, "--question")
    assert not make(project, "--dry-run")

    assert make(project, "--dry-run", target=OTHER_TARGET)
    assert not make(project)
    assert make(project, target=OTHER_TARGET)
    assert_is_for_amd(project / "app", OTHER_TARGET)
    assert not amd.has_gpu_code(project / "app", amd.TARGET)

    flags = f"HIPIFY_DNN_HIPFLAGS=-O1 --offload-arch={amd.TARGET} -DNAME='a b'"
    assert make(project, flags)
    assert not make(project, flags)
    edit_bridge(project)
    assert make(project, flags)


def test_make_sees_architectures_that_are_set_below_the_include_line(project, installed):
    (project / "Makefile").write_text(f"{MAKEFILE}override HIP_ARCHITECTURES = {OTHER_TARGET}\n")
    assert make(project)
    assert_is_for_amd(project / "app", OTHER_TARGET)
    assert not make(project)


def test_make_uses_the_installed_bridge_until_it_no_longer_matches(project, installed):
    assert not make(project)
    assert_is_for_amd(project / "app")
    assert not make(project, "--question")
    assert make(project, "--dry-run", target=f"{amd.TARGET} {OTHER_TARGET}")
    assert make(project, "--dry-run", "HIPIFY_DNN_HIPFLAGS=-O0")
    assert make(project, "--dry-run", "HIPIFY_DNN_USE_INSTALLED=0")
    edit_bridge(project)
    assert make(project)
    assert_is_for_amd(project / "app")


def test_cmake_uses_the_installed_bridge_until_it_no_longer_matches(project, installed):
    assert not cmake(project)
    assert_is_for_amd(project / "build/app")
    edit_bridge(project)
    assert "small.cpp" in execute("cmake", "--build", project / "build")
    assert_is_for_amd(project / "build/app")


@pytest.mark.slow
def test_cmake_rebuilds_for_other_architectures(project, installed):
    assert not cmake(project)
    assert cmake(project, f"-DCMAKE_HIP_ARCHITECTURES={OTHER_TARGET}")
    assert_is_for_amd(project / "build/app", OTHER_TARGET)
    assert not amd.has_gpu_code(project / "build/app", amd.TARGET)


@pytest.mark.slow
def test_cmake_compiles_the_bridge_when_told_to(project, installed):
    assert cmake(project, "-DHIPIFY_DNN_USE_INSTALLED=0")


@pytest.mark.slow
def test_cmake_compiles_the_bridge_for_another_cuda_version(project, installed):
    definition = "add_compile_definitions(HIPIFY_DNN_CUDA_VERSION=11080)\nadd_subdirectory"
    (project / "CMakeLists.txt").write_text(CMAKE_LISTS.replace("add_subdirectory", definition))
    assert cmake(project)


def test_the_cmake_package_needs_no_hip_compiler(project, installed):
    (project / "CMakeLists.txt").write_text(PACKAGE_USER)
    assert not cmake(project)
    assert_is_for_amd(project / "build/app")


def test_pkg_config_gives_the_flags(project, installed):
    flags = execute("pkg-config", "--cflags", "--libs", "hipify_dnn_bridge").split()
    execute("cc", "app.c", *flags, amd.ALLOW_UNDEFINED, "-o", "app", cwd=project)
    assert_is_for_amd(project / "app")


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("Makefile", "include hipify_dnn_bridge/rocm.mk\nall: ; @echo $(ROCM_PATH)\n", ["make"]),
        (
            "find.cmake",
            "include(hipify_dnn_bridge/rocm.cmake)\nexecute_process(COMMAND echo ${ROCM_PATH})\n",
            ["cmake", "-P", "find.cmake"],
        ),
    ],
)
def test_rocm_is_found_around_the_hipcc_on_the_path(project, monkeypatch, name, text, command):
    (project / name).write_text(text)
    (project / "hipcc").symlink_to(amd.rocm_path() / "bin/hipcc")
    monkeypatch.setenv("PATH", str(project), prepend=os.pathsep)
    monkeypatch.delenv("ROCM_PATH", raising=False)
    assert execute(*command, cwd=project) == f"{amd.rocm_path()}\n"
    monkeypatch.setenv("ROCM_PATH", str(project))
    assert execute(*command, cwd=project) == f"{project}\n"
