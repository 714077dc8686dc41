#include <cuda_fp16.h>

#define CUBLAS_API_H_

HIPIFY_DNN_HANDLE(cublasContext, cublasHandle_t);
