"""API names that reach the sources through the build."""

import pytest

from hipify_dnn import translate_source
from tests.build_files.helpers import ported, reported

CMAKE = "CMakeLists.txt"
NAMES = {
    "CUDNN_TENSOR_NHWC": "HIPIFY_DNN_TENSOR_NHWC",
    "cudaStream_t": "hipStream_t",
    "cudaFree": "hipFree",
    "CUDA_API_PER_THREAD_DEFAULT_STREAM": "HIP_API_PER_THREAD_DEFAULT_STREAM",
}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Makefile", "F = -DLAYOUT=CUDNN_TENSOR_NHWC -D STREAM=cudaStream_t"),
        ("Makefile", "F = -D'RELEASE(p)=cudaFree(p)' \"-DSTREAM=const cudaStream_t\""),
        ("Makefile", "F = -DSTREAM='const cudaStream_t' -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"),
        ("Makefile", "A ?= cudaFree\nB = $(A)\nF = -DRELEASE=$(B)"),
        ("Makefile", "L ?= CUDNN_TENSOR_NHWC\nifeq ($(L),CUDNN_TENSOR_NHWC)\nendif"),
        ("Makefile", "D = RELEASE=cudaFree\nF = $(addprefix -D,$(D))"),
        ("Makefile", 'a.h:\n\techo "#define L CUDNN_TENSOR_NHWC" > $@'),
        (CMAKE, 'file(WRITE a.h "#define L CUDNN_TENSOR_NHWC\\n#define S cudaStream_t\\n")'),
        (CMAKE, "add_definitions(-DLAYOUT=CUDNN_TENSOR_NHWC -D F=cudaFree)"),
        (CMAKE, 'target_compile_definitions(a PRIVATE F=cudaFree "$<$<CONFIG:Debug>:S=cudaStream_t>")'),
        (CMAKE, 'set_target_properties(a PROPERTIES COMPILE_DEFINITIONS "A=1;F=cudaFree")'),
        (CMAKE, "list(APPEND D F=cudaFree)\nadd_compile_definitions(${D})"),
        (CMAKE, 'set(L "CUDNN_TENSOR_NHWC" CACHE STRING "")\nconfigure_file(a.h.in a.h)'),
        (CMAKE, 'set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -DS=cudaStream_t -O2")'),
    ],
)
def test_translated_as_in_a_source(name, text):
    expected = text
    for old, new in NAMES.items():
        expected = expected.replace(old, new)
    assert (ported(text, name), reported(text, name)) == (expected, [])


def test_translated_inside_an_option_that_is_rewritten():
    assert ported("F = -Xcompiler -O2,-DS=cudaStream_t", "Makefile") == "F = -O2 -DS=hipStream_t"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "Makefile",
            'F = -DCUDNN -DCUDNN_HALF -DNAME=\\"cudaFree\\" -DDIR=src/cudaFree',
        ),
        ("Makefile", "cudaFree: cudaFree.o\n\t@echo -DS=cudaStream_t"),
        ("Makefile", "V = $(shell grep CUDNN_MAJOR a.h)\nF = -DV=$(V) -DCUDA$(V) -DW=$(CUDNN_VERSION)"),
        ("Makefile", "F = -DEIGEN_USE_GPU\nF += -DEIGEN_USE_HIP"),
        (
            CMAKE,
            "add_executable(cudaFree a.c)\ntarget_compile_definitions(cudaFree PRIVATE V=${CUDA_VERSION})",
        ),
        (CMAKE, "ExternalProject_Add(a CMAKE_ARGS -DV=CUDA_VERSION)"),
    ],
)
def test_left_alone(name, text):
    result = translate_source(text, name)
    assert (result.output, result.findings) == (text, ())


@pytest.mark.parametrize(
    ("name", "text", "symbol"),
    [
        ("Makefile", "F = -DLAYOUT=CUDNN_TENSOR_$(L)", "CUDNN_TENSOR_"),
        ("Makefile", "F = -DRUN=cudnnFusedOpsExecute", "cudnnFusedOpsExecute"),
        ("Makefile", "F = -DH='<cudnn.h>'", "cudnn.h"),
        ("Makefile", "F = -include cuda_runtime.h", "cuda_runtime.h"),
        ("Makefile", 'F = -DLIBRARY=\\"libcudnn.so.9\\"', "libcudnn.so"),
        (CMAKE, "add_compile_definitions(T=CUDNN_DATA_${TYPE})", "CUDNN_DATA_"),
        (CMAKE, "target_precompile_headers(a PRIVATE <cudnn.h>)", "cudnn.h"),
    ],
)
def test_reported(name, text, symbol):
    assert reported(text, name) == [(1, "BLD003", symbol)]


@pytest.mark.parametrize(
    ("name", "text"),
    [("Makefile", "F = -DEIGEN_USE_GPU"), (CMAKE, "add_compile_definitions(EIGEN_USE_GPU=1)")],
)
def test_eigens_switch_for_gpus_asks_for_a_version_that_knows_hip(name, text):
    assert reported(text, name) == [(1, "CUDA002", "EIGEN_USE_GPU")]
