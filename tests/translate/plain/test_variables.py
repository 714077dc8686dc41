"""Whether the source shows that beta is 0. Only the listed uses leave a variable known."""

import pytest

from tests.translate.plain.helpers import errors

CALL = "cudnnActivationForward(h, act, &one, xd, x, BETA, yd, y);"

SHOWN = [
    "void f() { float beta = 0; CALL }",
    "void f() { float other = 2, beta = 0.0f; CALL }",
    "void f() { float beta(0); CALL }",
    "void f() { float beta{}; CALL }",
    "void f() { float beta{0.f}; CALL }",
    "void f() { auto beta = static_cast<float>(0); CALL }",
    "template <class T> void f() { T beta = T(0); CALL }",
    "static const float beta = 0; void f() { CALL }",
    "namespace { constexpr float beta = 0; } const float beta = 0; static void f() { CALL }",
    "const float beta = 0; void g() { float beta = 1; ++beta; } void f() { CALL }",
    "const float beta = 0; struct A { void f() { CALL } };",
    "#define ZERO 0.0f\nvoid f() { float beta = ZERO; CALL }",
    "struct A { static constexpr float beta = 0; void f() { CALL } };",
    "void f() { for (;;) { float beta = 0; CALL } }",
    "void g() { float beta = 1; } void f() { float beta = 0; if (a) { CALL } }",
    'void f() { float beta = 0; printf("%f", beta); cublasSgemm(b, &one, &beta, c); CALL }',
    "void f() { float beta = 0; const float* alias = &beta; CALL }",
    "void f() { float beta = 0; float copy = beta; use(2 * beta, beta == 1); CALL }",
    "void f() { float beta = fast ? 0 : 0.0; CALL }",
    "void f() {\n#if CUDNN_MAJOR < 7\nfloat beta = 1;\n#else\nfloat beta = 0;\n#endif\nCALL }",
    "void f() { float beta = 0;\n#if CUDNN_MAJOR < 7\nbeta = 1;\n#endif\nCALL }",
    "void f() { float beta = 0; other.beta = 1; CALL }",
    "void f() { const float beta = 0; use(beta); RUN_ALL; CALL }",
    "void f() { float beta = 0; auto run = [&] { CALL }; run(); }",
    '#include "own.h"\nvoid f() { float beta = 0; CHECK(cudnnSetStream(h, stream())); CALL log(1); }',
    "#define SQUARE(beta) beta *= beta\nvoid f() { float beta = 0; SQUARE(x); CALL }",
    "#include <vector>\nvoid f() { float beta = 0; fill(x, SIZE); CALL }",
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
    # Arithmetic and conversions.
    "void f() { const float beta = (float)1 / 2; CALL }",
    "void f() { const float steps = 4, beta = 1 / steps; CALL }",
    "void f() { const int steps = 4; const float beta = 1 / static_cast<float>(steps); CALL }",
    "void f() { const float beta = (float)0 + rate; CALL }",
    "void f() { const float beta = float(0) + float(1); CALL }",
    "void f() { const float beta = momentum_t(0); CALL }",
    "void f() { const float beta = (pick)(0); CALL }",
    "void f() { const float beta = (a ? 0 : 0, 1); CALL }",
    "struct Decay { Decay(float x) : v(1 - x) {} float v; }; void f() { const Decay beta = 0; CALL }",
    # Writes and aliases.
    "void f() { float beta = 0; (beta) = 1; CALL }",
    "void f() { float beta = 0, other; (add ? beta : other) = 1; CALL }",
    "void f() { float beta = 0, other; (add ? other : beta) = 1; CALL }",
    "void f() { float beta = 0; (use(), beta)++; CALL }",
    "void f() { float beta = 0; Slot slot{beta}; slot.value = 1; CALL }",
    "void f() { float beta = 0; Slot slots[] = {beta}; CALL }",
    "void f() { float beta = 0; Option option(beta); CALL }",
    "void f() { float beta = 0; float& alias{beta}; CALL }",
    "void f() { float beta = 0; auto&& alias = beta; CALL }",
    "void f() { float beta = 0; decltype(auto) alias = (beta); CALL }",
    "void f() { float beta = 0; Output alias = beta; CALL }",
    "void f() { float beta = 0; auto r = std::ref(x); r = beta; CALL }",
    "void f() { float beta = 0; float* const p = &beta; *p = 1; CALL }",
    "void f() { float beta = 0; auto p = &beta; CALL }",
    "void f() { float beta = 0; const float* p = &beta; *(float*)p = 1; CALL }",
    "void f() { float beta = 0; const void* p = &beta; keep(p); CALL }",
    "void f() { float beta = 0; const auto p = &beta; CALL }",
    "void f() { float beta = 0; setToOne<float>(beta); CALL }",
    "void f() { float beta = 0; read_t(&beta); CALL }",
    "void f() { float beta = 0; std::tie(a, beta) = g(); CALL }",
    "void f() { float beta = 0; archive & beta; CALL }",
    "void f() { float beta = 0; cudaMemcpy(&beta, d, 4, kind); CALL }",
    "void f() { float beta = 0; cublasSdot(b, n, x, 1, y, 1, &beta); CALL }",
    "void f() { float beta = 0; cudnnGetDropoutDescriptor(d, h, &beta, s, e); CALL }",
    "void f() { float beta = 0; cudnnSetStream(h, keep(&beta)); CALL }",
    "void f() { float beta; options.add(&beta); beta = 0; options.parse(); CALL }",
    "void f() { float beta = 0; auto get = [&]() -> float& { return beta; }; get() = 1; CALL }",
    "void f() { float x = 0; const float& beta = x; x = 1; CALL }",
    # Other files.
    "float beta = 0; void f() { CALL }",
    "extern const float beta; void f() { CALL }",
    "const float beta = 0; void f() { extern float beta; CALL }",
    'void f() { float beta = 0;\n#include "settings.inc"\nCALL }',
    "void f() { float beta = 0; ACCUMULATE; CALL }",
    "void f() { float beta = 0; if (add) accumulate(); CALL }",
    "void f() { float beta = 0; while (more) { CALL NEXT(1); } }",
    "void f() { float beta = 0; while (more) use(NEXT(1)), CALL }",
    '#include "modes.h"\nvoid f() { float beta = 0; set_mode(1); CALL }',
    "#include <own/modes.h>\nvoid f() { float beta = 0; int step = NEXT_STEP; CALL }",
    "#define SET(a, b) a##b = 1\nvoid f() { float beta = 0; SET(be, ta); CALL }",
    "#define STEP ACCUMULATE(1)\nvoid f() { float beta = 0; STEP; CALL }",
    "const float beta = 0; void f() { DECLARE(beta); CALL }",
    "const float beta = 0; void f() { DECLARE_SCALARS; CALL }",
    'const float beta = 0; void f() {\n#include "scalars.inc"\nCALL }',
    "const float beta = 0;\n#define beta other\nvoid f() { CALL }",
    # Other things of the same name.
    "void f() { float beta = 0; { auto [steps, beta] = g(); CALL } }",
    "void f() { const float beta = 0; for (auto [step, beta] : schedule) { CALL } }",
    "void f() { const float beta = 0; auto run = [beta = 1.f] { CALL }; }",
    "void f() { const float beta = 0; auto run = [](auto beta) { CALL }; }",
    "void f() { const float beta = 0; { float (beta) = 1; CALL } }",
    "void f() { const float beta = 0; { using rates::beta; CALL } }",
    "void f() { const float beta = 0; if (float beta = g()) CALL }",
    "const float beta = 0; void Layer::f() { CALL }",
    "const float beta = 0; struct A : Base { void f() { CALL } };",
    "const float beta = 0; struct A { void f() { CALL } float beta; };",
    "const float beta = 0; namespace layers { void f() { CALL } }",
    "const float beta = 0; template <const float& beta> void f() { CALL }",
    # Other builds.
    "void f() {\n#ifdef ADD\nconst float beta = 1;\n#else\nconst float beta = 0;\n#endif\nCALL }",
    "#ifdef ADD\nconst float beta = 1;\n#else\nconst float beta = 0;\n#endif\nvoid f() { CALL }",
    "void f() { const float beta = 0\n#ifdef ADD\n+ 1\n#endif\n; CALL }",
    "void f() { float beta = 0;\n#ifdef ADD\nbeta = 1;\n#endif\nCALL }",
    "#ifdef ADD\n#define B 1\n#else\n#define B 0\n#endif\nvoid f() { float beta = B; CALL }",
    '#define B 0\n#undef B\n#include "b.h"\nvoid f() { float beta = B; CALL }',
]


def codes(source, beta="&beta"):
    """What is reported, leaving aside alpha."""
    text = "const float one = 1;\n" + source.replace("CALL,", f"{CALL[:-1]},").replace("CALL", CALL)
    return [error.code for error in errors(text.replace("BETA", beta)) if not error.message.endswith("1.")]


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
        ("float scales[] = {0}; *scales = 1;", "scales", ["PLN003"]),
        ("float scales[] = {0}; *(scales + 0) = 1;", "scales", ["PLN003"]),
        ("float scales[] = {0}; scales[i]++;", "scales", ["PLN003"]),
        ("float scales[] = {0}; for (float& it : scales) it = 1;", "scales", ["PLN003"]),
        ("const float zero = 0; const float* beta = &zero; beta = &one;", "beta", ["PLN003"]),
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
