import pytest

from hipify_dnn import translate_source
from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    "code",
    [
        "if (cudnnSetStream(net->handle, streams[n > 2]) == 3) retry();",
        "cudnnStatus_t s = f(); if (s != 2000) fail();",
        "const char* text(cudnnStatus_t status) { return names[status]; }",
        "if (s >= CUDNN_STATUS_BAD_PARAM) fail();",
        "cudnnStatus_t attempt(); bool b = attempt() == 3000;",
        "void f() { auto s = cudnnCreate(&h); if (3000 == s) g(); }",
        "void f() { int s; s = cudnnCreate(&h); g(s / 1000); }",
        "void f(cudnnStatus_t s) { g(s == (cudnnStatus_t)3000); }",
        "void f(cudnnStatus_t s) { g(static_cast<int>(s) == 8); }",
        "enum { kBad = 2000 }; void f(cudnnStatus_t s) { g(s == (int)kBad); }",
        "constexpr int kBad = 2000; void f(cudnnStatus_t s) { g(kBad != s); }",
        "void f(cudnnStatus_t s) { switch ((int)s) { case 0: case 3000: break; } }",
        "typedef cudnnStatus_t Code; using Result = Code; bool f(Result r) { return r > 2; }",
        "struct A { cudnnStatus_t last; }; bool f(A* a) { return a[1].last == 3; }",
        "bool bad(int code) { return code == 3; } bool b = bad(cudnnCreate(&h));",
        "int open() { return cudnnCreate(&h); } bool b = open() == 1;",
        "void f(cudnnStatus_t* all) { g(all[0] & 0xff); }",
        "cudnnConvolutionFwdAlgoPerf_t p[8]; bool b = p[0].status == 9;",
        "cudnnStatus_t s = 3;",
        "void f() { decltype(g()) s = cudnnCreate(&h); g(s == 3000); }",
        "void f() { int s; if ((s = cudnnCreate(&h)) == 3000) g(); }",
        "void f() { auto open = [&] { return cudnnCreate(&h); }; g(open() == 3000); }",
        "template <class T> bool bad(T s) { return s == 3000; } bool b = bad(cudnnCreate(&h));",
        "enum { kA = 2999, kB }; bool b = cudnnCreate(&h) == kB;",
        "namespace n { int bad = 3000; } bool b = cudnnCreate(&h) == n::bad;",
        "bool f(int expected) { return cudnnCreate(&h) == expected; }",
        "struct R { int code; }; void f(R r) { r.code = cudnnCreate(&h); g(r.code == 3000); }",
        "int worst = std::max<int>(cudnnCreate(&h), 5);",
        "EXPECT_EQ(cudnnCreate(&h), 3000);",
        "void f() { std::vector<int> all; all.push_back(cudnnCreate(&h)); g(all[0] == 3000); }",
        "void f() { std::vector<int> all; all.push_back(cudnnCreate(&h)); g(all.back() == 3000); }",
        "void f() { std::vector<int> all{cudnnCreate(&h)}; for (int it : all) g(it == 3000); }",
        "void f() { std::vector<int> all{cudnnCreate(&h)}; g(std::count(all.begin(), all.end(), 3000)); }",
        "void f() { std::vector<int> retried = {3000, 4000}; g(cudnnCreate(&h) == retried[i]); }",
        "void f() { int retried[] = {3000}; for (int it : retried) g(cudnnCreate(&h) == it); }",
        "void f() { std::set<int> retried{3000}; g(retried.count(cudnnCreate(&h))); }",
        "bool b = cudnnCreate(&h) == atoi(argv[1]);",
        "void f() { int expected = std::stoi(text); g(cudnnCreate(&h) == expected); }",
        "void f() { int expected; std::cin >> expected; g(cudnnCreate(&h) == expected); }",
        "void f() { g((cudnnStatus_t)strtol(text, 0, 10)); }",
        "template <int code> bool bad() { return code == 3000; } bool b = bad<CUDNN_STATUS_BAD_PARAM>();",
        "void f(cudnnStatus_t s) { g(new int[s]); }",
        "bool b = unsigned{cudnnCreate(&h)} == 3000u;",
        "std::map<int, Text> names; Text t = names[cudnnCreate(&h)];",
        "bool f(const std::vector<cudnnStatus_t>& all) { return all[0] == 3000; }",
    ],
)
def test_a_status_that_is_used_as_a_number_is_an_error(code):
    assert findings(code) == [(1, "error", "DNN008", "cudnnStatus_t")]


@pytest.mark.parametrize("line", ["#endif", "#else // AMD", "#include <stdio.h>"])
def test_a_directive_is_no_type_that_declares_the_variable_anew(line):
    code = f"cudnnStatus_t s;\n{line}\ns = f();\nif (s == 3) retry();"
    assert findings(code) == [(4, "error", "DNN008", "cudnnStatus_t")]


