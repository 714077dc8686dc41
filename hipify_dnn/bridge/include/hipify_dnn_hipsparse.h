/* hipSPARSE, with cuSPARSE's distinct types of handle. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPSPARSE_H

#include "hipify_dnn_handles.h"

HIPIFY_DNN_HANDLE(hipsparseHandle_t, cusparseContext)
HIPIFY_DNN_HANDLE(hipsparseMatDescr_t, cusparseMatDescr)
HIPIFY_DNN_HANDLE(hipsparseColorInfo_t, cusparseColorInfo)
HIPIFY_DNN_HANDLE(hipsparseSpVecDescr_t, cusparseSpVecDescr)
HIPIFY_DNN_HANDLE(hipsparseConstSpVecDescr_t, cusparseSpVecDescr const)
HIPIFY_DNN_HANDLE(hipsparseDnVecDescr_t, cusparseDnVecDescr)
HIPIFY_DNN_HANDLE(hipsparseConstDnVecDescr_t, cusparseDnVecDescr const)
HIPIFY_DNN_HANDLE(hipsparseSpMatDescr_t, cusparseSpMatDescr)
HIPIFY_DNN_HANDLE(hipsparseConstSpMatDescr_t, cusparseSpMatDescr const)
HIPIFY_DNN_HANDLE(hipsparseDnMatDescr_t, cusparseDnMatDescr)
HIPIFY_DNN_HANDLE(hipsparseConstDnMatDescr_t, cusparseDnMatDescr const)
#define hipsparseHandle_t HIPIFY_DNN_PASS_OVER(hipsparseHandle_t)
#define hipsparseMatDescr_t HIPIFY_DNN_PASS_OVER(hipsparseMatDescr_t)
#define hipsparseColorInfo_t HIPIFY_DNN_PASS_OVER(hipsparseColorInfo_t)
#define hipsparseSpVecDescr_t HIPIFY_DNN_PASS_OVER(hipsparseSpVecDescr_t)
#define hipsparseConstSpVecDescr_t HIPIFY_DNN_PASS_OVER(hipsparseConstSpVecDescr_t)
#define hipsparseDnVecDescr_t HIPIFY_DNN_PASS_OVER(hipsparseDnVecDescr_t)
#define hipsparseConstDnVecDescr_t HIPIFY_DNN_PASS_OVER(hipsparseConstDnVecDescr_t)
#define hipsparseSpMatDescr_t HIPIFY_DNN_PASS_OVER(hipsparseSpMatDescr_t)
#define hipsparseConstSpMatDescr_t HIPIFY_DNN_PASS_OVER(hipsparseConstSpMatDescr_t)
#define hipsparseDnMatDescr_t HIPIFY_DNN_PASS_OVER(hipsparseDnMatDescr_t)
#define hipsparseConstDnMatDescr_t HIPIFY_DNN_PASS_OVER(hipsparseConstDnMatDescr_t)

#include <hipsparse/hipsparse.h>

#undef hipsparseHandle_t
#undef hipsparseMatDescr_t
#undef hipsparseColorInfo_t
#undef hipsparseSpVecDescr_t
#undef hipsparseConstSpVecDescr_t
#undef hipsparseDnVecDescr_t
#undef hipsparseConstDnVecDescr_t
#undef hipsparseSpMatDescr_t
#undef hipsparseConstSpMatDescr_t
#undef hipsparseDnMatDescr_t
#undef hipsparseConstDnMatDescr_t

#endif
