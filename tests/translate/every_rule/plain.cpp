// What only --plain acts on.
#include <cublas_v2.h>
#include <cudnn.h>

void plain(cudnnStatus_t status, cudaDataType_t type, int saved) {
    if (status == CUDNN_STATUS_NOT_SUPPORTED) exit(1);
    cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, saved, 1, 1, 1, 1);
    cublasGemmEx(h, ta, tb, m, n, k, &one, a, type, m, b, type, k, &zero, c, type, m, type, algorithm);
}

#ifdef CUDA_VERSION
const float masked = -std::numeric_limits<float>::max(), lowest = std::numeric_limits<float>::lowest();
#endif
