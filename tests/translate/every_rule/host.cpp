#include <cublas_v2.h>
#include <nppdefs.h>
#include <thrust/device_vector.h>
#if __has_include(<cudnn.h>)
#include <cudnn.h>
#endif

#define TYPE(name) CUDNN_DATA_##name
#define LOAD(name) dlsym(library, #name)

#define EIGEN_USE_GPU
#define cudaFree hipFree
#ifndef USE_ROCM
#include <cudnn.h>
#endif

int numa(cudaDeviceProp device) { return device.hostNumaId; }
CUDA_MEMSET_NODE_PARAMS fill = {memory, 0, 1};
struct cublasContext;

#if CUDNN_MAJOR >= 8
int cudnnGetConvolutionForwardAlgorithm(cudnnHandle_t handle) { return 0; }
#else
cudnnFusedOpsPlan_t unused;
#endif

cudnnStatus_t describe(cudnnTensorDescriptor_t tensor, int kind) {
    cudnnStatus_t status =
        cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, 4);
    cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_INT8x4, 1, 4, 1, 1);
    if (status == 3 || status > CUDNN_STATUS_BAD_PARAM || cudnnSetStream(handle, 0) != 2)
        cudnnNewCall(TYPE(HALF));
    if (!strcmp(cudnnGetErrorString(status), "CUDNN_STATUS_SUCCESS")) dlopen("libcudnn.so.9", 0);
    cudnnConvolutionBackwardData(handle, &one, w, p, dy, q, c, CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, 0, 0, &zero,
                                 dx, r);
    NppiSize size;
    cublasLtEmulationDesc_t emulation;
    cudaError_t cudaError = cudaEventCreate(&event, flags);
    cudaMallocHost(&memory, size<1, 2>(kind));
    cublasGemmEx(blas, (cublasOperation_t)kind, t, m, n, k, a, A, y, m, B, y, k, b, C, y, m, CUDA_R_32F,
                 algorithm);
    cublasMath_t mode = CUBLAS_TENSOR_OP_MATH;
    if (mode == CUBLAS_DEFAULT_MATH) mode = {};
    switch (kind) {
        case CUBLAS_GEMM_ALGO0:
        case CUBLAS_GEMM_ALGO1:
            break;
        case CUBLAS_GEMM_ALGO2:
            break;
    }
    return cudnnStatus_t::CUDNN_STATUS_LICENSE_ERROR;
}

#define OWNER(T) \
    template <>  \
    struct Owner<T> {};
OWNER(cublasHandle_t)
OWNER(cusparseHandle_t)

using Complex = cuFloatComplex;
inline Complex operator/(Complex a, Complex b) { return cuCdivf(a, b); }

Eigen::CudaStreamDevice* eigen_stream;
inline cuComplex operator*(cuComplex a, cuComplex b) { return cuCmulf(a, b); }
inline cuComplex operator+(cuComplex a, float b) { return make_cuComplex(a.x + b, a.y); }
bool has_bad_texture() { return cudaGetLastError() == 18; }
void* operations = new cublasOperation_t[2]();
struct json : json_base_class { void set_parents(typename iterator::difference_type count_set_parents); };

inline void operator-=(float2& a, float2 b) { a.x -= b.x; }
void subtracts(float2 a, float2 b) { a -= b; }
