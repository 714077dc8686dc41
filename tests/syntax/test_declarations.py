import pytest

from tests.syntax.helpers import unit_of


def first_declaration(code):
    unit = unit_of(code)
    return unit.declarations.at(unit.tokens.by_text[b"x"][0])


@pytest.mark.parametrize(
    ("code", "kind", "type"),
    [
        ("const int64_t x = 64;", "variable", "const int64_t"),
        ("static std::vector<std::pair<int, int>> x;", "variable", "static vector"),
        ("T const* x;", "variable", "T const"),
        ("void f() { T* x; }", "variable", "T"),
        ("struct A { public: T& x; };", "variable", "T"),
        ("float a = f(1, 2), b[2] = {3, 4}, *x;", "variable", "float"),
        ("for (int a = 0, x = 1;;)", "variable", "int"),
        ("for (T& x : all)", "variable", "T"),
        ("decltype(a) x{1};", "variable", "decltype"),
        ("auto& [a, x] = pair;", "variable", "auto"),
        ("struct { int a; } x;", "variable", "struct {}"),
        ("int (*x)(int);", "variable", "int"),
        ("#if A\nint\n#endif\nx;", "variable", "int"),
        ("void f(Size x);", "parameter", "Size"),
        ("int f(int a, T* x) {}", "parameter", "T"),
        ("A::A(T& x) : a(1) {}", "parameter", "T"),
        ("[](T& x) {}", "parameter", "T"),
        ("template <int x> void f();", "parameter", "int"),
        ("#define F(x) 1", "parameter", ""),
        ("T* x(int a);", "function", "T"),
        ("template <class T> T& x(int a);", "function", "T"),
        ("__global__ void __launch_bounds__(64) x() {}", "function", "__global__ void __launch_bounds__"),
        ("typedef enum { A } x;", "type", "typedef enum {}"),
        ("using x = int;", "type", ""),
        ("struct x : A {};", "type", ""),
        ("enum class E : int { a, x = 2 };", "enumerator", ""),
        ("#define x 32", "macro", ""),
    ],
)
def test_declarations(code, kind, type):
    declaration = first_declaration(code)
    assert (declaration.kind, b" ".join(declaration.type).decode()) == (kind, type)


@pytest.mark.parametrize(
    "code",
    [
        "return x;",
        "else x = 1;",
        "y = a * x;",
        "y = (float)a * x;",
        "y = c ? d : a * x;",
        "y = a > x;",
        "f(a * x, b);",
        "f(a, x);",
        "void f() { dim3 block(a * x); }",
        "int a[] = {b * x, 1};",
        "int a[] = {b, x, 1};",
        "auto k = f<a, x, 1>;",
        "for (; a & x; )",
        "if (a * x) {}",
        "ok && x(1);",
        "get(a * x)->run();",
        "static_cast<const x>(a);",
        "struct x* p;",
        "A() : a(1), x(2) {}",
        "#define N a * x",
        "#define N x(1)",
        "#ifdef x",
        "#include <a>\nx(1);",
        "#endif\nx = 1;",
    ],
)
def test_uses(code):
    assert first_declaration(code) is None


@pytest.mark.parametrize(
    ("code", "referents"),
    [
        ("x; int x; { x; float x; x; } x;", [None, 1, 1, 3, 3, 1]),
        ("void f(int x) { x; } x;", [0, 0, None]),
        ("void f(int x); x;", [0, None]),
        ("A(int x) : a{x}, b{x} { x; } x;", [0, 0, 0, 0, None]),
        ("for (int x;;) f(x); x;", [0, 0, None]),
        ("template <int x> void f() { x; } x;", [0, 0, None]),
        ("#define F(x) x\nx;", [0, 0, None]),
        ("{ enum { x }; x; } x;", [0, 0, None]),
        ("int x; a.x; A::x; ::x;", [0, None, None, 0]),
    ],
)
def test_a_mention_refers_to_the_innermost_declaration_in_scope(code, referents):
    unit = unit_of(code)
    mentions = unit.tokens.by_text[b"x"]
    found = map(unit.declarations.of, mentions)
    assert [it and mentions.index(it.name) for it in found] == referents
