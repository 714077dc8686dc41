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
        "void f() { Product p{}, q; q.op = CUBLAS_OP_N; run(p); }",
        "void f() { Product p{}; if (flag) p.op = CUBLAS_OP_T; run(p); }",
        "void f() { Product p{}; if (flag) { g(); p.op = CUBLAS_OP_T; } run(p); }",
        "void f() { Product p{}; run(&p); p.op = CUBLAS_OP_T; }",
        "void f(Product* p) { p->op = CUBLAS_OP_T; memset(p, 0, sizeof *p); }",
        "Product p = {3};",
        "Product p = {3, 0};",
        "Product p = {.n = 3};",
        "struct Layer { Product first; }; void f() { Layer l{}; l.first.n = 1; }",
    ],
)
def test_zeroing_is_an_error(code):
    assert findings(STRUCT + code) == [(2, "error", "CUDA007", "cublasOperation_t")]


@pytest.mark.parametrize(
    "code",
    [
        "void f() { Product p{}; p.n = 1; if (p.n) { g(); } p.op = CUBLAS_OP_N; run(p); }",
        "void f(Product p) { Product q = p, r; Product s{p}; }",
        "void f() { Product p; memset(&p, 0, sizeof(Product)); p.op = CUBLAS_OP_N; }",
        "void f() { Product* p = (Product*)calloc(1, sizeof(Product)); p->op = CUBLAS_OP_N; }",
        "Product p = {3, CUBLAS_OP_T}; Product q = {.op = CUBLAS_OP_T};",
        "struct Layer { Product first; }; void f() { Layer l{}; l.first.op = CUBLAS_OP_N; }",
        "struct Own { Own() : op(CUBLAS_OP_N) {} cublasOperation_t op; }; Own own{};",
        "auto make() -> Product { return other; }",
    ],
)
def test_other_uses_are_not(code):
    assert findings(STRUCT + code) == []


@pytest.mark.parametrize(("type", "count"), [("cudnnDataType_t", 1), ("cudnnConvolutionFwdAlgo_t", 0)])
def test_under_plain_a_zeroed_algorithm_is_harmless(type, count):
    assert len(findings(f"struct Layer {{ {type} kind; }};\nLayer layer = {{0}};", plain=True)) == count
