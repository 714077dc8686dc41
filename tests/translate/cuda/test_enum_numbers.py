import pytest

from tests.translate.cuda.helpers import KERNEL, findings


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("op = (cublasOperation_t)transposed;", [("renumbered-enum", "warning")]),
        ("op = static_cast<cublasOperation_t>(1);", [("renumbered-enum", "error")]),
        ("op = cublasOperation_t(CUBLAS_OP_T); n = sizeof(cublasOperation_t) * 2;", []),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected
