import pytest

from tests.translate.cuda.helpers import KERNEL, findings, translate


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
        ("__CUDA_ARCH__ >= 800", [("newer-architecture", "warning"), ("inline-ptx", "note")]),
        ("defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 300", [("inline-ptx", "note")]),
    ],
)
def test_code_for_other_architectures_is_no_error(condition, expected):
    assert findings(f"#if {condition}\n" + KERNEL.format('asm("exit;");') + "#endif\n") == expected


def test_matrix_functions_for_other_architectures_are_no_error():
    code = "#include <mma.h>\n#if __CUDA_ARCH__ >= 750\nusing namespace nvcuda;\n#endif\n"
    assert findings(code) == [("newer-architecture", "warning"), ("unsupported-cuda", "note")]
