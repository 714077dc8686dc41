import pytest

from tests.translate.rules.helpers import findings

STRUCT = "typedef struct { int n; cublasOperation_t op; } Product;\n"


@pytest.mark.parametrize(
    "code",
    [
        "void f() { Product p{}; }",
        "void f() { Product p = {0}; }",
        "void f() { run(Product()); }",
        "Product global;",
        "void f(int n) { std::vector<Product> all(n); }",
        "Product* all = new Product[4]();",
        "void f() { Product p; memset(&p, 0, sizeof p); }",
        "void* p = calloc(1, sizeof(Product));",
    ],
)
def test_zeroing_is_an_error(code):
    assert findings(STRUCT + code) == [(2, "error", "CUDA007", "cublasOperation_t")]


@pytest.mark.parametrize(
    "code", ["void f() { Product p{}; p.op = CUBLAS_OP_N; }", "void f(Product p) { Product q = p, r; }"]
)
def test_other_uses_are_not(code):
    assert findings(STRUCT + code) == []


@pytest.mark.parametrize(("type", "count"), [("cudnnDataType_t", 1), ("cudnnConvolutionFwdAlgo_t", 0)])
def test_under_plain_a_zeroed_algorithm_is_harmless(type, count):
    assert len(findings(f"struct Layer {{ {type} kind; }};\nLayer layer = {{0}};", plain=True)) == count
