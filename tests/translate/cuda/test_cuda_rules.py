"""What the translator writes and reports for CUDA's own APIs and device code."""

import pytest

from hipify_dnn import translate_source

KERNEL = "__device__ void f() {{ {} }}\n"


def translate(code, filename="code.cuh", **options):
    result = translate_source(code, filename=filename, **options)
    assert translate_source(result.output, filename=filename, **options).output == result.output
    return result


def body(result):
    return "".join(line for line in result.output.splitlines(True) if "hipify_dnn_cuda.h" not in line)


def findings(code, **options):
    return [(finding.name, finding.severity) for finding in translate(code, **options).findings]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cudaEventCreate(&e);", "hipEventCreate(&e);"),
        ("cudaEventCreate(&e, flags);", "hipEventCreateWithFlags(&e, flags);"),
        ("cudaGraphInstantiate(&x, g, 0);", "hipGraphInstantiateWithFlags(&x, g, 0);"),
        ("cudaGraphInstantiate(&x, g, NULL, NULL, 0);", "hipGraphInstantiate(&x, g, NULL, NULL, 0);"),
        ("cudaMallocHost(&p, n);", "hipHostMalloc(&p, n, hipHostMallocDefault);"),
        ("CHECK(cudaProfilerStart());", "CHECK((hipSuccess));"),
        ("#undef __shfl_up", None),
        ("cudaThreadSynchronize();", "hipDeviceSynchronize();"),
        ("v = __shfl_down(v, 1);", "v = __shfl_down(v, 1, 32);"),
        ("v = __shfl_xor(v, 1, 8);", "v = __shfl_xor(v, 1, 8);"),
        ("v = __shfl(v, 0, warpSize);", "v = __shfl(v, 0, HIPIFY_DNN_WARP_SIZE);"),
        ("m = __ballot(v > 0);", "m = hipifyDnnBallotSync(~0u, v > 0);"),
        ("n = rows * warpSize;", "n = rows * HIPIFY_DNN_WARP_SIZE;"),
        (
            "{ int warpSize = 8; g(warpSize); } g(warpSize);",
            "{ int warpSize = 8; g(warpSize); } g(HIPIFY_DNN_WARP_SIZE);",
        ),
        ("cudaDeviceProp p; n = p.warpSize;", "hipDeviceProp_t p; n = HIPIFY_DNN_WARP_SIZE;"),
        ("cub::BlockReduce<float, 64> r;", "hipcub::BlockReduce<float, 64> r;"),
        ("cub::WarpReduce<float> r;", "hipcub::WarpReduce<float, 32> r;"),
        ("cub::WarpScan<Pair<int, int>> r;", "hipcub::WarpScan<Pair<int, int>, 32> r;"),
        ("cub::WarpReduce<float, 16> r;", "hipcub::WarpReduce<float, 16> r;"),
        ("using namespace cub; int cub = 3;", "using namespace hipcub; int cub = 3;"),
        ("thrust::sort(thrust::cuda::par.on(s), a, b);", "thrust::sort(thrust::hip::par.on(s), a, b);"),
        ("g(); // thrust::cuda::par", None),
        ("k << <grid, n >> 1 >> > (x);", "k <<<grid, n >> 1 >>> (x);"),
        (
            "k<T> <<<1, f<g<int> >(2) >> >(x); k< < <1, 1> > >();",
            "k<T> <<<1, f<g<int> >(2) >>>(x); k<<<1, 1>>>();",
        ),
        ('operator<< <a<b<c> > >(s, x); puts("k << <1, 1 >> > ()");', None),
        ("cudaFuncSetCacheConfig(k<1, T<2>>, c);", "hipFuncSetCacheConfig((const void*)(k<1, T<2>>), c);"),
        ("cudaLaunchKernel(k<1, 2>, g, b, a);", "hipLaunchKernel((const void*)(k<1, 2>), g, b, a, 0, 0);"),
        (
            "cudaMallocHost(a < b ? p : q, c > d);",
            "hipHostMalloc(a < b ? p : q, c > d, hipHostMallocDefault);",
        ),
        (
            "switch (t) { case CUBLAS_COMPUTE_32F: case CUBLAS_COMPUTE_32F_FAST_TF32: g(); }",
            "switch (t) { case HIPBLAS_COMPUTE_32F: /* and CUBLAS_COMPUTE_32F_FAST_TF32 */ g(); }",
        ),
        ("float4 a = {0}; v = int2{ -1 };", "float4 a = {0, 0, 0, 0}; v = int2{ -1, 0 };"),
        (
            "float s, *p; int2 a{s}; int2 b = {threadIdx.x};",
            "float s, *p; int2 a{s, 0}; int2 b = {threadIdx.x, 0};",
        ),
        ("float* p; y = k * p[0]; return float2{p[i]};", "float* p; y = k * p[0]; return float2{p[i], 0};"),
        ("cudaMallocHost(&p, size<a, b>(n));", "hipHostMalloc(&p, size<a, b>(n), hipHostMallocDefault);"),
        ("float3 a{g(x, y), p[1]}; int4 b[2] = {0};", "float3 a{g(x, y), p[1], 0}; int4 b[2] = {};"),
        (
            "float2 c = {1, 2}; float4 d{}; int4 e = {f<1, 2>()}; int2 h = {1,}; int v2 = {0};",
            None,
        ),
        ("float4 b; float4 a{b}; float4 g = {p.q}; float4 h{make_float4(1, 2, 3, 4)};", None),
        ("cl::float4 a = {0}; auto f = []() -> float2 { return b; }; // float4 c = {0};", None),
        ("struct cublasContext; unique_ptr<cublasContext> h;", " unique_ptr<void> h;"),
        ("typedef struct cublasContext* cublasHandle_t;", "typedef void* hipblasHandle_t;"),
        ("cublasContext* cublasContext; g(cublasContext);", "void* cublasContext; g(cublasContext);"),
        ("atomicAdd(sum, 1.f); float umin = 0;", None),
    ],
)
def test_statements(before, after):
    template = "__device__ void f() {{\n{}\n}}\n"
    result = translate(template.format(before))
    assert body(result) == template.format(after or before)
    assert not result.findings


