import pytest

from tests.translate.cuda.helpers import in_device_function, translate


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("atomicAdd(sum, 1.f); float umin = 0;", None),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


@pytest.mark.parametrize(
    ("code", "header"),
    [
        ("__device__ void f(half* p) { atomicAdd(p, p[1]); }\n", "hipify_dnn_intrinsics.h"),
        ("template <class T> __device__ T f(T* p) { return __ldg(p); }\n", "hipify_dnn_intrinsics.h"),
        ("__device__ int f(int n) { return umin(n, 4); }\n", "hipify_dnn_dialect.h"),
        ("__device__ int f();\nfloat g(float x) { return ::min(x, 1.f); }\n", "hipify_dnn_dialect.h"),
        ("__device__ int f(V v) { return std::min(v.max(), fmax(1, 2)); } // min(a, b)\n", None),
        ("#define min(a, b) a\n__device__ int f() { return min(1, 2); }\n", None),
        ("struct __align__(8) Pair { int a, b; };\n", "hipify_dnn_dialect.h"),
        ("#define __align__(n) alignas(n)\nstruct __align__(8) Pair { int a, b; };\n", None),
        ("short f(short* p) { return atomicAdd(p, umin(1, 2)); }\n", None),
    ],
)
def test_a_header_supplies_what_hip_lacks(code, header):
    assert translate(code, "code.h").output == (f"#include <{header}>\n{code}" if header else code)


@pytest.mark.parametrize(("parameter", "is_needed"), [("half h", True), ("int half", False)])
def test_half_that_comes_with_cublas_gets_cudas_comparisons(parameter, is_needed):
    output = translate(f"#include <cublas_v2.h>\n__device__ void f({parameter}) {{}}\n").output
    assert ("hipify_dnn_fp16.h" in output) == is_needed
