import pytest

from tests.translate.cuda.helpers import KERNEL, findings, in_device_function


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "switch (t) { case CUBLAS_COMPUTE_32F: case CUBLAS_COMPUTE_32F_FAST_TF32: g(); }",
            "switch (t) { case HIPBLAS_COMPUTE_32F: /* and CUBLAS_COMPUTE_32F_FAST_TF32 */ g(); }",
        ),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("switch (a) { case CUBLAS_GEMM_ALGO0:; case CUBLAS_GEMM_ALGO1:; }", [("merged-cases", "error")]),
        ("switch (a) { case CUBLAS_GEMM_ALGO0:; } switch (b) { case CUBLAS_GEMM_ALGO1:; }", []),
        ("switch (e) { case cudaErrorInvalidPc: case cudaErrorTooManyPeers:; }", []),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected
