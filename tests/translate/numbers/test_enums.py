import pytest

from tests.translate.cuda.helpers import Project
from tests.translate.rules.helpers import findings


def codes(statements):
    return {
        finding[1:3]
        for finding in findings(f"int f(cublasOperation_t op, bool flag, int n) {{ {statements} }}")
    }


@pytest.mark.parametrize(
    "statements",
    [
        "lda = op ? k : m;",
        "if (op) g();",
        "if (!(op) && flag) g();",
        "g(op == 0);",
        "g(n != op);",
        "g(op < CUBLAS_OP_C);",
        'g("NTC"[op]);',
        "g(op * 2);",
        "switch (op) { case 0: break; }",
        "const bool transposed = CUBLAS_OP_N;",
        "int saved = flag ? CUBLAS_OP_T : CUBLAS_OP_N;",
        "return op;",
        "save((int)op);",
        'printf("%d", op);',
        "auto copy = op; if (copy) g();",
        "op = (cublasOperation_t)flag;",
        "op = static_cast<cublasOperation_t>(other.saved);",
        "g(cublasOperation_t());",
        "op = 1;",
        "void save(int); save(op);",
        "struct A { A() : t() {} cublasOperation_t t; };",
        "cublasOperation_t zeroed{};",
        "cublasOperation_t all[2] = {0};",
        "static cublasOperation_t zeroed;",
        "memcpy(&op, saved, 4);",
        "fread((char*)&op, 4, 1, file);",
        "run<int, CUBLAS_OP_N, 2>(op);",
        "std::vector<int> all; all.push_back(op);",
        "g(op == atoi(text));",
        "std::vector<cublasOperation_t> all(n);",
        "std::vector<cublasOperation_t> all(n); for (int i = 0; i < n; ++i) if (flag) all[i] = op;",
        "std::vector<cublasOperation_t> all; all.resize(n);",
        "g(std::vector<cublasOperation_t>(n));",
        "g(new cublasOperation_t[n]());",
        "g(calloc(n, sizeof(cublasOperation_t)));",
        "struct A { A(int n) : all(n) {} std::vector<cublasOperation_t> all; };",
        "for (int a = CUBLAS_GEMM_DEFAULT; a < 5; ++a) g();",
    ],
)
def test_an_enum_that_is_used_as_a_number_is_an_error(statements):
    assert codes(statements) == {("error", "CUDA007")}


@pytest.mark.parametrize(
    "statements",
    [
        "lda = op == CUBLAS_OP_N ? m : k;",
        "op = flag ? CUBLAS_OP_T : CUBLAS_OP_N; cublasOperation_t other = (n == 1) ? op : CUBLAS_OP_C;",
        "cublasSgemm(h, (flag ? CUBLAS_OP_T : CUBLAS_OP_N), op, n, n, n);",
        "g(op, this->op == op, other.get() != CUBLAS_OP_T);",
        "switch (op) { case CUBLAS_OP_N: switch (n) { case 1:; } default:; }",
        "op = cublasOperation_t(CUBLAS_OP_T); n = sizeof(cublasOperation_t) * 2 + sizeof op;",
        "g(std::integral_constant<cublasOperation_t, CUBLAS_OP_T>()); std::vector<cublasOperation_t> all;",
        "std::vector<cublasOperation_t> all(n, CUBLAS_OP_N), copy(all); all.resize(2, op);",
        "std::vector<cublasOperation_t> all(n); for (int i = 0; i < n; ++i) { g(); all[i] = op; }",
        "std::set<cublasOperation_t> all; g(all.count(op), new cublasOperation_t[n]);",
        "cublasMath_t mode; cublasGetMathMode(h, &mode); cublasSetMathMode(h, mode);",
        "cublasSetMathMode(h, (cublasMath_t)(CUBLAS_DEFAULT_MATH | CUBLAS_TENSOR_OP_MATH));",
        "curandRngType_t type{}; if (type) g();",
        "{ int op = 1; g(op + 1); }",
    ],
)
def test_harmless_uses(statements):
    assert codes(statements) == set()


@pytest.mark.parametrize("is_in_header", [False, True])
@pytest.mark.parametrize(
    ("parameter", "is_reported"), [("int op", True), ("unsigned", True), ("cublasOperation_t op", False)]
)
def test_a_template_must_take_the_enum_in_its_own_type(tmp_path, parameter, is_reported, is_in_header):
    template = f"template <class T, {parameter}> void run();"
    use = '#include "a.h"\n' + template * (not is_in_header) + " void f() { run<float, CUBLAS_OP_T>(); }"
    project = Project(tmp_path, {"a.h": template * is_in_header, "a.cpp": use})
    assert project.errors == [("renumbered-enum", "a.cpp", 2)] * is_reported


TEST = "bool isPlain(cublasMath_t mode) { return mode == CUBLAS_DEFAULT_MATH; }\n"


@pytest.mark.parametrize(
    ("use", "expected"),
    [
        ("bool b = isPlain(CUBLAS_TENSOR_OP_MATH);", [(1, "error", "CUDA012", "CUBLAS_DEFAULT_MATH")]),
        ("bool b = isPlain(CUBLAS_DEFAULT_MATH);", []),
        ("int s = cublasSetMathMode(h, CUBLAS_TENSOR_OP_MATH);", []),
    ],
)
def test_a_comparison_is_reported_if_it_could_meet_a_constant_that_becomes_the_same(use, expected):
    assert findings(TEST + use) == expected


@pytest.mark.parametrize(
    ("call", "count"),
    [
        ("cusolverDnSormqr(h, 0, 1, m)", 2),
        ("cusolverDnDsygvd(h, 1, 1, 0, n)", 3),
        ("cudaDeviceGetAttribute(&n, 16, 0)", 1),
    ],
)
def test_numbers_that_c_passes_to_other_libraries(call, count):
    assert [found[2] for found in findings(f"void f() {{ {call}; }}", "a.c")] == ["CUDA007"] * count


def test_a_number_that_c_passes_as_an_enum():
    call = "void f(int flag, cublasOperation_t op) { cublasSgemm(h, %s, 1, 2, 3); }"
    assert [found[2] for found in findings(call % "0, flag", "a.c")] == ["CUDA007"] * 2
    assert findings(call % "op, flag ? CUBLAS_OP_T : CUBLAS_OP_N", "a.c") == []
    assert [found[2] for found in findings("void f() { cusolverDnSsyevd(h, 1, 0, n); }", "a.c")] == [
        "CUDA007"
    ] * 2
