"""Ordinary CUDA code parses with no error at all, and without a toolkit."""

from pathlib import Path

import pytest

from tests.support import toolchain

RUNTIME_IN_C = {
    "dim3": "dim3 grid(int n) { dim3 d = {n, 1, 1}; d.y = 2; return d; }",
    "tags": """void f(enum cudaMemcpyKind kind, enum cudaError error) {
        struct cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); int n = p.major + p.maxThreadsDim[0]; }""",
    "own half": "typedef unsigned short half; half h;",
    "vectors": "float f(void) { float4 v = make_float4(1, 2, 3, 4); uchar3 c; return v.w + c.z; }",
}
RUNTIME_IN_CPP = {
    "handles": """struct CUstream_st; CUstream_st* own; cudaStream_t stream = nullptr;
        void f() { own = stream; void* p = stream; cudaEvent_t e = 0; stream = cudaStreamPerThread; }""",
    "statuses": """const char* f(void* p) { cudaError_t e = cudaFree(p); auto free = &cudaFree;
        switch (e) { case cudaSuccess: case cudaErrorNotReady: break; } return cudaGetErrorString(e); }""",
    "structs": """size_t f() { cudaDeviceProp p{}; cudaPointerAttributes a;
        auto c = cudaCreateChannelDesc<float>();
        return p.name[0] + (a.type == cudaMemoryTypeDevice) + c.x + make_cudaExtent(1, 2, 3).depth; }""",
    "half": """#include <cuda_fp16.h>
        #include <cuda_bf16.h>
        float f(half* h, nv_bfloat16 b) { h[0] = 1; h[1] = __float2half(2); h[1] += h[0];
            half2 pair = __floats2half2_rn(1, 2); return __half2float(pair.x) + __bfloat162float(b); }""",
    "driver": """#include <cuda.h>
        #if CUDA_VERSION < 11000
        #error
        #endif
        void g(CUresult); void g(cudaError_t); void f(CUcontext c = nullptr) { g(cuCtxSetCurrent(c)); }""",
}
DEVICE_CODE = {
    "launches": """template <class T> __global__ void __launch_bounds__(64) k(T* x) {}
        void f(float* x, cudaStream_t s) {
            k<<<1, dim3(2, 2), 0, s>>>(x); k<float><<<min(1, 2u), 1>>>(x); }""",
    "spaced launches": """struct S {}; template <class T> S operator<<(S, T); __global__ void k() {}
        void f(S s) { k << <1, 1 >> > (); operator<< <int>(s, 1); }""",
    "built-ins": """__constant__ float scale; __device__ int count;
        __global__ void k(float* x) { extern __shared__ float part[]; __syncthreads();
            float v = expf(x[blockIdx.x * blockDim.x + threadIdx.x]) * scale;
            atomicAdd(x, __shfl_down_sync(~0u, v, warpSize / 2)); }""",
    "nvcc's macros": "#if !defined(__CUDACC__) || defined(__CUDA_ARCH__)\n#error\n#endif",
    "standard library": "#include <memory>\n#include <vector>\nstd::vector<float2> v(max(1, 2));",
}
LIBRARIES = {
    "cublas": """#include <cublas_v2.h>
        struct cublasContext;
        const char* text(cublasStatus_t) { return 0; } const char* text(cudaError_t) { return 0; }
        void f(cublasHandle_t h, bool t, half* x) { cublasOperation_t o = t ? CUBLAS_OP_T : CUBLAS_OP_N;
            cublasContext* c = h; text(cublasSetStream(h, nullptr)); }""",
    "cublasLt": """#include <cublasLt.h>
        size_t f(cublasHandle_t h, cublasLtMatmulHeuristicResult_t r, cublasLtMatmulDesc_t d = nullptr) {
            cublasLtEpilogue_t e = CUBLASLT_EPILOGUE_BIAS;
            cublasStatus_t s = cublasLtDestroy((cublasLtHandle_t)h); return r.workspaceSize; }""",
    "curand": """#include <curand.h>
        void f() { curandGenerator_t g = nullptr;
            curandStatus_t s = curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT); }""",
    "cusolver": """#include <cusolverDn.h>
        cusolverStatus_t f(cusolverDnHandle_t h = nullptr, cublasOperation_t = CUBLAS_OP_N) {
            return cusolverDnDestroy(h); }""",
    "cufft": """#include <cufft.h>
        bool f(cufftComplex c, cufftHandle h) { return c.x && cufftDestroy(h) == CUFFT_SUCCESS; }""",
    "nccl": """#include <nccl.h>
        ncclResult_t f(ncclComm_t c) { return ncclAllReduce(0, 0, 1, ncclFloat, ncclSum, c, 0); }""",
    "nvtx": '#include <nvtx3/nvToolsExt.h>\nvoid f() { nvtxRangePushA("step"); }',
    "groups": "#include <cooperative_groups/reduce.h>\nnamespace cg = cooperative_groups;",
    "removed cuDNN calls": "#include <cudnn.h>\nauto p = CUDNN_CONVOLUTION_FWD_PREFER_FASTEST;",
    "own removed cuDNN calls": """#include <cudnn.h>
        enum cudnnConvolutionFwdPreference_t { CUDNN_CONVOLUTION_FWD_NO_WORKSPACE };""",
}


def cases(*groups):
    return [
        pytest.param(file, f"#include <cuda_runtime.h>\n{text}\n", id=name)
        for file, group in groups
        for name, text in group.items()
    ]


RUNTIME = cases(("a.c", RUNTIME_IN_C), ("a.cpp", RUNTIME_IN_CPP), ("a.cu", DEVICE_CODE))


def headers_of(unit):
    return {Path(inclusion.include.name).resolve() for inclusion in unit.get_includes()}


@pytest.mark.parametrize(("file", "text"), RUNTIME + cases(("a.cpp", LIBRARIES)))
def test_parses_with_the_stand_ins(parsed, stand_ins, file, text):
    unit = parsed(file, text)
    assert [error.spelling for error in unit.diagnostics] == []
    assert {path.parent for path in headers_of(unit) if path.name == "cuda_runtime.h"} == {stand_ins}


@pytest.mark.parametrize("file", ["a.c", "a.cpp", "a.cu"])
def test_all_the_stand_ins_parse_together(parsed, stand_ins, file):
    unit = parsed(file, "".join(f'#include "{path}"\n' for path in sorted(stand_ins.rglob("*.h"))))
    assert [error.spelling for error in unit.diagnostics] == []


@pytest.mark.parametrize(("file", "text"), RUNTIME)
def test_the_toolkits_headers_win_and_parse_too(parsed, stand_ins, file, text):
    unit = parsed(file, text, flags=[f"-I{toolchain.cuda_include()}"])
    assert stand_ins / "cuda_runtime.h" not in headers_of(unit)
