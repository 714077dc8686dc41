import pytest

from tests.translate.cuda.helpers import body, findings, translate


def test_a_length_that_never_changes_becomes_a_constant():
    rest = " = 2; void* p[n] = {a, b}; int ids[n + 1][2]{}; for (int i = 0; i < n; ++i) g(p[i]); }"
    result = translate("void f() { int n" + rest, "a.cu")
    assert body(result).endswith("void f() { int const n" + rest)
    assert not result.findings


@pytest.mark.parametrize(
    "code",
    [
        "void f(int n) { float a[n] = {0}; }",
        "void f() { int n = g(); float a[n] = {0}; }",
        "void f() { int n = 2; n *= 2; float a[n] = {0}; }",
        "void f() { int n = 2; read(n); float a[n] = {0}; }",
        "void f() { int n = 2, m = 3; float a[n] = {0}; }",
    ],
)
def test_another_variable_length_is_an_error(code):
    assert findings(code, filename="a.cu") == [("variable-array", "error")]


@pytest.mark.parametrize(
    "code",
    [
        "void f(int n) { float a[n]; a[n - 1] = {0}; }",
        "void f() { const int n = 2; float a[n] = {0}; }",
        "void f(int n) { char a[sizeof n] = {0}, b[sizeof(n)] = {0}; }",
        "template <int N, int M = 2> void f() { float a[N * M] = {0}; }",
        "struct A { template <int N = 1, int M = 2> void f() { float a[N * M] = {0}; } };",
        "void f(int n) { int* p = new int[n]{}; auto g = [n] { return n; }; }",
        "void f(Shape s, int rank) { int a[Shape::rank] = {0}, b[s.rank] = {0}; }",
    ],
)
def test_other_arrays_are_left_alone(code):
    result = translate(code, "a.cu")
    assert body(result).endswith(code)
    assert not result.findings
