import re

import pytest

from hipify_dnn import translate_paths, translate_source
from tests.translate.rules.helpers import findings, output

RUNTIME = "#include <hip/hip_runtime.h>\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("#include <cudnn.h>", "#include <hipify_dnn_bridge.h>"),
        ('  #  include "cudnn_ops.h" // why', '  #  include "hipify_dnn_bridge.h" // why'),
        ('#include "third_party/gpus/cudnn/cudnn.h"', '#include "hipify_dnn_bridge.h"'),
        ("#if __has_include(<cudnn.h>)\n#endif", "#if __has_include(<hipify_dnn_bridge.h>)\n#endif"),
        ('#include "caffe/util/cudnn.hpp"', '#include "caffe/util/cudnn.hpp"'),
        ("#include <mine/cudnn.h>", "#include <mine/cudnn.h>"),
        ("// #include <cudnn.h>", "// #include <cudnn.h>"),
    ],
)
def test_include(before, after):
    assert output(before) == after


def test_unsupported_header_is_reported():
    assert findings("#include <NvInfer.h>") == [(1, "error", "CUDA001", "NvInfer.h")]


@pytest.mark.parametrize(
    ("filename", "before", "after"),
    [
        ("a.cu", "// Licence\n\n__global__ void k() {}", f"// Licence\n\n{RUNTIME}__global__ void k() {{}}"),
        ("a.cu", "/* a\n b */ __device__ int x;", f"{RUNTIME}/* a\n b */ __device__ int x;"),
        ("a.cu", "#include <cuda_runtime.h>\n", RUNTIME),
        ("a.CU", '#include "k.h"\r\n', '#include <hip/hip_runtime.h>\r\n#include "k.h"\r\n'),
        ("a.cu", "#if A\n#include <cuda_runtime.h>\n#endif", f"{RUNTIME}#if A\n{RUNTIME}#endif"),
        ("a.cu", "float x = sqrtf(2);", f"{RUNTIME}float x = sqrtf(2);"),
        ("a.cu", "// Empty.", "// Empty."),
        ("a.cpp", "__global__ void k() {}", f"{RUNTIME}__global__ void k() {{}}"),
        ("a.cuh", "__global__ void k() {}", "__global__ void k() {}"),
    ],
)
def test_runtime_header_is_added_where_nvcc_supplied_it(filename, before, after):
    assert re.sub(r"#include <hipify_dnn_dialect.h>\r?\n", "", output(before, filename)) == after


def test_needed_header_is_included_once_inside_the_guard(tmp_path):
    table = tmp_path / "own.yaml"
    table.write_text("version: 1\nfunctions:\n  oldCall: {hip: newCall, needs: shim.h}\n")
    source = "#ifndef A_H\n#define A_H\n{}#if B\n{}();\n#endif\n{}();\n#endif\n"
    expected = source.format("#include <shim.h>\n", "newCall", "newCall")
    assert output(source.format("", "oldCall", "oldCall"), "a.h", mappings=[table]) == expected


def write_tree(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def test_quoted_include_of_the_projects_own_header_stays(tmp_path):
    write_tree(tmp_path / "in", {"src/cudnn.h": '#include "cudnn.h"\n', "app/a.c": '#include "cudnn.h"\n'})
    translate_paths(tmp_path / "in", tmp_path / "out")
    assert (tmp_path / "out/app/a.c").read_text() == '#include "cudnn.h"\n'
    assert (tmp_path / "out/src/cudnn.h").read_text() == '#include "hipify_dnn_bridge.h"\n'


def test_copy_of_nvidias_header_is_not_the_projects_own(tmp_path):
    copy = "/* NVIDIA */\n#define CUDNN_MAJOR 7\n"
    write_tree(tmp_path / "in", {"cudnn.h": copy, "a.c": '#include "cudnn.h"\n'})
    result = translate_paths(tmp_path / "in", tmp_path / "out")
    assert [finding.code for finding in result.findings] == ["DNN007"]
    assert (tmp_path / "out/cudnn.h").read_text() == copy
    assert (tmp_path / "out/a.c").read_text() == '#include "hipify_dnn_bridge.h"\n'


@pytest.mark.parametrize(
    "rest", ["#include <cublas_v2.h>", "cublasSgemm(h, CUBLAS_OP_N);", "cublasHandle_t h;"]
)
def test_first_cublas_header_beside_the_second_api_is_ported(rest):
    assert findings(f"#include <cublas.h>\n{rest}") == []
    assert "cublas" not in output(f"#include <cublas.h>\n{rest}")


def test_first_cublas_api_is_refused():
    assert findings("#include <cublas.h>\ncublasSscal(n, 2, x, 1);")[0] == (1, "error", "CUDA001", "cublas.h")


def test_a_tested_header_is_not_also_translated_as_a_name():
    source = "#if __has_include(<curand.h>) && defined(curand)\n#endif\n"
    assert "#if __has_include(<hiprand/hiprand.h>) && defined(hiprand)\n" in output(source)


@pytest.mark.parametrize(
    "line",
    [
        "#define HAS_IT __has_include( <{}> )",
        "#if __has_include_next(<{}>)\n#endif",
        "#include_next <{}>",
        "#define HEADER <{}>",
        '#define HEADER "{}"\n#include HEADER',
    ],
)
def test_a_header_is_translated_wherever_it_is_named(line):
    assert output(line.format("curand_kernel.h")) == line.format("hiprand/hiprand_kernel.h")
    assert output(line.format("curand_normal.h")).count("hiprand/") == 1


def test_a_string_that_is_not_included_stays():
    assert output('#define MISSING "cudnn.h"') == '#define MISSING "cudnn.h"'


@pytest.mark.parametrize("header", ["cutensor.h", "nppi_color_conversion.h", "cutlass/gemm/gemm.h"])
def test_a_library_that_is_not_ported_is_an_error(header):
    assert findings(f"#include <{header}>") == [(1, "error", "CUDA001", header)]


def test_only_the_drivers_header_defines_its_version():
    test = "#if CUDA_VERSION > 9000\n#endif\n"
    assert "#include" not in output(test)
    assert output("#include <cuda.h>\n" + test).startswith("#include <hipify_dnn_driver.h>\n")


OPTIONAL = "#if {}__has_include(<nvml.h>)\n#include <nvml.h>\n#else\n{}\n#endif\n"


def test_a_header_that_is_optional_and_has_no_port_is_left_out():
    source = OPTIONAL.format("", "")
    assert output(source) == output(output(source)) == OPTIONAL.format("0 && ", "")
    assert findings(source) == [(1, "warning", "CUDA002", "nvml.h")]


@pytest.mark.parametrize(("before", "otherwise"), [("", "#error NVML"), ("!", ""), ("A || ", "")])
def test_a_header_that_is_tested_for_may_still_be_needed(before, otherwise):
    source = OPTIONAL.format(before, otherwise)
    assert translate_source(source, "a.cpp").output == source
    assert (2, "error", "CUDA001", "nvml.h") in findings(source)