@pytest.mark.parametrize(
    "code", ['!strcmp(cudnnGetErrorString(s), "CUDNN_STATUS_BAD_PARAM");', 'text == "CUDNN_STATUS_SUCCESS";']
)
def test_a_compared_name_is_an_error(code):
    assert [finding[1:3] for finding in findings(code)] == [("error", "DNN008")]


@pytest.mark.parametrize(
    "code",
    [
        'case CUDNN_STATUS_BAD_PARAM: return "CUDNN_STATUS_BAD_PARAM";',
        'cudnnStatus_t s = f(); if (s != 0 || s >= 1 || s > CUDNN_STATUS_SUCCESS) printf("%d", s);',
        "void f(cudnnStatus_t s) {} void g(int s) { if (s == 3) a[s] = other.s; }",
        "if (cudnnGetVersion() >= 8000 && check(cudnnSetStream(h, s)) == 3) run();",
        "void f() { int s = cudnnCreate(&h); s |= cudnnDestroy(h); if (!s || s) exit(s); s = 1; }",
        'cudnnStatus_t s = f(); log(boost::format("%1% %2% %3%") % s % where.line() % s);',
        "int main() { cudnnStatus_t s{}; std::cerr << s << (int)s; return s ? s : 0; }",
        "cudnnStatus_t f(int n) { return n == CUDNN_STATUS_BAD_PARAM ? (cudnnStatus_t)n : g(&n); }",
        "typedef cudnnStatus_t (*Open)(int); std::function<cudnnStatus_t(int)> f; cudnnStatus_t *p = q + 1;",
        "struct A { cudnnStatus_t s; }; struct B { int s; }; bool f(B b) { return b.s == 3; }",
        "std::map<cudnnStatus_t, int> counts; void f(cudnnStatus_t s) { ++counts[s]; }",
        "void f(cudnnStatus_t s) { ok &= s == CUDNN_STATUS_SUCCESS; n += s != 0; n += s ? 1 : 0; }",
        "void f() { int s; if ((s = cudnnCreate(&h)) != 0) EXPECT_EQ(s, CUDNN_STATUS_BAD_PARAM); }",
        "void f() { std::vector<int> all; all.push_back(cudnnCreate(&h)); for (int it : all) g(!it); }",
        "void f() { int last = 0; last = wrapper(); g(cudnnCreate(&h) == last); }",
        "void f() { std::vector<int> all{cudnnCreate(&h)}; g(std::count(all.begin(), all.end(), 0)); }",
        "class A { A(int n, cudnnStatus_t s) : n(n), it(s) {} cudnnStatus_t it; }; void f(const A & a);",
        "auto f(cudnnStatus_t s) { fail_if([s]() { return s != 0; }); return [s] { g(s); }; }",
        "Expect<CUDNN_STATUS_BAD_PARAM>(x); if (s == CUDNN_STATUS_BAD_PARAM) return;",
    ],
)
def test_other_uses_are_not_reported(code):
    assert findings(code) == []


def test_a_status_is_followed_into_a_macro():
    code = "#define IS_BAD(s) ((s) == 3)\n#define OK(s) (!(s))\nIS_BAD(cudnnCreate(h)) || OK(cudnnCreate(h));"
    assert findings(code) == [(1, "error", "DNN008", "cudnnStatus_t")]


def test_cublas_numbers_its_statuses_differently_too():
    assert findings("b = cublasCreate(&h) == 3 || cudaFree(p) == 2;") == [
        (1, "error", "DNN008", "cublasStatus_t")
    ]


@pytest.mark.parametrize(
    ("code", "is_reported"),
    [
        ("g(cudaGetLastError() == 18);", True),
        ("cudaError_t e = g(); g(20 != (int)e);", True),
        ("int e = cudaFree(p); switch (e) { case 20: break; }", True),
        ("const int kTexture = 18; auto e = cudaFree(p); g(static_cast<int>(e) == kTexture);", True),
        ("g((cudaError_t)18);", True),
        ("cudaError_t e = cudaMalloc(&p, 20); int n = g(); g(n == 18, e == 2, size(e) == 20);", False),
    ],
)
def test_the_two_errors_of_the_runtime_that_hip_numbers_differently(code, is_reported):
    assert findings(f"void f() {{ {code} }}") == [(1, "error", "DNN008", "cudaError_t")] * is_reported


def test_a_second_run_in_place_still_reports():
    translated = translate_source("#include <cudnn.h>\nbool f(cudnnStatus_t s) { return s == 3; }").output
    assert findings(translated) == [(2, "error", "DNN008", "cudnnStatus_t")]
