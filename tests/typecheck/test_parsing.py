import pytest

from hipify_dnn import HipifyError


@pytest.mark.parametrize(
    "text",
    [
        "__global__ void k() { __rare_built_in(); }",
        "#define KERNEL __global__\ntemplate <class T> KERNEL void k() { __rare_built_in(); }",
        "namespace n { struct S { __host__ __device__ S() { __rare_built_in(); } }; }",
        "void f() { auto g = [] __device__ (int) { __rare_built_in(); }; }",
        "template <class T> void f(T t) { t.as<int>(); T::type x; }",
        "int f(cudaDeviceProp p, cudaKernelNodeParams k) { return p.maxSurface1D + k.sharedMemBytes; }",
    ],
)
def test_errors_that_nvcc_would_not_give_do_not_count(parsed, text):
    assert len(parsed("a.cu", text).diagnostics) > 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("__global__ void k() {}\nvoid f() { missing(); }", "a.cu:2: use of undeclared identifier 'missing'"),
        ("void f() { auto g = [] (int) { missing(); }; }", "undeclared identifier 'missing'"),
        ("cublasHandle_t not_included;", "unknown type name 'cublasHandle_t'"),
        ("#include <cudnn.h>\nvoid f() { cudnnDestroy(1, 2); }", "no matching function"),
        ('__global__ void k() {\n#include "missing.h"\n}', "'missing.h' file not found"),
    ],
)
def test_other_errors_do(parsed, text, cause):
    with pytest.raises(HipifyError, match=cause):
        parsed("a.cu", text)
