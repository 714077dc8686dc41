/* hipSOLVER, with cuSOLVER's distinct types of handle. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPSOLVER_H

#include "hipify_dnn_handles.h"

/* hipSOLVER repeats one of hipSPARSE's typedefs. */
#if __has_include(<hipsparse/hipsparse.h>)
#include "hipify_dnn_hipsparse.h"
#pragma push_macro("hipsparseMatDescr_t")
#define hipsparseMatDescr_t HIPIFY_DNN_PASS_OVER(hipsparseMatDescr_t)
#endif

HIPIFY_DNN_HANDLE(hipsolverHandle_t, cusolverDnContext)
HIPIFY_DNN_HANDLE(hipsolverSpHandle_t, cusolverSpContext)
HIPIFY_DNN_HANDLE(hipsolverDnParams_t, cusolverDnParams)
HIPIFY_DNN_HANDLE(hipsolverGesvdjInfo_t, gesvdjInfo)
HIPIFY_DNN_HANDLE(hipsolverSyevjInfo_t, syevjInfo)
#define hipsolverHandle_t HIPIFY_DNN_PASS_OVER(hipsolverHandle_t)
#define hipsolverSpHandle_t HIPIFY_DNN_PASS_OVER(hipsolverSpHandle_t)
#define hipsolverDnParams_t HIPIFY_DNN_PASS_OVER(hipsolverDnParams_t)
#define hipsolverGesvdjInfo_t HIPIFY_DNN_PASS_OVER(hipsolverGesvdjInfo_t)
#define hipsolverSyevjInfo_t HIPIFY_DNN_PASS_OVER(hipsolverSyevjInfo_t)

#include <hipsolver/hipsolver.h>

#undef hipsparseMatDescr_t
#undef hipsolverHandle_t
#undef hipsolverSpHandle_t
#undef hipsolverDnParams_t
#undef hipsolverGesvdjInfo_t
#undef hipsolverSyevjInfo_t

#endif
