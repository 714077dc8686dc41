"""Tests of the machine, whose failure a build takes for an answer."""

import pytest

from hipify_dnn import translate_paths
from tests.build_files.helpers import BUILD_FIRST, ported, reported

CMAKE = "CMakeLists.txt"


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("Makefile", "H = $(wildcard /usr/lib/*/libcudnn*)", "H = $(wildcard $(ROCM_VERSIONS))"),
        ("Makefile", "H = $(wildcard $(P)/include/cublas_v2.h)", "H = $(wildcard $(ROCM_VERSIONS))"),
        ("Makefile", "H != test -f /usr/lib/libcudnn.so && id", "H != test -f $(ROCM_VERSIONS) && id"),
        ("Makefile", "L = -lcudnn\nH := $(shell $(NVCC) a.cpp $(L))",
         f"{BUILD_FIRST}L = $(HIPIFY_DNN_LIBS) -lMIOpen\nH := $(shell $(WITH_BRIDGE) $(NVCC) a.cpp $(L))"),
        ("Makefile", "V != nvcc --version", "V != grep release $(ROCM_VERSIONS)"),
        ("Makefile", "H = $(shell cc a.c -lcublas)",
         "H = $(shell cc $(HIP_CPPFLAGS) -L$(ROCM_PATH)/lib a.c -lhipblas)"),
        ("Makefile", "ifndef CUDA_HOME\n$(error Set it)\nendif",
         "CUDA_HOME ?= $(ROCM_PATH)\nifndef CUDA_HOME\n$(error Set it)\nendif"),
        (CMAKE, "if(EXISTS ${ROOT}/lib64/libcudnn.so)\nendif()", 'if(EXISTS "${ROCM_VERSIONS}")\nendif()'),
        (CMAKE, 'check_compiler_flag(CUDA "--extended-lambda" H)', "set(H 1)"),
        (CMAKE, 'check_include_files("cuda.h;cudnn.h" H)', "rocm_find_headers(H)"),
        (CMAKE, "pkg_check_modules(PC QUIET CUDNN)", "rocm_check_modules(PC MIOpen)"),
        (CMAKE, "pkg_search_module(PC REQUIRED cuda cudart)", "rocm_check_modules(PC amdhip64 REQUIRED)"),
        (CMAKE, "try_run(R C b cuda.c)", "try_run(R C b cuda.c COMPILE_DEFINITIONS ${ROCM_TRIAL_FLAGS})"),
        (CMAKE, "if(NOT DEFINED CUDNN_ROOT)\nmessage(FATAL_ERROR a)\nendif()",
         "rocm_default_folder(CUDNN_ROOT)\nif(NOT DEFINED CUDNN_ROOT)\nmessage(FATAL_ERROR a)\nendif()"),
    ],
)  # fmt: skip
def test_rewritten(name, before, after):
    assert (ported(before, name), reported(before, name)) == (after, [])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Makefile", "\nH = $(shell printf '#include <cudnn.h>' | cc -E -)"),
        ("Makefile", "try = $(shell cc a.c $1 && echo y)\nH := $(call try,-lcudnn)"),
        ("Makefile", "has = $(shell cc a.c -l$1 && echo y)\nH := $(call has,cudnn)"),
        ("Makefile", "has = $(shell echo | cc -E -include $1 -)\nH := $(call has,cudnn.h)"),
        ("Makefile", "\nH = $(shell ldconfig -p | grep -c libcudnn)"),
        ("Makefile", "\nH = $(shell find /usr -name cudnn.h)"),
        ("Makefile", "\nH = $(shell lspci | grep -i nvidia)"),
        ("Makefile", "\nH = $(wildcard /dev/nvidia0)"),
        ("Makefile", "\nL = $(wildcard /usr/lib/libcudnn.so)\na:\n\tld $(L)"),
        ("Makefile", "\nGPU = $(shell nvidia-smi -L)\nifneq ($(GPU),)\nF = -DGPU\nendif"),
        ("Makefile", "\nS = $(shell nvidia-smi --query-gpu=compute_cap)\nF = -arch=sm_$(S) -DSM=$(S)"),
        ("Makefile", "\nifneq ($(shell which nvidia-smi),)\nF += -DGPU\nendif"),
        ("Makefile", "\nifneq ($(shell which nvidia-smi),)\nall: gpu\nendif"),
        ("Makefile", "\nS = $(shell nvidia-smi)\nifneq ($(S),)\nF = -arch=sm_$(S)\nendif\na:\n\tcc $(F)"),
        (CMAKE, '\ncheck_library_exists(cublas cublasCreate_v2 "" H)'),
        (CMAKE, '\ncheck_compiler_flag(CUDA "-G" H)'),
        (CMAKE, "set(CMAKE_REQUIRED_LIBRARIES ${CUDNN_LIBRARY})\ncheck_cxx_source_compiles(${S} H)"),
        (CMAKE, '\nset(S "#include <cudnn.h>")\ncheck_cxx_source_compiles("${S}" H)'),
        (CMAKE, '\nfile(WRITE a.cpp "int main() { return cudaSetDevice(0); }")'),
        (CMAKE, "\ntry_compile(H b a.cpp LINK_LIBRARIES cudnn)"),
        (CMAKE, "find_library(D cudnn) set(L ${D})\ntry_run(R H b a.cpp LINK_LIBRARIES ${L})"),
        (CMAKE, "\ntry_compile(H b a.cu) # CUDA"),
        (CMAKE, '\nfile(GLOB L "/usr/lib/libcudnn*")'),
        (CMAKE, "\nif(EXISTS /proc/driver/nvidia)\nendif()"),
        (CMAKE, "\nexecute_process(COMMAND nvidia-smi RESULT_VARIABLE NO_GPU)"),
        (CMAKE, "\nexecute_process(COMMAND nvidia-smi --query-gpu=compute_cap OUTPUT_VARIABLE A)\n"
         'string(REPLACE "." "" B "${A}")\nadd_definitions(-DSM=${B})'),
    ],
)  # fmt: skip
def test_error(name, text):
    assert [finding[:2] for finding in reported(text, name)] == [(2, "BLD003")]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Makefile", "S = $(shell nvidia-smi)\nifeq ($(S),)\nS = 70\nendif\nF = -arch=sm_$(S)\n$(info $(S))"),
        (
            "Makefile",
            "ifneq ($(shell which nvidia-smi),)\nS = 80\nendif\nifneq ($(S),)\nF += -arch=sm_$(S)\nendif",
        ),
        (CMAKE, "execute_process(COMMAND nvcc --run archs.cu OUTPUT_VARIABLE A)\nset(B ${A})"),
    ],
)
def test_question_for_the_architecture_is_only_a_warning(name, text):
    assert [finding[:2] for finding in reported(text, name)] == [(1, "BLD007")]


