// What darknet calls and cuDNN 9 or CUDA 13 no longer has. Only the recording of the original uses it.
#pragma once

#include <cudnn.h>

#define cudaThreadSynchronize cudaDeviceSynchronize

enum {
    CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT,
    CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT,
    CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT,
};

// Picks the first algorithm in cuDNN's ranking that works within the limit.
#define DEFINE_GET_ALGORITHM(name, Direction, First, Second, Result)                                   \
    static inline cudnnStatus_t name(                                                                  \
        cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution,    \
        Result result, int preference, size_t limit, cudnnConvolution##Direction##Algo_t* algorithm) { \
        cudnnConvolution##Direction##AlgoPerf_t ranking[8];                                            \
        int count = 0;                                                                                 \
        const cudnnStatus_t status =                                                                   \
            name##_v7(handle, first, second, convolution, result, 8, &count, ranking);                 \
        if (status != CUDNN_STATUS_SUCCESS) return status;                                             \
        for (int i = 0; i < count; ++i) {                                                              \
            if (ranking[i].status != CUDNN_STATUS_SUCCESS || ranking[i].memory > limit) continue;      \
            *algorithm = ranking[i].algo;                                                              \
            return CUDNN_STATUS_SUCCESS;                                                               \
        }                                                                                              \
        return CUDNN_STATUS_NOT_SUPPORTED;                                                             \
    }

DEFINE_GET_ALGORITHM(cudnnGetConvolutionForwardAlgorithm, Fwd, cudnnTensorDescriptor_t,
                     cudnnFilterDescriptor_t, cudnnTensorDescriptor_t)
DEFINE_GET_ALGORITHM(cudnnGetConvolutionBackwardDataAlgorithm, BwdData, cudnnFilterDescriptor_t,
                     cudnnTensorDescriptor_t, cudnnTensorDescriptor_t)
DEFINE_GET_ALGORITHM(cudnnGetConvolutionBackwardFilterAlgorithm, BwdFilter, cudnnTensorDescriptor_t,
                     cudnnTensorDescriptor_t, cudnnFilterDescriptor_t)
