"""The CMake target and the Makefile fragment build a C program for an AMD GPU. Nothing is run."""

import shlex
import shutil
from pathlib import Path

import pytest

from tests.support import toolchain
from tests.support.commands import execute

pytestmark = pytest.mark.slow

TARGET = "gfx90a"
PROGRAM = """\
#include <hipify_dnn_bridge.h>
int main(void) { return hipifyDnnScaleTensor(NULL, NULL, NULL, NULL); }
"""
# What that program needs. Other tests compile the remaining families, which takes minutes.
SOURCES = {
    "call",
    "data_types",
    "guard",
    "kernels",
    "messages",
    "scratch",
    "staging",
    "tensor_ops",
    "tensor_view",
}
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
# The libraries that libMIOpen loads are not installed.
LINK_FLAGS = "-fuse-ld=lld -Wl,--allow-shlib-undefined"


def compiler_flags(rocm):
    return shlex.join([f"--rocm-path={rocm}", f"--rocm-device-lib-path={toolchain.rocm_device_libraries()}"])


@pytest.fixture
def rocm(tmp_path):
    """ROCm's headers and libraries as they lie in /opt/rocm, with clang for a compiler."""
    root = tmp_path / "rocm"
    for folder in ("bin", "lib/cmake/hip-lang"):
        (root / folder).mkdir(parents=True)
    for folder in ("include", "share"):
        (root / folder).symlink_to(toolchain.rocm_root() / folder)
    for library in ("libMIOpen.so", "libamdhip64.so"):
        (root / "lib" / library).symlink_to(toolchain.rocm_libraries() / library)
    (root / "lib/cmake/hip-lang/hip-lang-config.cmake").touch()
    (root / "bin/hipcc").write_text(f'#!/bin/sh\nexec {toolchain.clang()} {compiler_flags(root)} "$@"\n')
    (root / "bin/hipcc").chmod(0o755)
    return root


@pytest.fixture
def project(tmp_path, written_bridge):
    def unneeded(_, names):
        return [name for name in names if name.endswith(".cpp") and Path(name).stem not in SOURCES]

    root = tmp_path / "project"
    shutil.copytree(written_bridge, root / written_bridge.name, ignore=unneeded)
    (root / "app.c").write_text(PROGRAM)
    return root


def has_gpu_code(executable):
    return f"amdgcn-amd-amdhsa--{TARGET}".encode() in executable.read_bytes()


def test_cmake_target(project, rocm):
    (project / "CMakeLists.txt").write_text(CMAKE_LISTS)
    compiler = toolchain.clang().with_name(f"clang++-{toolchain.LLVM}")
    settings = {
        "C_COMPILER": toolchain.clang(),
        "CXX_COMPILER": compiler,
        "HIP_COMPILER": compiler,
        "HIP_COMPILER_ROCM_ROOT": rocm,
        "HIP_ARCHITECTURES": TARGET,
        "HIP_FLAGS": f"{compiler_flags(rocm)} {LINK_FLAGS} -Qunused-arguments",
        "EXE_LINKER_FLAGS": LINK_FLAGS,
    }
    execute(
        "cmake", "-B", "build", *(f"-DCMAKE_{name}={value}" for name, value in settings.items()), cwd=project
    )
    execute("cmake", "--build", "build", cwd=project)
    assert has_gpu_code(project / "build/app")


def test_makefile_fragment(project, rocm):
    (project / "Makefile").write_text(MAKEFILE)
    make = [
        "make",
        f"ROCM_PATH={rocm}",
        f"HIP_ARCHITECTURES={TARGET}",
        f"CC={toolchain.clang()}",
        f"LDFLAGS={LINK_FLAGS}",
    ]
    execute(*make, cwd=project)
    assert has_gpu_code(project / "app")
    built = (project / "app").stat().st_mtime_ns
    execute(*make, cwd=project)
    assert (project / "app").stat().st_mtime_ns == built