def test_a_parameter_hides_warp_size_only_in_its_function():
    code = "int f(int warpSize) { return warpSize; }\n__device__ int g() { return warpSize; }\n"
    assert body(translate(code)) == code.replace("g() { return warpSize", "g() { return HIPIFY_DNN_WARP_SIZE")


@pytest.mark.parametrize(
    "code",
    [
        "#include <hip/hip_runtime.h>\n" + KERNEL.format("m = __ballot(v) + warpSize;"),
        "#ifdef __HIP_PLATFORM_AMD__\n" + KERNEL.format("v = __shfl_down(v, warpSize / 2);") + "#endif\n",
        "#include <hip/hip_runtime.h>\n" + KERNEL.format("half h; atomicAdd(p, min(1, 2)); v = float2{1};"),
        "#ifdef __HIP_PLATFORM_AMD__\n" + KERNEL.format("v = float2{1};") + "#endif\n",
        "void warp(Size warpSize) { resize(warpSize); bool __any = true; }\n",
    ],
)
def test_names_that_are_not_cudas_are_left_alone(code):
    result = translate(code)
    assert (result.output, result.findings) == (code, ())


def test_warp_size_follows_a_cuda_shuffle_in_a_file_that_knows_hip():
    code = "#include <hip/hip_runtime.h>\n" + KERNEL.format("v += __shfl_down_sync(~0u, v, warpSize / 2);")
    assert "hipifyDnnShflDownSync(~0u, v, HIPIFY_DNN_WARP_SIZE / 2)" in translate(code).output


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("CUDA_R_32F", "HIPBLAS_COMPUTE_32F"),
        ("CUDA_R_16F", "HIPBLAS_COMPUTE_16F"),
        ("CUBLAS_COMPUTE_32F_FAST_TF32", "HIPBLAS_COMPUTE_32F"),
        ("compute", "hipifyDnnBlasComputeType(compute)"),
    ],
)
def test_compute_types(given, written):
    call = "{}GemmEx(h, t, t, m, n, k, a, A, {}, m, B, y, k, b, C, y, m, {}, {});\n"
    result = translate(call.format("cublas", "CUDA_R_16F", given, "CUBLAS_GEMM_DEFAULT_TENSOR_OP"))
    assert body(result) == call.format("hipblas", "HIP_R_16F", written, "HIPBLAS_GEMM_DEFAULT")


def test_version_and_architecture_tests_keep_their_numbers():
    code = "#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 600 && CUDART_VERSION >= 9000\n#endif\n"
    condition = (
        "defined(__HIP_DEVICE_COMPILE__) && HIPIFY_DNN_CUDA_ARCH >= 600 && HIPIFY_DNN_CUDA_VERSION >= 9000"
    )
    assert translate(code).output == f"#include <hipify_dnn_cuda.h>\n#if {condition}\n#endif\n"


