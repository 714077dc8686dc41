"""Whether the source shows that beta is 0."""

import pytest

from tests.translate.plain.helpers import errors

CALL = "cudnnActivationForward(h, act, &one, xd, x, BETA, yd, y);"

SHOWN = [
    "void f() { float beta = 0; CALL }",
    "void f() { float other = 2, beta = 0.0f; CALL }",
    "void f() { float beta(0); CALL }",
    "void f() { float beta{0.f}; CALL }",
    "void f() { auto beta = static_cast<float>(0); CALL }",
    "template <class T> void f() { T beta = T(0); CALL }",
    "static const float beta = 0; void f() { CALL }",
    "namespace { float beta = 0; } void f() { CALL }",
    "#define ZERO 0.0f\nvoid f() { float beta = ZERO; CALL }",
    "struct A { void f() { CALL } static constexpr float beta = 0; };",
    "void f() { float beta; beta = 0; CALL }",
    "void f() { float beta = 1; use(); beta = 0; CALL beta = 1; }",
    "void f() { for (;;) { float beta = 0; CALL beta = 1; } }",
    "void g() { float beta = 1; } void f() { float beta = 0; if (a) { CALL } }",
    'void f() { float beta = 0; printf("%f", beta); cublasSgemm(b, &one, &beta, c); CALL }',
    "void f() { float beta = 0; const float* alias = &beta; CALL }",
    "void f() { float beta = fast ? 0 : 0.0; CALL }",
    "static void f(float beta) { CALL } void g() { f(0); f(0.0f); }",
    "void f() {\n#if CUDNN_MAJOR < 7\nfloat beta = 1;\n#else\nfloat beta = 0;\n#endif\nCALL }",
    "void f() { float beta = 0; other.beta = 1; CALL }",
]
NOT_SHOWN = [
    "void f() { float beta = 1; CALL }",
    "void f() { float beta = 0.5f; CALL }",
    "void f(float beta) { CALL }",
    "void f(float beta = 0) { CALL }",
    "const float beta = 0; void f(float beta) { CALL }",
    "void f(float beta) { CALL } void g() { f(0); }",
    "static void f(float beta) { CALL } void g() { f(0); f(1); }",
    "static void f(float beta) { CALL } void g() { f(0); later(f); }",
    "void f() { CALL }",
    "void f() { float beta = add ? 1 : 0; CALL }",
    "void f() { float beta = 0; if (add) beta = 1; CALL }",
    "void f() { float beta = 1; if (fresh) beta = 0; CALL }",
    "void f() { float beta = 1; if (fresh) { beta = 0; } CALL }",
    "void f() { float beta = 1; if (a) g(); else beta = 0; CALL }",
    "void f() { float beta = 1; fresh && (beta = 0); CALL }",
    "void f() { float beta = 1; switch (k) { case 0: beta = 0; case 1: CALL } }",
    "void f() { float beta = 0; for (;;) { CALL beta = 1; } }",
    "void f() { float beta = 0; do { CALL beta += 1; } while (more); }",
    "void f() { float beta = 0; while (more) CHECK((CALL, beta = 1)); }",
    "void f() { float beta = 0; again: CALL beta = 1; if (more) goto again; }",
    "void f() { float beta = 0; auto run = [&] { CALL }; beta = 1; run(); }",
    "void f() { float beta = 0; auto set = [&] { beta = 1; }; beta = 0; set(); CALL }",
    "void f() { float beta = 0; read(&beta); CALL }",
    "void f() { float beta = 0; choose(beta); CALL }",
    "void f() { float beta = 0; float* p = &beta; *p = 1; CALL }",
    "void f() { float beta = 0; float& r = beta; r = 1; CALL }",
    "void f() { float beta = 0; std::cin >> beta; CALL }",
    "void f() { float beta = 0; { float beta = 1; CALL } }",
    "void f() { float beta = 1; { float beta = 0; } CALL }",
    "void f() { static float beta = 0; CALL beta = 1; }",
    "float beta = 0; void g() { beta = 1; } void f() { CALL }",
    "float beta = 0; void g() { ::beta = 1; } void f() { CALL }",
    "struct A { float beta = 0; void f() { CALL } };",
    "struct A { const float beta = 0; A() : beta(1) {} void f() { CALL } };",
    "const float beta = 0; struct A { float beta; void f(); }; void A::f() { CALL }",
    "void f() { for (float beta = 0; beta < 2; ++beta) { CALL } }",
    "void f() { for (float beta : {0.f, 1.f}) { CALL } }",
    "void f() { float beta = 1;\n#ifdef FRESH\nbeta = 0;\n#endif\nCALL }",
    "#ifndef B\n#define B 0\n#endif\nvoid f() { float beta = B; CALL }",
    "#define ACCUMULATE() beta = 1\nvoid f() { float beta = 0; ACCUMULATE(); CALL }",
    "#define SET(v) v = 1\nvoid f() { float beta = 0; SET(beta); CALL }",
    "const float beta = 0;\n#define RUN() CALL\nvoid f() { float beta = 1; RUN(); }",
    "void f() { float a = beta, beta = a; CALL }",
]


def codes(source, beta="&beta"):
    text = "const float one = 1;\n" + source.replace("CALL,", "CALL_,").replace("CALL_", CALL[:-1]).replace(
        "CALL", CALL
    )
    return [error.code for error in errors(text.replace("BETA", beta))]


@pytest.mark.parametrize("source", SHOWN)
def test_silent_where_beta_is_shown_to_be_0(source):
    assert codes(source) == []


@pytest.mark.parametrize("source", NOT_SHOWN)
def test_reported_where_it_is_not(source):
    assert codes(source) == ["PLN003"]


@pytest.mark.parametrize(
    ("declarations", "beta", "expected"),
    [
        ("float zero = 0;", "(const void*)(&zero)", []),
        ("const float zero = 0; const void* beta = &zero;", "beta", []),
        ("float scales[] = {1, 0};", "&scales[1]", []),
        ("float scales[] = {1, 0};", "&scales[0]", ["PLN003"]),
        ("float zeros[1] = {0};", "zeros", []),
        ("float zero = 0;", "add ? &one : &zero", ["PLN003"]),
        ("float zero = 0; const float* beta = &zero; zero = 1;", "beta", ["PLN003"]),
        ("const float zero = 0;", "&layer.zero", ["PLN003"]),
    ],
)
def test_other_ways_to_point_at_it(declarations, beta, expected):
    assert codes(f"void f() {{ {declarations} CALL }}", beta) == expected


def test_the_finding_says_what_to_write_in_the_calls_own_words():
    (error,) = errors(
        "void f() { float a = 1, b = 1; cudnnPoolingForward(h, p, &a, in.d, in.v, &b, out.d, out.v); }"
    )
    assert error.message.endswith("and beta is not 0.")
    assert (
        "miopenOpTensor(h, miopenTensorOpAdd, &a, out.d, scratch, &zero, out.d, scratch, &b, out.d, out.v)"
        in error.help
    )
