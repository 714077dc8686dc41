"""A cudnn_frontend that CMake downloads is translated while building."""

import shutil

import pytest

from hipify_dnn import translate_paths
from tests.build_files.helpers import configure_for_amd, ported, reported
from tests.build_files.test_builds import SMALL_TRANSLATOR
from tests.support.commands import CommandError, execute

URL = "https://github.com/NVIDIA/cudnn-frontend.git"
PORT = "${ROCM_PORT_FRONTEND}"
PATCH = f"PATCH_COMMAND {PORT}"
DOWNLOAD = {
    "CMakeLists.txt": """\
cmake_minimum_required(VERSION 3.17)
project(cudnn_frontend)
option(CUDNN_FRONTEND_BUILD_SAMPLES "Samples" ON)
find_package(CUDAToolkit REQUIRED)
add_library(cudnn_frontend INTERFACE)
target_include_directories(cudnn_frontend INTERFACE include)
target_link_libraries(cudnn_frontend INTERFACE CUDA::cudart)
if(CUDNN_FRONTEND_BUILD_SAMPLES)
    add_executable(sample samples/sample.cpp)
endif()
""",
    "include/cudnn_frontend.h": "/* NVIDIA */\n#include <cudnn.h>\n"
    "namespace cudnn_frontend { inline cudnnDataType_t type() { return CUDNN_DATA_FLOAT; } }\n",
    "samples/sample.cpp": "#include <NvInfer.h>\n",
}
FETCH_CONTENT = """\
include(FetchContent)
FetchContent_Declare(fe URL ${CMAKE_SOURCE_DIR}/../cudnn-frontend.tar)
FetchContent_MakeAvailable(fe)
target_link_libraries(app PRIVATE cudnn_frontend)
"""
EXTERNAL_PROJECT = """\
include(ExternalProject)
ExternalProject_Add(fe URL ${CMAKE_SOURCE_DIR}/../cudnn-frontend.tar SOURCE_DIR ${CMAKE_BINARY_DIR}/fe
    CONFIGURE_COMMAND "" BUILD_COMMAND "" INSTALL_COMMAND "")
add_dependencies(app fe)
target_include_directories(app PRIVATE ${CMAKE_BINARY_DIR}/fe/include)
"""


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            f"FetchContent_Declare(a GIT_REPOSITORY {URL}\n)",
            f"FetchContent_Declare(a GIT_REPOSITORY {URL} {PATCH}\n)",
        ),
        ("ExternalProject_Add(cudnn_fe URL ${U})", f"ExternalProject_Add(cudnn_fe URL ${{U}} {PATCH})"),
        (
            f"ExternalProject_Add(a PATCH_COMMAND git apply a GIT_REPOSITORY {URL})",
            f"ExternalProject_Add(a PATCH_COMMAND git apply a COMMAND {PORT} GIT_REPOSITORY {URL})",
        ),
        (f'ExternalProject_Add(a PATCH_COMMAND "" URL {URL})', f"ExternalProject_Add(a {PATCH} URL {URL})"),
        (
            f"FetchContent_Declare(a URL {URL} FIND_PACKAGE_ARGS 1.5)",
            f"FetchContent_Declare(a URL {URL} {PATCH} FIND_PACKAGE_ARGS 1.5)",
        ),
        (
            "CPMAddPackage(NAME a GITHUB_REPOSITORY NVIDIA/cudnn-frontend)",
            f"CPMAddPackage(NAME a GITHUB_REPOSITORY NVIDIA/cudnn-frontend {PATCH})",
        ),
        (
            'CPMAddPackage("gh:NVIDIA/cudnn-frontend@1.5.2#abc")',
            'CPMAddPackage(GITHUB_REPOSITORY "NVIDIA/cudnn-frontend" VERSION "1.5.2" GIT_TAG "abc" '
            f"EXCLUDE_FROM_ALL YES {PATCH})",
        ),
    ],
)
def test_a_download_gets_a_patch_step(before, after):
    assert ported(before, "CMakeLists.txt") == f"rocm_frontend_porter(ROCM_PORT_FRONTEND)\n{after}"
    assert [code for _, code, _ in reported(before, "CMakeLists.txt")] == ["BLD009"]


def test_an_address_in_a_variable_is_followed():
    assert PATCH in ported(f"set(U {URL})\nFetchContent_Declare(a GIT_REPOSITORY ${{U}})", "CMakeLists.txt")


@pytest.mark.parametrize(
    "text",
    [
        "FetchContent_Populate(cudnn_frontend)",
        "ExternalProject_Add(other URL other.zip CMAKE_ARGS -DCUDNN_FRONTEND=OFF)",
    ],
)
def test_other_commands_stay(text):
    assert (ported(text, "CMakeLists.txt"), reported(text, "CMakeLists.txt")) == (text, [])


@pytest.mark.parametrize(
    "text",
    [
        f"file(DOWNLOAD {URL} a.zip)",
        f"execute_process(COMMAND git clone {URL})",
        f"CPMAddPackage(NAME a GIT_REPOSITORY {URL} PATCHES a.patch)",
    ],
)
def test_a_download_without_a_patch_step_is_an_error(text):
    assert reported(text, "CMakeLists.txt") == [(1, "BLD003", URL)]


def translated_project(folder, lines):
    files = {f"download/{name}": text for name, text in DOWNLOAD.items()} | {
        "in/main.cpp": "#include <cudnn_frontend.h>\nint main() { return cudnn_frontend::type(); }\n",
        "in/CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(app CXX)\n"
        f"add_executable(app main.cpp)\n{lines}",
        "hipify-dnn": SMALL_TRANSLATOR,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    (folder / "hipify-dnn").chmod(0o755)
    shutil.make_archive(folder / "cudnn-frontend", "tar", folder, "download")
    assert [it.code for it in translate_paths(folder / "in", folder / "out").findings] == ["BLD009"]
    return folder / "out"


@pytest.mark.parametrize(
    "lines",
    [FETCH_CONTENT, pytest.param(EXTERNAL_PROJECT, marks=pytest.mark.slow)],
    ids=["fetch", "external"],
)
def test_the_download_is_translated_and_builds(tmp_path, lines):
    source, build = translated_project(tmp_path, lines), tmp_path / "build"
    configure_for_amd(source, build, f"-DHIPIFY_DNN_COMMAND={tmp_path / 'hipify-dnn'}")
    execute("cmake", "--build", build)
    assert (build / "app").exists()


def test_a_build_without_the_translator_says_so(tmp_path):
    source = translated_project(tmp_path, FETCH_CONTENT)
    with pytest.raises(CommandError, match="HIPIFY_DNN_COMMAND"):
        configure_for_amd(source, tmp_path / "build", "-DHIPIFY_DNN_COMMAND=")
