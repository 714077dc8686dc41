import pytest

from tests.translate.cuda.helpers import in_device_function


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("struct cublasContext; unique_ptr<cublasContext> h;", " unique_ptr<void> h;"),
        ("typedef struct cublasContext* cublasHandle_t;", "typedef void* hipblasHandle_t;"),
        ("cublasContext* cublasContext; g(cublasContext);", "void* cublasContext; g(cublasContext);"),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)
