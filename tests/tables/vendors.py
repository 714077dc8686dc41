"""The headers of CUDA and its libraries, and their ROCm twins, each parsed once."""

from tests.support import toolchain
from tests.support.programs import PROJECT
from tests.tables.declarations import builtin_headers, parsed_once, read_declarations

# Translated programs see CUDA 12, so its declarations come first where releases differ.
CUDA_RELEASES = ("12", "13", "11")

_LIBRARIES = ("cublas", "curand", "cusolver", "cusparse", "cufft", "nvrtc", "nccl")
_RUNTIME_HEADERS = ["cuda_runtime.h", "cuda.h", "library_types.h", "cuComplex.h", "math_constants.h"]
_LIBRARY_HEADERS = [
    *("cuda_profiler_api.h", "cuda_fp16.h", "cuda_bf16.h", "cuda_fp8.h", "cublas_v2.h", "curand.h"),
    *("curand_kernel.h", "cusolverDn.h", "cusolverSp.h", "cusparse_v2.h", "cufft.h", "nvrtc.h"),
    *("nvtx3/nvToolsExt.h", "nccl.h", "cuda_gl_interop.h", "cublasLt.h"),
    *("nvtx3/nvToolsExtCuda.h", "nvtx3/nvToolsExtCudaRt.h"),
]
_ROCM_HEADERS = [
    *("hip/hip_runtime.h", "hip/hip_fp16.h", "hip/hip_bf16.h", "hip/hip_complex.h", "hip/hiprtc.h"),
    *("hip/hip_math_constants.h", "hipblas/hipblas.h", "hiprand/hiprand_kernel.h", "hipsolver/hipsolver.h"),
    *("hipsparse/hipsparse.h", "hipfft/hipfft.h", "roctracer/roctx.h", "rccl/rccl.h"),
    *("hip/hip_gl_interop.h", "hipify_dnn_driver.h", "hipify_dnn_bf16.h", "hipify_dnn_intrinsics.h"),
    *("hipify_dnn_lt.h", "hipify_dnn_roctx.h"),
]
# Shows the device functions and the templates for kernels. nvcc's own <math.h> is more than clang can read.
_AS_NVCC = ["-D__CUDACC__", "-D__MATH_FUNCTIONS_H__"]


def nvidia_folders():
    cuda = toolchain.cuda_include()
    return [
        cuda,
        cuda / "cccl",
        *map(toolchain.cuda_library_include, _LIBRARIES),
        PROJECT / "tests/tables/stand_ins",
    ]


def old_runtime_folders():
    return [toolchain.cuda_runtime_include(release) for release in CUDA_RELEASES if release != "13"]


def rocm_folders():
    return [toolchain.rocm_include(), PROJECT / "hipify_dnn/bridge/include"]


@parsed_once
def read_cuda(release):
    if release == "13":
        return read_declarations(_RUNTIME_HEADERS + _LIBRARY_HEADERS, nvidia_folders(), _AS_NVCC)
    # The older runtimes lack the compiler's own headers. CUDA 13's serve, except for CUDA 11's device code.
    folders = [toolchain.cuda_runtime_include(release), toolchain.cuda_include()]
    return read_declarations(_RUNTIME_HEADERS, folders, _AS_NVCC if release == "12" else [])


def read_rocm():
    return _read_rocm(*rocm_folders())


@parsed_once
def _read_rocm(*folders):
    flags = [
        *("-xhip", "--cuda-host-only", "--offload-arch=gfx90a", "-nogpulib", "-nogpuinc"),
        *("-isystem", str(builtin_headers() / "include" / "cuda_wrappers")),
        *("-include", "__clang_hip_runtime_wrapper.h", "-DHIPBLAS_V2", "-DHIPBLAS_USE_HIP_HALF"),
    ]
    return read_declarations(_ROCM_HEADERS, folders, flags)