PTX = ("inline-ptx", "error")


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ('asm volatile("mov.u32 %0, %%laneid;" : "=r"(lane));', [PTX]),
        ('asm("{ .reg .pred p;\\n" "setp.eq.s32 p, %0, 0; }" :: "r"(v));', [PTX]),
        ('__asm__ __volatile__("trap;");', [PTX]),
        ('asm volatile("" ::: "memory");', []),
        ('asm("rdtsc; mov %%eax, %0" : "=r"(t));', []),
        ("volatile float* v = s; v[t] += v[t + 32]; v[t] += v[t + 16];", [("lock-step-warp", "warning")]),
        ("volatile float* v = s; for (o = 16; o; o /= 2) { v[t] += v[t + o]; __syncwarp(); }", []),
        ("volatile int* flag = p; flag[t] = 1;", []),
        ("op = (cublasOperation_t)transposed;", [("renumbered-enum", "warning")]),
        ("op = static_cast<cublasOperation_t>(1);", [("renumbered-enum", "error")]),
        ("op = cublasOperation_t(CUBLAS_OP_T); n = sizeof(cublasOperation_t) * 2;", []),
        ("switch (a) { case CUBLAS_GEMM_ALGO0:; case CUBLAS_GEMM_ALGO1:; }", [("merged-cases", "error")]),
        ("switch (a) { case CUBLAS_GEMM_ALGO0:; } switch (b) { case CUBLAS_GEMM_ALGO1:; }", []),
        ("switch (e) { case cudaErrorInvalidPc: case cudaErrorTooManyPeers:; }", []),
        ("cudaSetDevice(0); n = properties[0].warpSize;", [("wavefront-width", "warning")]),
        ("nvcuda::wmma::fill_fragment(sum, 0);", [("unsupported-cuda", "error")]),
        ("ncclAllReduce(x, x, n, ncclFloat, ncclSum, ranks, 0);", []),
        ("ncclCommSplit(ranks, 0, 0, &part, NULL);", [("behaviour-differs", "warning")]),
        ("lane = cub::LaneId();", [("wavefront-width", "warning")]),
        ("cudaLaunchKernelEx(&config, kernel);", [("unsupported-cuda", "error")]),
        ("curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);", [("behaviour-differs", "warning")]),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("__CUDA_ARCH__ >= 600", [PTX]),
        ("!defined(__CUDA_ARCH__)", [PTX]),
        ("__CUDA_ARCH__ >= 800", [("newer-architecture", "warning"), ("inline-ptx", "note")]),
        ("defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 300", [("inline-ptx", "note")]),
    ],
)
def test_code_for_other_architectures_is_no_error(condition, expected):
    assert findings(f"#if {condition}\n" + KERNEL.format('asm("exit;");') + "#endif\n") == expected


def test_matrix_functions_for_other_architectures_are_no_error():
    code = "#include <mma.h>\n#if __CUDA_ARCH__ >= 750\nusing namespace nvcuda;\n#endif\n"
    assert findings(code) == [("newer-architecture", "warning"), ("unsupported-cuda", "note")]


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


def test_plain_output_has_no_header_so_min_and_max_are_reported_in_host_code():
    code = (
        "__device__ int counter;\n"
        "float f(float x) { return min(x, 1.f); }\n"
        '__global__ void g(float* x) { if (x) { puts("}"); } *x = max(*x, 0.f); }\n'
        "__host__ __device__ float h(float x) { return max(x, 0.f); }\n"
    )
    result = translate(code, plain=True)
    assert result.output == code
    assert [(finding.name, finding.line) for finding in result.findings] == [
        ("host-min-max", 2),
        ("host-min-max", 4),
    ]


STUB = "__host__ __attribute__((weak)) int f(int n) { __builtin_trap(); }"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            'extern "C" {\n__device__ int f(int n) {}\n}',
            f'extern "C" {{ {STUB}\n__device__ int f(int n) {{}}\n}}',
        ),
        (
            'extern "C" __device__ int f(int n) {}',
            f'extern "C" {STUB} extern "C" __device__ int f(int n) {{}}',
        ),
        ('extern "C" __device__ inline int f(int n) {} extern "C" __device__ int g();', None),
        ('// extern "C" __device__ int f(int n) {}', None),
    ],
)
def test_a_device_function_with_c_linkage_keeps_its_host_symbol(before, after):
    assert translate(f"{before}\ncudaError_t e;").output == f"{after or before}\nhipError_t e;"


THRUST = "#include <thrust/device_vector.h>\n"


def test_thrust_that_a_host_file_does_not_use_is_kept_from_its_compiler():
    result = translate(THRUST + "int n;\n", "layer.cpp")
    assert (result.output, result.findings) == (f"#ifdef __HIPCC__\n{THRUST}#endif\nint n;\n", ())


@pytest.mark.parametrize(
    ("filename", "expected"),
    [("a.cpp", [("host-thrust", "error")]), ("a.cu", []), ("a.h", [("host-thrust", "warning")])],
)
def test_thrust_needs_a_hip_compiler(filename, expected):
    assert findings(THRUST + "thrust::device_vector<int> v;\n", filename=filename) == expected


def test_only_cudnn_leaves_device_code_alone():
    code = KERNEL.format('asm("exit;"); thrust::cuda::par; n = warpSize;')
    result = translate(code, only="cudnn")
    assert (result.output, result.findings) == (code, ())


def test_one_value_that_may_be_a_scalar_or_a_vector_is_reported():
    result = translate("__device__ void f(T x) { float4 v{x}; }")
    assert [(it.code, it.severity, it.symbol) for it in result.findings] == [("CUDA002", "warning", "float4")]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("value", ["f<a, b>(x)", "Table<a, b>::value"])
def test_a_comma_in_a_template_is_not_taken_for_a_shuffles_width(value, plain):
    def translated(argument):
        return translate(f"__global__ void k() {{ y = __shfl_down({argument}, 1); }}", plain=plain).output

    assert translated(value) == translated("VALUE").replace("VALUE", value)
    assert f"__shfl_down({value}, 1)" not in translated(value)
