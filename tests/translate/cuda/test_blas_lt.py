import pytest

from tests.translate.cuda.helpers import findings, translate

FUNCTION = "#include <cublasLt.h>\nvoid f(bool t) {{ cublasOperation_t a = CUBLAS_OP_N, b = a; {}; }}\n"


@pytest.mark.parametrize("address", ["&a", "(t) ? &a : &b", "(void*)&a", "(const void*)(&a)"])
def test_an_operation_is_given_by_its_address(address):
    call = f"cublasLtMatmulDescSetAttribute(d, CUBLASLT_MATMUL_DESC_TRANSA, {address}, sizeof(a))"
    assert findings(FUNCTION.format(call)) == []
    assert ("renumbered-enum", "error") in findings(FUNCTION.format(f"fwrite({address}, 4, 1, file)"))


@pytest.mark.parametrize(
    "statement",
    [
        "cublasLtMatrixLayoutCreate(&l, CUDA_R_8F_E4M3, 1, 1, 1)",
        "cublasLtMatrixLayoutInit(&l, CUDA_C_32F, 1, 1, 1)",
        "set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER)",
        "set(CUBLASLT_ORDER_COL32)",
        "set(CUBLASLT_MATRIX_LAYOUT_BATCH_MODE)",
        "set(CUBLASLT_MATMUL_TILE_128x128)",
    ],
)
def test_what_the_bridge_lacks_is_an_error(statement):
    assert [severity for _, severity in findings(FUNCTION.format(statement))] == ["error"]


def test_a_projects_own_names_in_its_style_stay():
    result = translate(FUNCTION.format("cublasLtCheck(use(CUBLASLT_WORKSPACE_SIZE))"))
    assert "cublasLtCheck(use(CUBLASLT_WORKSPACE_SIZE))" in result.output
    assert not result.findings


def test_plain_output_has_no_cublaslt():
    result = translate(FUNCTION.format("cublasLtCreate(&h)"), plain=True)
    assert [(it.symbol, it.severity) for it in result.findings] == [("cublasLtCreate", "error")]
    assert "hipify" not in result.output


def test_a_version_is_no_status():
    assert findings("bool old = cublasLtGetVersion() < 120300 || cublasLtGetCudartVersion() < 12000;") == []
