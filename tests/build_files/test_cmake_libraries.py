"""Library names that CMake holds in variables, or puts together."""

import pytest

from hipify_dnn import translate_source
from hipify_dnn._build_files.toolkit import ROCM_LIBRARIES
from tests.build_files.helpers import ported, reported
from tests.support.commands import execute
from tests.support.programs import PROJECT

FILE = "CMakeLists.txt"


@pytest.mark.parametrize(
    ("head", "item"),
    [
        ("", "cu${x}"),
        ("set(x cu)\n", "${x}blas"),
        ("", "${D}/libcudnn${CMAKE_SHARED_LIBRARY_SUFFIX}"),
        ("set(x blas)\n", "-lcu${x}_static"),
        ("set(parts cudnn m)\n", "${parts}"),
        ("set(MY_LIBS cublas)\nforeach(x IN LISTS MY_LIBS)\n", "CUDA::${x}"),
        ("set(x cublas)\nlist(TRANSFORM x PREPEND CUDA::)\n", "${x}"),
        ("set(x cudnn)\n", "$<$<CONFIG:Debug>:${D}/lib${x}.so>"),
        ("f(cufft)\nfunction(f x)\n", "${x}"),
    ],
)
def test_link_item_is_mapped_as_cmake_runs(head, item):
    text = f"{head}link_libraries({item})"
    mapped = f"{head}rocm_map_libraries(rocm_libraries_1 {item})\nlink_libraries(${{rocm_libraries_1}})"
    assert (ported(text, FILE), reported(text, FILE)) == (mapped, [])


def test_a_second_run_does_not_report_the_name_of_a_rewritten_search():
    output = translate_source("set(N libcudnn.so)\nfind_library(CUDNN_LIBRARY ${N})", FILE).output
    assert reported(output, FILE) == []


def test_search_is_mapped_as_cmake_runs():
    text = 'set(x "libcublas_static.a")\n{}(L NAMES ${{x}} HINTS a)'
    assert ported(text.format("find_library"), FILE) == text.format("rocm_find_mapped_library")
    assert reported(text.format("find_library"), FILE) == []


@pytest.mark.parametrize(
    "text",
    [
        "set(x cudnn cpu)\nadd_subdirectory(${x})\nlink_libraries(my_${x} ${CMAKE_BINARY_DIR}/${x})",
        "add_library(afcuda a.c)\nlink_libraries(ArrayFire::afcuda)",
        "add_library(cuda a.c)\nset(x cuda)\nlink_libraries(${x})",
    ],
)
def test_left_alone(text):
    result = translate_source(text, FILE)
    assert (result.output, result.findings) == (text, ())


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("set(x c)\nlink_libraries(npp${x})", "BLD002"),
        ("foreach(x nppc)\nfind_library(L ${x})", "BLD002"),
        ("\nfind_library(NVML_LIBRARY NAMES nvidia-ml libnvidia-ml.so.1)", "BLD002"),
        ("\nlink_libraries(ArrayFire::afcuda)", "BLD002"),
        ('set(x cudnn)\nset(CMAKE_EXE_LINKER_FLAGS "-s -l${x}")', "BLD003"),
        ("\nset(F ${CMAKE_BINARY_DIR}/lib/libnccl_static.a)", "BLD003"),
    ],
)
def test_reported(text, code):
    assert [finding[:2] for finding in reported(text, FILE)] == [(2, code)]


def test_cmake_maps_every_name_as_the_translator_does(tmp_path):
    spelt = {"cublaslt": "cublasLt", "nvtoolsext": "nvToolsExt", "toolkit": "CUDA::toolkit"}
    expected = {spelt.get(name.decode(), name.decode()): new.decode() for name, new in ROCM_LIBRARIES.items()}
    expected |= {"-lcufft_static": "hipfft", "/a/libcudnn_ops.so.9": "MIOpen", "curl": "", "cudnn_mine": ""}
    script = tmp_path / "names.cmake"
    script.write_text(
        f'include("{PROJECT}/hipify_dnn/bridge/rocm_names.cmake")\nforeach(item {" ".join(expected)})\n'
        '_rocm_library_for(${item} name)\nmessage(STATUS "${item}=${name}")\nendforeach()\n'
    )
    assert dict(line[3:].split("=") for line in execute("cmake", "-P", script).splitlines()) == expected