@pytest.mark.parametrize(
    ("lines", "code", "outcome"),
    [
        ("try_compile(H ${B} ${CMAKE_SOURCE_DIR}/tests/a.cpp)", "#include <cudnn.h>", "completed"),
        ('set(S "${TOP}/tests/a.cpp")\ntry_run(R H ${B} ${S})', "#include <cuda_runtime.h>", "completed"),
        ("try_compile(H ${B} ../tests/a.cpp LINK_LIBRARIES ${L})", "int n = cudnnGetVersion();", "error"),
        ("try_compile(H ${B} ${CMAKE_SOURCE_DIR}/tests/a.cpp)", "#include <thread>", "untouched"),
    ],
)
def test_a_trial_whose_source_alone_names_cuda(tmp_path, lines, code, outcome):
    for name, text in {"cmake/checks.cmake": lines, "tests/a.cpp": code}.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True)
        (tmp_path / "in" / name).write_text(text)
    findings = translate_paths(tmp_path / "in", tmp_path / "out").findings
    output = (tmp_path / "out/cmake/checks.cmake").read_text()
    assert [finding.code for finding in findings] == ["BLD003"] * (outcome == "error")
    assert output.endswith("${ROCM_TRIAL_FLAGS})") == ("/rocm.cmake" in output) == (outcome == "completed")
