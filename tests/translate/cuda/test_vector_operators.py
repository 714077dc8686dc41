import pytest

from tests.translate.cuda.helpers import Project, body, translate

BY_MACRO = "#define DEFINE(OP) inline {0} operator OP({0} a, {0} b) {{ return a; }}\nDEFINE({1})"
HEADER = "#include <hipify_dnn_own_operators.h>\n"
ADDS_TO_REAL_PART = "cuComplex operator+(cuComplex a, float b) { return make_cuComplex(a.x + b, a.y); }"


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("alias", "code", "competes"),
    [
        ("using V = cuFloatComplex;", "inline V operator/(V a, const V& b) { return a; }", True),
        ("typedef cuDoubleComplex V;", BY_MACRO.format("V", "*"), True),
        ("cuComplex one;", BY_MACRO.format("float2", "/"), True),
        ("using V = cuFloatComplex;", BY_MACRO.format("V", "+"), False),
        ("using V = cuFloatComplex;", "inline V operator*(V a, float b) { return a; }", False),
        ("struct V {};", "inline V operator/(V a, V b) { return a; }", False),
    ],
)
def test_products_get_the_header_or_an_error(tmp_path, alias, code, competes, plain):
    files = {"types.h": f"#include <cuda_runtime.h>\n{alias}", "a.cpp": f'#include "types.h"\n{code}'}
    project = Project(tmp_path, files, plain=plain)
    assert project.errors == [("hip-vector", "a.cpp", 2)] * (competes and plain)
    assert project["a.cpp"].startswith(HEADER) == (competes and not plain)


def test_the_header_comes_first_in_a_file_that_includes_such_an_operator(tmp_path):
    files = {"a.h": BY_MACRO.format("cuComplex", "*"), "a.cu": '#include "a.h"\n'}
    assert Project(tmp_path, files)["a.cu"].startswith(f"{HEADER}#include <hip/hip_runtime.h>")


@pytest.mark.parametrize(
    ("code", "is_extended"),
    [
        (ADDS_TO_REAL_PART, True),
        (ADDS_TO_REAL_PART.replace("a.y", "a.y + b"), False),
        (ADDS_TO_REAL_PART.replace("+", "*"), False),
    ],
)
def test_an_operator_that_differs_from_hips_takes_any_number(code, is_extended):
    output = body(translate(code, "a.cpp"))
    assert output.endswith("} HIPIFY_DNN_FOR_ANY_NUMBER(+, hipComplex, float)") == is_extended


@pytest.mark.parametrize(("statements", "is_reported"), [("a.x += b;", True), ("a.x += b; a.y += b;", False)])
def test_a_compound_assignment_that_differs_from_hips_is_an_error(tmp_path, statements, is_reported):
    files = {"a.cpp": f"void operator+=(cuComplex& a, float b) {{ {statements} }}"}
    assert Project(tmp_path, files).errors == [("hip-vector", "a.cpp", 1)] * is_reported


@pytest.mark.parametrize(
    ("name", "code", "is_reported"),
    [
        ("a.cpp", "cuComplex z; void f(float2 a, float2 b) { a += b; }", True),
        ("a.cpp", "cuComplex z; void f(float2* a) { a[1] += g(); }", True),
        ("a.cpp", "cuComplex z; void f(float2* a, float2 b, int n) { a += g(); b -= b; b.x += n; }", False),
        ("a.cpp", "void f(float2 a, float2 b) { a += b; }", False),
        ("a.cpp", "cuComplex z; struct P { typedef float2 type; }; void f(type a) { a += g(); }", False),
        ("a.cu", "cuComplex z; void f(float2 a, float2 b) { a += b; }", False),
    ],
)
def test_an_own_compound_assignment_is_ambiguous_for_a_host_compiler(tmp_path, name, code, is_reported):
    header = "#include <cuda_runtime.h>\ninline void operator+=(float2& a, float2 b) { a.x += b.x; }"
    project = Project(tmp_path, {"a.h": header, name: f'#include "a.h"\n{code}'})
    assert project.errors == [("hip-vector", name, 2)] * is_reported
