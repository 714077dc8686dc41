import pytest

from tests.translate.cuda.helpers import Project, findings, in_device_function


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("float4 a = {0}; v = int2{ -1 };", "float4 a = {0, 0, 0, 0}; v = int2{ -1, 0 };"),
        (
            "float s, *p; int2 a{s}; int2 b = {threadIdx.x};",
            "float s, *p; int2 a{s, 0}; int2 b = {threadIdx.x, 0};",
        ),
        ("float* p; y = k * p[0]; return float2{p[i]};", "float* p; y = k * p[0]; return float2{p[i], 0};"),
        ("float3 a{g(x, y), p[1]}; int4 b[2] = {0};", "float3 a{g(x, y), p[1], 0}; int4 b[2] = {};"),
        (
            "float2 c = {1, 2}; float4 d{}; int4 e = {f<1, 2>()}; int2 h = {1,}; int v2 = {0};",
            None,
        ),
        ("float4 b; float4 a{b}; float4 g = {p.q}; float4 h{make_float4(1, 2, 3, 4)};", None),
        (
            "typedef float2 C; using Q = int4; C c{1}; Q{2, 3};",
            "typedef float2 C; using Q = int4; C c{1, 0}; Q{2, 3, 0, 0};",
        ),
        ("struct S { int2 m; S() : m{1} {} };", "struct S { int2 m; S() : m{1, 0} {} };"),
        ("float g(); float2 v{g()};", "float g(); float2 v{g(), 0};"),
        ("cl::float4 a = {0}; auto f = []() -> float2 { return b; }; // float4 c = {0};", None),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


@pytest.mark.parametrize(
    "code",
    [
        "void f(T x) { float4 v{x}; }",
        "float2 v = {.y = 1};",
        "struct Record { int id; double4 position; };",
        "template <class V> V one() { return V{1}; } auto v = one<float2>();",
    ],
)
def test_what_differs_is_reported_only_with_hips_vectors(code):
    assert findings(code, filename="a.cu") == []
    assert findings(code, filename="a.cu", plain=True) == [("hip-vector", "error")]
    assert findings(f"cuComplex z;\n{code}", filename="a.cu") == [("hip-vector", "error")]


def test_an_alias_may_come_from_a_header(tmp_path):
    files = {"a.h": "#include <cuComplex.h>\ntypedef cuComplex Z;\n", "a.cpp": '#include "a.h"\nZ one{1};\n'}
    assert Project(tmp_path, files)["a.cpp"].endswith("Z one{1, 0};\n")


@pytest.mark.parametrize(
    ("use", "is_reported"),
    [("unit<float2>(0);", True), ("float2 v; unit(v);", True), ("unit<float>(0); zero<float2>();", False)],
)
def test_a_vector_that_is_given_to_a_headers_template_with_one_value(tmp_path, use, is_reported):
    header = (
        "template <class T> __device__ T unit(T) { return T{1}; }\n"
        "template <class T> __device__ T zero() { return T{0}; }\n"
    )
    source = f'#include "a.h"\ncuComplex z; __global__ void f() {{ {use} }}'
    assert (
        Project(tmp_path, {"a.h": header, "a.cu": source}).errors == [("hip-vector", "a.cu", 2)] * is_reported
    )


@pytest.mark.parametrize(
    ("use", "is_reported"),
    [("Ones<float2> all;", True), ("float2 v; own(v);", True), ("own(1.f); other<float2>();", False)],
)
def test_a_vector_that_reaches_one_value_through_other_templates(tmp_path, use, is_reported):
    files = {
        "a.h": "template <class T> __device__ T unit() { return T{1}; }\n",
        "b.h": '#include "a.h"\ntemplate <class T> struct Ones { __device__ T at() { return unit<T>(); } };\n'
        "template <class T> __device__ T other() { return T(); }\n",
        "a.cu": '#include "b.h"\ntemplate <class T> __device__ T own(T) { return Ones<T>().at(); }\n'
        f"cuComplex z; __global__ void f() {{ {use} }}",
    }
    assert Project(tmp_path, files).errors == [("hip-vector", "a.cu", 3)] * is_reported
