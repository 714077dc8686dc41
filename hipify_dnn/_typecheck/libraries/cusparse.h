#include <cuda_fp16.h>

HIPIFY_DNN_HANDLE(cusparseContext, cusparseHandle_t);
HIPIFY_DNN_HANDLE(cusparseMatDescr, cusparseMatDescr_t);
HIPIFY_DNN_HANDLE(cusparseSpMatDescr, cusparseSpMatDescr_t);
HIPIFY_DNN_HANDLE(cusparseDnMatDescr, cusparseDnMatDescr_t);
HIPIFY_DNN_HANDLE(cusparseDnVecDescr, cusparseDnVecDescr_t);
