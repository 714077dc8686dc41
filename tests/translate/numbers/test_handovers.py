import pytest

from hipify_dnn import translate_paths
from tests.translate.cuda.helpers import Project

STATUS, ENUM = "cudnnCreate(&handle)", "CUBLAS_OP_T"


def places(folder, header, definition, call):
    files = {
        "a.h": header,
        "a.cpp": f'#include "a.h"\n{definition}',
        "main.cpp": f'#include "a.h"\nvoid run() {{ {call}; }}',
    }
    return [error[1:] for error in Project(folder, files).errors]


@pytest.mark.parametrize(
    ("header", "definition", "call"),
    [
        ("void f(int);", "void f(int code) { if (code == 3) g(); }", f"f({STATUS})"),
        ("void f(T a, int b, int c = 0);", "void f(T a, int b, int c) { g(names[b]); }", f"f(a, {STATUS})"),
        ("struct A { void f(long n); };", "void A::f(long n) { switch (n) { case 9:; } }", f"a.f({STATUS})"),
        ("namespace n { void f(int); }", "void n::f(int a) { g(a == 3); }", f"n::f({STATUS})"),
        ("struct E { E(int n); };", "E::E(int n) : retry(n == 2) {}", f"throw E({STATUS})"),
        ("struct E { E(int n); };", "E::E(int n) { retry = n == 2; }", f"E error({STATUS})"),
        ("void f(int n);\n#define CHECK(x) f(x)", "void f(int n) { g(n > 4); }", f"CHECK({STATUS})"),
        ("inline void f(int n) { g(n); }\nvoid g(int);", "void g(int m) { h(m - 1); }", f"f({STATUS})"),
        ("", "void f(int code) { if (code == 3) g(); }", f"extern void f(int); f({STATUS})"),
        ("void f /* ; */ (int);", "void f(int /* ; */ n) { g(n == 3); }", f"f({STATUS})"),
    ],
)
def test_a_status_is_followed_into_the_definition(tmp_path, header, definition, call):
    assert places(tmp_path, header, definition, call) == [("a.cpp", 2)]


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("void f(int);", ENUM),
        ("void f(bool transposed);", ENUM),
        ("template <class T> int f(const T& op) { return op ? 1 : 2; }", ENUM),
        ("#define f(op) (op ? k : m)", ENUM),
        ("#define f(x) if ((x) == 3) g()", STATUS),
    ],
)
def test_what_a_header_shows_is_reported_there(tmp_path, header, value):
    assert places(tmp_path, header, "", f"f({value})") == [("a.h", 1)]


@pytest.mark.parametrize(
    ("header", "definition", "call"),
    [
        ("void f(int);", 'void f(int n) { if (n != 0) { printf("%d", n); exit(n); } }', f"f({STATUS})"),
        ("void f(int, int);", "void f(int n, int line) { g(line == 3); }", f"f({STATUS}, 1)"),
        ("void f(int); void f(cublasOperation_t);", "void f(int n) { g(n + 1); }", f"f({ENUM})"),
        ("void f(int, int); void f(Operation);", "", f"f({ENUM})"),
        ("struct A { static void f(int); };", "", f"B::f({ENUM})"),
        ("", "static void f(int n) { g(n == 3); }", f"f({STATUS})"),
        ("template <class T> void f(T op) { g(op); }", "", f"f({ENUM})"),
    ],
)
def test_harmless_uses_and_namesakes_are_not_reported(tmp_path, header, definition, call):
    assert places(tmp_path, header, definition, call) == []


def test_in_place_the_lines_are_those_of_the_original(tmp_path):
    (tmp_path / "a.c").write_text(f"void f(int); void run() {{ f({STATUS}); }}")
    (tmp_path / "b.c").write_text("int v = CUDART_VERSION;\nvoid f(int n) { g(n == 3); }\n")
    findings = translate_paths([tmp_path], in_place=True).findings
    assert [(it.path[-3:], it.line) for it in findings if it.code == "DNN008"] == [("b.c", 2)]
    assert "n == 3" not in (tmp_path / "b.c").read_text().splitlines()[1]
