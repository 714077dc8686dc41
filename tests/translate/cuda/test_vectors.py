import pytest

from tests.translate.cuda.helpers import in_device_function, translate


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
        ("cl::float4 a = {0}; auto f = []() -> float2 { return b; }; // float4 c = {0};", None),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


def test_one_value_that_may_be_a_scalar_or_a_vector_is_reported():
    result = translate("__device__ void f(T x) { float4 v{x}; }")
    assert [(it.code, it.severity, it.symbol) for it in result.findings] == [("CUDA002", "warning", "float4")]
