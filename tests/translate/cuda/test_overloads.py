import pytest

from tests.translate.cuda.helpers import body, translate


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("CUDA_R_32F", "HIPBLAS_COMPUTE_32F"),
        ("CUDA_R_16F", "HIPBLAS_COMPUTE_16F"),
        ("CUBLAS_COMPUTE_32F_FAST_TF32", "HIPBLAS_COMPUTE_32F"),
        ("compute", "hipifyDnnBlasComputeType(compute)"),
    ],
)
def test_compute_types(given, written):
    call = "{}GemmEx(h, t, t, m, n, k, a, A, {}, m, B, y, k, b, C, y, m, {}, {});\n"
    result = translate(call.format("cublas", "CUDA_R_16F", given, "CUBLAS_GEMM_DEFAULT_TENSOR_OP"))
    assert body(result) == call.format("hipblas", "HIP_R_16F", written, "HIPBLAS_GEMM_DEFAULT")
