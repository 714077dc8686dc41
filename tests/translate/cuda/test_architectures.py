import pytest

from tests.translate.cuda.helpers import KERNEL, Project, findings, translate


def test_version_and_architecture_tests_keep_their_numbers():
    code = "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600 && CUDART_VERSION >= 9000\n#endif\n"
    condition = (
        "defined(__HIP_DEVICE_COMPILE__) && HIPIFY_DNN_CUDA_ARCH >= 600 && HIPIFY_DNN_CUDA_VERSION >= 9000"
    )
    assert translate(code).output == f"#include <hipify_dnn_cuda.h>\n#if {condition}\n#endif\n"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("__CUDA_ARCH__ >= 600", [("inline-ptx", "error")]),
        ("!defined(__CUDA_ARCH__)", [("inline-ptx", "error")]),
        ("__CUDA_ARCH__ >= 800", [("inline-ptx", "note")]),
        ("defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 300", [("inline-ptx", "note")]),
    ],
)
def test_code_for_other_architectures_is_no_error(condition, expected):
    assert findings(f"#if {condition}\n" + KERNEL.format('asm("exit;");') + "#endif\n") == expected


def test_matrix_functions_for_other_architectures_are_no_error():
    code = "#include <mma.h>\n#if __CUDA_ARCH__ >= 750\nusing namespace nvcuda;\n#endif\n"
    assert findings(code) == [("unsupported-cuda", "note")]


PTX = 'asm("exit;");'


def kernel(*lines):
    return "\n".join(["__global__ void k(int* x) {", *lines, "}", ""])


ONLY_ON_AMPERE = kernel("#if __CUDA_ARCH__ >= 800", "*x = 1;", "#endif")
PTX_ON_AMPERE = kernel("#if __CUDA_ARCH__ >= 800", PTX, PTX, "#else", "*x = 1;", "#endif")


@pytest.mark.parametrize(
    ("files", "capability", "errors"),
    [
        ({"a.cu": ONLY_ON_AMPERE}, 800, []),
        ({"a.cu": PTX_ON_AMPERE}, 700, []),
        ({"a.cu": PTX_ON_AMPERE.replace("__CUDA_ARCH__", "HIPIFY_DNN_CUDA_ARCH")}, 700, []),
        ({"a.cu": ONLY_ON_AMPERE.replace("800", "900")}, 900, []),
        ({"a.cu": kernel("#if __CUDA_ARCH__ < 860", "assert(0);", "#else", "*x = 1;", "#endif")}, 900, []),
        ({"a.cu": ONLY_ON_AMPERE, "b.cu": PTX_ON_AMPERE}, 700, [("newer-architecture", "a.cu", 2)]),
        ({"a.cu": kernel("#if __CUDA_ARCH__ >= 800", PTX, "#endif", "*x = 1;")}, 700, []),
        (
            {
                "a.h": "#if __CUDA_ARCH__ >= 800\n#define ASYNC\n#endif\n",
                "a.cu": '#include "a.h"\n' + PTX_ON_AMPERE.replace("if __CUDA_ARCH__ >= 800", "ifdef ASYNC"),
            },
            700,
            [],
        ),
        (
            {
                "a.h": "#define HOPPER (__CUDA_ARCH__ >= 900)\n",
                "a.cu": '#include "a.h"\n' + kernel("#if HOPPER", "*x = 1;", "#endif"),
            },
            900,
            [],
        ),
    ],
)
def test_the_project_gets_the_capability_with_the_fewest_errors(tmp_path, files, capability, errors):
    project = Project(tmp_path, files)
    assert (project.decided("HIPIFY_DNN_CUDA_ARCH"), project.errors) == (capability, errors)


@pytest.mark.parametrize("device_code", ["", kernel("#if __CUDA_ARCH__ >= 600", "*x = 1;", "#endif")])
def test_plain_host_code_is_reported_if_device_code_tests_the_capability(tmp_path, device_code):
    files = {"a.cu": device_code, "b.cpp": "bool f(cudaDeviceProp* p) { return p->major >= 8; }"}
    assert Project(tmp_path, files, plain=True).errors == [("other-capability", "b.cpp", 1)] * bool(
        device_code
    )
