version: 1
title: cuSOLVER

headers:
  cusolver_common.h:
    hip: hipsolver/hipsolver.h
    before:
      - "#include <math.h>"
      - "#define HIPBLAS_V2 1"
      - "#define HIPBLAS_USE_HIP_HALF 1"
      - "#include <hipblas/hipblas.h>"
    needs: hipify_dnn_hipsolver.h
  cusolverDn.h:
    hip: hipsolver/hipsolver.h
    before:
      - "#include <math.h>"
      - "#define HIPBLAS_V2 1"
      - "#define HIPBLAS_USE_HIP_HALF 1"
      - "#include <hipblas/hipblas.h>"
    needs: hipify_dnn_hipsolver.h
  cusolverSp.h:
    hip: hipsolver/hipsolver.h
    before:
      - "#include <math.h>"
      - "#define HIPBLAS_V2 1"
      - "#define HIPBLAS_USE_HIP_HALF 1"
      - "#include <hipblas/hipblas.h>"
    needs: hipify_dnn_hipsolver.h

functions:
  cusolverDnCCgels: hipsolverDnCCgels
  cusolverDnCCgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCCgesv: hipsolverDnCCgesv
  cusolverDnCCgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCgebrd: hipsolverDnCgebrd
  cusolverDnCgebrd_bufferSize: hipsolverDnCgebrd_bufferSize
  cusolverDnCgeqrf: hipsolverDnCgeqrf
  cusolverDnCgeqrf_bufferSize: hipsolverDnCgeqrf_bufferSize
  cusolverDnCgesvd: hipsolverDnCgesvd
  cusolverDnCgesvd_bufferSize: hipsolverDnCgesvd_bufferSize
  cusolverDnCgesvdaStridedBatched: hipsolverDnCgesvdaStridedBatched
  cusolverDnCgesvdaStridedBatched_bufferSize: hipsolverDnCgesvdaStridedBatched_bufferSize
  cusolverDnCgesvdj: hipsolverDnCgesvdj
  cusolverDnCgesvdj_bufferSize: hipsolverDnCgesvdj_bufferSize
  cusolverDnCgesvdjBatched: hipsolverDnCgesvdjBatched
  cusolverDnCgesvdjBatched_bufferSize: hipsolverDnCgesvdjBatched_bufferSize
  cusolverDnCgetrf: hipsolverDnCgetrf
  cusolverDnCgetrf_bufferSize: hipsolverDnCgetrf_bufferSize
  cusolverDnCgetrs: hipsolverDnCgetrs
  cusolverDnCheevd: hipsolverDnCheevd
  cusolverDnCheevd_bufferSize: hipsolverDnCheevd_bufferSize
  cusolverDnCheevdx: hipsolverDnCheevdx
  cusolverDnCheevdx_bufferSize: hipsolverDnCheevdx_bufferSize
  cusolverDnCheevj: hipsolverDnCheevj
  cusolverDnCheevj_bufferSize: hipsolverDnCheevj_bufferSize
  cusolverDnCheevjBatched: hipsolverDnCheevjBatched
  cusolverDnCheevjBatched_bufferSize: hipsolverDnCheevjBatched_bufferSize
  cusolverDnChegvd: hipsolverDnChegvd
  cusolverDnChegvd_bufferSize: hipsolverDnChegvd_bufferSize
  cusolverDnChegvdx: hipsolverDnChegvdx
  cusolverDnChegvdx_bufferSize: hipsolverDnChegvdx_bufferSize
  cusolverDnChegvj: hipsolverDnChegvj
  cusolverDnChegvj_bufferSize: hipsolverDnChegvj_bufferSize
  cusolverDnChetrd: hipsolverDnChetrd
  cusolverDnChetrd_bufferSize: hipsolverDnChetrd_bufferSize
  cusolverDnCpotrf: hipsolverDnCpotrf
  cusolverDnCpotrf_bufferSize: hipsolverDnCpotrf_bufferSize
  cusolverDnCpotrfBatched: hipsolverDnCpotrfBatched
  cusolverDnCpotri: hipsolverDnCpotri
  cusolverDnCpotri_bufferSize: hipsolverDnCpotri_bufferSize
  cusolverDnCpotrs: hipsolverDnCpotrs
  cusolverDnCpotrsBatched: hipsolverDnCpotrsBatched
  cusolverDnCreate: hipsolverDnCreate
  cusolverDnCreateGesvdjInfo: hipsolverDnCreateGesvdjInfo
  cusolverDnCreateParams: hipsolverDnCreateParams
  cusolverDnCreateSyevjInfo: hipsolverDnCreateSyevjInfo
  cusolverDnCsytrf: hipsolverDnCsytrf
  cusolverDnCsytrf_bufferSize: hipsolverDnCsytrf_bufferSize
  cusolverDnCungbr: hipsolverDnCungbr
  cusolverDnCungbr_bufferSize: hipsolverDnCungbr_bufferSize
  cusolverDnCungqr: hipsolverDnCungqr
  cusolverDnCungqr_bufferSize: hipsolverDnCungqr_bufferSize
  cusolverDnCungtr: hipsolverDnCungtr
  cusolverDnCungtr_bufferSize: hipsolverDnCungtr_bufferSize
  cusolverDnCunmqr: hipsolverDnCunmqr
  cusolverDnCunmqr_bufferSize: hipsolverDnCunmqr_bufferSize
  cusolverDnCunmtr: hipsolverDnCunmtr
  cusolverDnCunmtr_bufferSize: hipsolverDnCunmtr_bufferSize
  cusolverDnDDgels: hipsolverDnDDgels
  cusolverDnDDgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDDgesv: hipsolverDnDDgesv
  cusolverDnDDgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDestroy: hipsolverDnDestroy
  cusolverDnDestroyGesvdjInfo: hipsolverDnDestroyGesvdjInfo
  cusolverDnDestroyParams: hipsolverDnDestroyParams
  cusolverDnDestroySyevjInfo: hipsolverDnDestroySyevjInfo
  cusolverDnDgebrd: hipsolverDnDgebrd
  cusolverDnDgebrd_bufferSize: hipsolverDnDgebrd_bufferSize
  cusolverDnDgeqrf: hipsolverDnDgeqrf
  cusolverDnDgeqrf_bufferSize: hipsolverDnDgeqrf_bufferSize
  cusolverDnDgesvd: hipsolverDnDgesvd
  cusolverDnDgesvd_bufferSize: hipsolverDnDgesvd_bufferSize
  cusolverDnDgesvdaStridedBatched: hipsolverDnDgesvdaStridedBatched
  cusolverDnDgesvdaStridedBatched_bufferSize: hipsolverDnDgesvdaStridedBatched_bufferSize
  cusolverDnDgesvdj: hipsolverDnDgesvdj
  cusolverDnDgesvdj_bufferSize: hipsolverDnDgesvdj_bufferSize
  cusolverDnDgesvdjBatched: hipsolverDnDgesvdjBatched
  cusolverDnDgesvdjBatched_bufferSize: hipsolverDnDgesvdjBatched_bufferSize
  cusolverDnDgetrf: hipsolverDnDgetrf
  cusolverDnDgetrf_bufferSize: hipsolverDnDgetrf_bufferSize
  cusolverDnDgetrs: hipsolverDnDgetrs
  cusolverDnDorgbr: hipsolverDnDorgbr
  cusolverDnDorgbr_bufferSize: hipsolverDnDorgbr_bufferSize
  cusolverDnDorgqr: hipsolverDnDorgqr
  cusolverDnDorgqr_bufferSize: hipsolverDnDorgqr_bufferSize
  cusolverDnDorgtr: hipsolverDnDorgtr
  cusolverDnDorgtr_bufferSize: hipsolverDnDorgtr_bufferSize
  cusolverDnDormqr: hipsolverDnDormqr
  cusolverDnDormqr_bufferSize: hipsolverDnDormqr_bufferSize
  cusolverDnDormtr: hipsolverDnDormtr
  cusolverDnDormtr_bufferSize: hipsolverDnDormtr_bufferSize
  cusolverDnDpotrf: hipsolverDnDpotrf
  cusolverDnDpotrf_bufferSize: hipsolverDnDpotrf_bufferSize
  cusolverDnDpotrfBatched: hipsolverDnDpotrfBatched
  cusolverDnDpotri: hipsolverDnDpotri
  cusolverDnDpotri_bufferSize: hipsolverDnDpotri_bufferSize
  cusolverDnDpotrs: hipsolverDnDpotrs
  cusolverDnDpotrsBatched: hipsolverDnDpotrsBatched
  cusolverDnDsyevd: hipsolverDnDsyevd
  cusolverDnDsyevd_bufferSize: hipsolverDnDsyevd_bufferSize
  cusolverDnDsyevdx: hipsolverDnDsyevdx
  cusolverDnDsyevdx_bufferSize: hipsolverDnDsyevdx_bufferSize
  cusolverDnDsyevj: hipsolverDnDsyevj
  cusolverDnDsyevj_bufferSize: hipsolverDnDsyevj_bufferSize
  cusolverDnDsyevjBatched: hipsolverDnDsyevjBatched
  cusolverDnDsyevjBatched_bufferSize: hipsolverDnDsyevjBatched_bufferSize
  cusolverDnDsygvd: hipsolverDnDsygvd
  cusolverDnDsygvd_bufferSize: hipsolverDnDsygvd_bufferSize
  cusolverDnDsygvdx: hipsolverDnDsygvdx
  cusolverDnDsygvdx_bufferSize: hipsolverDnDsygvdx_bufferSize
  cusolverDnDsygvj: hipsolverDnDsygvj
  cusolverDnDsygvj_bufferSize: hipsolverDnDsygvj_bufferSize
  cusolverDnDsytrd: hipsolverDnDsytrd
  cusolverDnDsytrd_bufferSize: hipsolverDnDsytrd_bufferSize
  cusolverDnDsytrf: hipsolverDnDsytrf
  cusolverDnDsytrf_bufferSize: hipsolverDnDsytrf_bufferSize
  cusolverDnGetDeterministicMode: hipsolverDnGetDeterministicMode
  cusolverDnGetStream: hipsolverDnGetStream
  cusolverDnSetAdvOptions: hipsolverDnSetAdvOptions
  cusolverDnSetDeterministicMode: hipsolverDnSetDeterministicMode
  cusolverDnSetStream: hipsolverDnSetStream
  cusolverDnSgebrd: hipsolverDnSgebrd
  cusolverDnSgebrd_bufferSize: hipsolverDnSgebrd_bufferSize
  cusolverDnSgeqrf: hipsolverDnSgeqrf
  cusolverDnSgeqrf_bufferSize: hipsolverDnSgeqrf_bufferSize
  cusolverDnSgesvd: hipsolverDnSgesvd
  cusolverDnSgesvd_bufferSize: hipsolverDnSgesvd_bufferSize
  cusolverDnSgesvdaStridedBatched: hipsolverDnSgesvdaStridedBatched
  cusolverDnSgesvdaStridedBatched_bufferSize: hipsolverDnSgesvdaStridedBatched_bufferSize
  cusolverDnSgesvdj: hipsolverDnSgesvdj
  cusolverDnSgesvdj_bufferSize: hipsolverDnSgesvdj_bufferSize
  cusolverDnSgesvdjBatched: hipsolverDnSgesvdjBatched
  cusolverDnSgesvdjBatched_bufferSize: hipsolverDnSgesvdjBatched_bufferSize
  cusolverDnSgetrf: hipsolverDnSgetrf
  cusolverDnSgetrf_bufferSize: hipsolverDnSgetrf_bufferSize
  cusolverDnSgetrs: hipsolverDnSgetrs
  cusolverDnSorgbr: hipsolverDnSorgbr
  cusolverDnSorgbr_bufferSize: hipsolverDnSorgbr_bufferSize
  cusolverDnSorgqr: hipsolverDnSorgqr
  cusolverDnSorgqr_bufferSize: hipsolverDnSorgqr_bufferSize
  cusolverDnSorgtr: hipsolverDnSorgtr
  cusolverDnSorgtr_bufferSize: hipsolverDnSorgtr_bufferSize
  cusolverDnSormqr: hipsolverDnSormqr
  cusolverDnSormqr_bufferSize: hipsolverDnSormqr_bufferSize
  cusolverDnSormtr: hipsolverDnSormtr
  cusolverDnSormtr_bufferSize: hipsolverDnSormtr_bufferSize
  cusolverDnSpotrf: hipsolverDnSpotrf
  cusolverDnSpotrf_bufferSize: hipsolverDnSpotrf_bufferSize
  cusolverDnSpotrfBatched: hipsolverDnSpotrfBatched
  cusolverDnSpotri: hipsolverDnSpotri
  cusolverDnSpotri_bufferSize: hipsolverDnSpotri_bufferSize
  cusolverDnSpotrs: hipsolverDnSpotrs
  cusolverDnSpotrsBatched: hipsolverDnSpotrsBatched
  cusolverDnSSgels: hipsolverDnSSgels
  cusolverDnSSgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSSgesv: hipsolverDnSSgesv
  cusolverDnSSgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSsyevd: hipsolverDnSsyevd
  cusolverDnSsyevd_bufferSize: hipsolverDnSsyevd_bufferSize
  cusolverDnSsyevdx: hipsolverDnSsyevdx
  cusolverDnSsyevdx_bufferSize: hipsolverDnSsyevdx_bufferSize
  cusolverDnSsyevj: hipsolverDnSsyevj
  cusolverDnSsyevj_bufferSize: hipsolverDnSsyevj_bufferSize
  cusolverDnSsyevjBatched: hipsolverDnSsyevjBatched
  cusolverDnSsyevjBatched_bufferSize: hipsolverDnSsyevjBatched_bufferSize
  cusolverDnSsygvd: hipsolverDnSsygvd
  cusolverDnSsygvd_bufferSize: hipsolverDnSsygvd_bufferSize
  cusolverDnSsygvdx: hipsolverDnSsygvdx
  cusolverDnSsygvdx_bufferSize: hipsolverDnSsygvdx_bufferSize
  cusolverDnSsygvj: hipsolverDnSsygvj
  cusolverDnSsygvj_bufferSize: hipsolverDnSsygvj_bufferSize
  cusolverDnSsytrd: hipsolverDnSsytrd
  cusolverDnSsytrd_bufferSize: hipsolverDnSsytrd_bufferSize
  cusolverDnSsytrf: hipsolverDnSsytrf
  cusolverDnSsytrf_bufferSize: hipsolverDnSsytrf_bufferSize
  cusolverDnXgeqrf: hipsolverDnXgeqrf
  cusolverDnXgeqrf_bufferSize: hipsolverDnXgeqrf_bufferSize
  cusolverDnXgesvdjGetResidual: hipsolverDnXgesvdjGetResidual
  cusolverDnXgesvdjGetSweeps: hipsolverDnXgesvdjGetSweeps
  cusolverDnXgesvdjSetMaxSweeps: hipsolverDnXgesvdjSetMaxSweeps
  cusolverDnXgesvdjSetSortEig: hipsolverDnXgesvdjSetSortEig
  cusolverDnXgesvdjSetTolerance: hipsolverDnXgesvdjSetTolerance
  cusolverDnXgetrf: hipsolverDnXgetrf
  cusolverDnXgetrf_bufferSize: hipsolverDnXgetrf_bufferSize
  cusolverDnXgetrs: hipsolverDnXgetrs
  cusolverDnXpotrf: hipsolverDnXpotrf
  cusolverDnXpotrf_bufferSize: hipsolverDnXpotrf_bufferSize
  cusolverDnXpotrs: hipsolverDnXpotrs
  cusolverDnXsyevjGetResidual: hipsolverDnXsyevjGetResidual
  cusolverDnXsyevjGetSweeps: hipsolverDnXsyevjGetSweeps
  cusolverDnXsyevjSetMaxSweeps: hipsolverDnXsyevjSetMaxSweeps
  cusolverDnXsyevjSetSortEig: hipsolverDnXsyevjSetSortEig
  cusolverDnXsyevjSetTolerance: hipsolverDnXsyevjSetTolerance
  cusolverDnZgebrd: hipsolverDnZgebrd
  cusolverDnZgebrd_bufferSize: hipsolverDnZgebrd_bufferSize
  cusolverDnZgeqrf: hipsolverDnZgeqrf
  cusolverDnZgeqrf_bufferSize: hipsolverDnZgeqrf_bufferSize
  cusolverDnZgesvd: hipsolverDnZgesvd
  cusolverDnZgesvd_bufferSize: hipsolverDnZgesvd_bufferSize
  cusolverDnZgesvdaStridedBatched: hipsolverDnZgesvdaStridedBatched
  cusolverDnZgesvdaStridedBatched_bufferSize: hipsolverDnZgesvdaStridedBatched_bufferSize
  cusolverDnZgesvdj: hipsolverDnZgesvdj
  cusolverDnZgesvdj_bufferSize: hipsolverDnZgesvdj_bufferSize
  cusolverDnZgesvdjBatched: hipsolverDnZgesvdjBatched
  cusolverDnZgesvdjBatched_bufferSize: hipsolverDnZgesvdjBatched_bufferSize
  cusolverDnZgetrf: hipsolverDnZgetrf
  cusolverDnZgetrf_bufferSize: hipsolverDnZgetrf_bufferSize
  cusolverDnZgetrs: hipsolverDnZgetrs
  cusolverDnZheevd: hipsolverDnZheevd
  cusolverDnZheevd_bufferSize: hipsolverDnZheevd_bufferSize
  cusolverDnZheevdx: hipsolverDnZheevdx
  cusolverDnZheevdx_bufferSize: hipsolverDnZheevdx_bufferSize
  cusolverDnZheevj: hipsolverDnZheevj
  cusolverDnZheevj_bufferSize: hipsolverDnZheevj_bufferSize
  cusolverDnZheevjBatched: hipsolverDnZheevjBatched
  cusolverDnZheevjBatched_bufferSize: hipsolverDnZheevjBatched_bufferSize
  cusolverDnZhegvd: hipsolverDnZhegvd
  cusolverDnZhegvd_bufferSize: hipsolverDnZhegvd_bufferSize
  cusolverDnZhegvdx: hipsolverDnZhegvdx
  cusolverDnZhegvdx_bufferSize: hipsolverDnZhegvdx_bufferSize
  cusolverDnZhegvj: hipsolverDnZhegvj
  cusolverDnZhegvj_bufferSize: hipsolverDnZhegvj_bufferSize
  cusolverDnZhetrd: hipsolverDnZhetrd
  cusolverDnZhetrd_bufferSize: hipsolverDnZhetrd_bufferSize
  cusolverDnZpotrf: hipsolverDnZpotrf
  cusolverDnZpotrf_bufferSize: hipsolverDnZpotrf_bufferSize
  cusolverDnZpotrfBatched: hipsolverDnZpotrfBatched
  cusolverDnZpotri: hipsolverDnZpotri
  cusolverDnZpotri_bufferSize: hipsolverDnZpotri_bufferSize
  cusolverDnZpotrs: hipsolverDnZpotrs
  cusolverDnZpotrsBatched: hipsolverDnZpotrsBatched
  cusolverDnZsytrf: hipsolverDnZsytrf
  cusolverDnZsytrf_bufferSize: hipsolverDnZsytrf_bufferSize
  cusolverDnZungbr: hipsolverDnZungbr
  cusolverDnZungbr_bufferSize: hipsolverDnZungbr_bufferSize
  cusolverDnZungqr: hipsolverDnZungqr
  cusolverDnZungqr_bufferSize: hipsolverDnZungqr_bufferSize
  cusolverDnZungtr: hipsolverDnZungtr
  cusolverDnZungtr_bufferSize: hipsolverDnZungtr_bufferSize
  cusolverDnZunmqr: hipsolverDnZunmqr
  cusolverDnZunmqr_bufferSize: hipsolverDnZunmqr_bufferSize
  cusolverDnZunmtr: hipsolverDnZunmtr
  cusolverDnZunmtr_bufferSize: hipsolverDnZunmtr_bufferSize
  cusolverDnZZgels: hipsolverDnZZgels
  cusolverDnZZgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZZgesv: hipsolverDnZZgesv
  cusolverDnZZgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverSpCcsrlsvqr:
    hip: hipsolverSpCcsrlsvqr
    warning: ROCm 7.2 has this, and 6.4 does not.
  cusolverSpCreate: hipsolverSpCreate
  cusolverSpDcsrlsvchol: hipsolverSpDcsrlsvchol
  cusolverSpDcsrlsvcholHost: hipsolverSpDcsrlsvcholHost
  cusolverSpDcsrlsvqr: hipsolverSpDcsrlsvqr
  cusolverSpDestroy: hipsolverSpDestroy
  cusolverSpScsrlsvchol: hipsolverSpScsrlsvchol
  cusolverSpScsrlsvcholHost: hipsolverSpScsrlsvcholHost
  cusolverSpScsrlsvqr: hipsolverSpScsrlsvqr
  cusolverSpSetStream: hipsolverSpSetStream
  cusolverSpZcsrlsvqr:
    hip: hipsolverSpZcsrlsvqr
    warning: ROCm 7.2 has this, and 6.4 does not.

types:
  cusolverDnContext:
    hip: cusolverDnContext
    plain: void
    differs: hipSOLVER's handle is a void*. The bridge's header makes it a pointer to this struct.
  cusolverAlgMode_t:
    hip: hipsolverAlgMode_t
    renumbered: true
    members_match: CUSOLVER_ALG_
    argument_of:
      "cusolverDnSetAdvOptions": 2
  cusolverDeterministicMode_t:
    hip: hipsolverDeterministicMode_t
    renumbered: true
    keeps_zero: true
    members_match: CUSOLVER_\w*DETERMINISTIC_RESULTS
    argument_of:
      "cusolverDnSetDeterministicMode": 1
  cusolverDnFunction_t: hipsolverDnFunction_t
  cusolverDnHandle_t: hipsolverDnHandle_t
  cusolverDnParams_t: hipsolverDnParams_t
  cusolverEigMode_t:
    hip: hipsolverEigMode_t
    renumbered: true
    members_match: CUSOLVER_EIG_MODE_
    argument_of:
      "cusolverDn[SDCZ]((sy|he)ev[dj]|gesvdj)": 1
      "cusolverDn[SDCZ]gesvda": 1
      "cusolverDn[SDCZ](sy|he)gv": 2
  cusolverEigRange_t:
    hip: hipsolverEigRange_t
    renumbered: true
    keeps_zero: true
    members_match: CUSOLVER_EIG_RANGE_
    argument_of:
      "cusolverDn[SDCZ](sy|he)evdx": 2
      "cusolverDn[SDCZ](sy|he)gvdx": 3
  cusolverEigType_t:
    hip: hipsolverEigType_t
    renumbered: true
    keeps_zero: true
    members_match: CUSOLVER_EIG_TYPE_
    argument_of:
      "cusolverDn[SDCZ](sy|he)gv": 1
  cusolverSpHandle_t: hipsolverSpHandle_t
  cusolverStatus_t:
    hip: hipsolverStatus_t
    renumbered: true
    members_match: CUSOLVER_STATUS_
    result_of: cusolver
  gesvdjInfo_t: hipsolverGesvdjInfo_t
  syevjInfo_t: hipsolverSyevjInfo_t

constants:
  CUSOLVERAPI: /* calling convention */
  CUSOLVER_ALG_0: HIPSOLVER_ALG_0
  CUSOLVER_ALG_1: HIPSOLVER_ALG_1
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
  CUSOLVER_DEPRECATED: HIPSOLVER_DEPRECATED
  CUSOLVER_DEPRECATED_: HIPSOLVER_DEPRECATED
  CUSOLVER_DETERMINISTIC_RESULTS: HIPSOLVER_DETERMINISTIC_RESULTS
  CUSOLVER_EIG_MODE_NOVECTOR: HIPSOLVER_EIG_MODE_NOVECTOR
  CUSOLVER_EIG_MODE_VECTOR: HIPSOLVER_EIG_MODE_VECTOR
  CUSOLVER_EIG_RANGE_ALL: HIPSOLVER_EIG_RANGE_ALL
  CUSOLVER_EIG_RANGE_I: HIPSOLVER_EIG_RANGE_I
  CUSOLVER_EIG_RANGE_V: HIPSOLVER_EIG_RANGE_V
  CUSOLVER_EIG_TYPE_1: HIPSOLVER_EIG_TYPE_1
  CUSOLVER_EIG_TYPE_2: HIPSOLVER_EIG_TYPE_2
  CUSOLVER_EIG_TYPE_3: HIPSOLVER_EIG_TYPE_3
  CUSOLVER_STATUS_ALLOC_FAILED: HIPSOLVER_STATUS_ALLOC_FAILED
  CUSOLVER_STATUS_ARCH_MISMATCH: HIPSOLVER_STATUS_ARCH_MISMATCH
  CUSOLVER_STATUS_EXECUTION_FAILED: HIPSOLVER_STATUS_EXECUTION_FAILED
  CUSOLVER_STATUS_INTERNAL_ERROR: HIPSOLVER_STATUS_INTERNAL_ERROR
  CUSOLVER_STATUS_INVALID_LICENSE: 111
  CUSOLVER_STATUS_INVALID_VALUE: HIPSOLVER_STATUS_INVALID_VALUE
  CUSOLVER_STATUS_INVALID_WORKSPACE: 131
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: 126
  CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: 125
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR: 120
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: 130
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED: 121
  CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: 123
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE: 122
  CUSOLVER_STATUS_IRS_PARAMS_INVALID: 113
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: 116
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: 114
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: 115
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: 112
  CUSOLVER_STATUS_MAPPING_ERROR: HIPSOLVER_STATUS_MAPPING_ERROR
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
  CUSOLVER_STATUS_NOT_INITIALIZED: HIPSOLVER_STATUS_NOT_INITIALIZED
  CUSOLVER_STATUS_NOT_SUPPORTED: HIPSOLVER_STATUS_NOT_SUPPORTED
  CUSOLVER_STATUS_SUCCESS: HIPSOLVER_STATUS_SUCCESS
  CUSOLVER_STATUS_ZERO_PIVOT: HIPSOLVER_STATUS_ZERO_PIVOT
  CUSOLVER_VER_MAJOR:
    hip: 11
    value: 11
    defined: hipsolverVersionMajor
  CUSOLVER_VERSION:
    hip: 11402
    value: 11402
    defined: hipsolverVersionMajor
  CUSOLVERDN_GETRF: HIPSOLVERDN_GETRF

unsupported_groups:
  - unsupported: hipSOLVER has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [cusolverDnCEgels, cusolverDnCEgels_bufferSize, cusolverDnCEgesv, cusolverDnCEgesv_bufferSize,
      cusolverDnCKgels, cusolverDnCKgels_bufferSize, cusolverDnCKgesv, cusolverDnCKgesv_bufferSize,
      cusolverDnCYgels, cusolverDnCYgels_bufferSize, cusolverDnCYgesv, cusolverDnCYgesv_bufferSize,
      cusolverDnClaswp, cusolverDnClauum, cusolverDnClauum_bufferSize, cusolverDnCsytri,
      cusolverDnCsytri_bufferSize, cusolverDnDBgels, cusolverDnDBgels_bufferSize, cusolverDnDBgesv,
      cusolverDnDBgesv_bufferSize, cusolverDnDHgels, cusolverDnDHgels_bufferSize, cusolverDnDHgesv,
      cusolverDnDHgesv_bufferSize, cusolverDnDSgels, cusolverDnDSgels_bufferSize, cusolverDnDSgesv,
      cusolverDnDSgesv_bufferSize, cusolverDnDXgels, cusolverDnDXgels_bufferSize, cusolverDnDXgesv,
      cusolverDnDXgesv_bufferSize, cusolverDnDlaswp, cusolverDnDlauum, cusolverDnDlauum_bufferSize,
      cusolverDnDsytri, cusolverDnDsytri_bufferSize, cusolverDnGetEmulationSpecialValuesSupport,
      cusolverDnGetEmulationStrategy, cusolverDnGetFixedPointEmulationMantissaBitOffset,
      cusolverDnGetFixedPointEmulationMantissaControl, cusolverDnGetFixedPointEmulationMaxMantissaBitCount,
      cusolverDnGetMathMode, cusolverDnIRSInfosCreate, cusolverDnIRSInfosDestroy,
      cusolverDnIRSInfosGetMaxIters, cusolverDnIRSInfosGetNiters, cusolverDnIRSInfosGetOuterNiters,
      cusolverDnIRSInfosGetResidualHistory, cusolverDnIRSInfosRequestResidual, cusolverDnIRSParamsCreate,
      cusolverDnIRSParamsDestroy, cusolverDnIRSParamsDisableFallback, cusolverDnIRSParamsEnableFallback,
      cusolverDnIRSParamsGetMaxIters, cusolverDnIRSParamsSetMaxIters, cusolverDnIRSParamsSetMaxItersInner,
      cusolverDnIRSParamsSetRefinementSolver, cusolverDnIRSParamsSetSolverLowestPrecision,
      cusolverDnIRSParamsSetSolverMainPrecision, cusolverDnIRSParamsSetSolverPrecisions,
      cusolverDnIRSParamsSetTol, cusolverDnIRSParamsSetTolInner, cusolverDnIRSXgels,
      cusolverDnIRSXgels_bufferSize, cusolverDnIRSXgesv, cusolverDnIRSXgesv_bufferSize,
      cusolverDnLoggerForceDisable, cusolverDnLoggerOpenFile, cusolverDnLoggerSetCallback,
      cusolverDnLoggerSetFile, cusolverDnLoggerSetLevel, cusolverDnLoggerSetMask, cusolverDnSBgels,
      cusolverDnSBgels_bufferSize, cusolverDnSBgesv, cusolverDnSBgesv_bufferSize, cusolverDnSHgels,
      cusolverDnSHgels_bufferSize, cusolverDnSHgesv, cusolverDnSHgesv_bufferSize, cusolverDnSXgels,
      cusolverDnSXgels_bufferSize, cusolverDnSXgesv, cusolverDnSXgesv_bufferSize,
      cusolverDnSetEmulationSpecialValuesSupport, cusolverDnSetEmulationStrategy,
      cusolverDnSetFixedPointEmulationMantissaBitOffset, cusolverDnSetFixedPointEmulationMantissaControl,
      cusolverDnSetFixedPointEmulationMaxMantissaBitCount, cusolverDnSetMathMode, cusolverDnSlaswp,
      cusolverDnSlauum, cusolverDnSlauum_bufferSize, cusolverDnSsytri, cusolverDnSsytri_bufferSize,
      cusolverDnXgeev, cusolverDnXgeev_bufferSize, cusolverDnXgesvd, cusolverDnXgesvd_bufferSize,
      cusolverDnXgesvdp, cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr, cusolverDnXgesvdr_bufferSize,
      cusolverDnXlarft, cusolverDnXlarft_bufferSize, cusolverDnXsyevBatched,
      cusolverDnXsyevBatched_bufferSize, cusolverDnXsyevd, cusolverDnXsyevd_bufferSize, cusolverDnXsyevdx,
      cusolverDnXsyevdx_bufferSize, cusolverDnXsygvd, cusolverDnXsygvd_bufferSize, cusolverDnXsygvdx,
      cusolverDnXsygvdx_bufferSize, cusolverDnXsytrs, cusolverDnXsytrs_bufferSize, cusolverDnXtrtri,
      cusolverDnXtrtri_bufferSize, cusolverDnZCgels, cusolverDnZCgels_bufferSize, cusolverDnZCgesv,
      cusolverDnZCgesv_bufferSize, cusolverDnZEgels, cusolverDnZEgels_bufferSize, cusolverDnZEgesv,
      cusolverDnZEgesv_bufferSize, cusolverDnZKgels, cusolverDnZKgels_bufferSize, cusolverDnZKgesv,
      cusolverDnZKgesv_bufferSize, cusolverDnZYgels, cusolverDnZYgels_bufferSize, cusolverDnZYgesv,
      cusolverDnZYgesv_bufferSize, cusolverDnZlaswp, cusolverDnZlauum, cusolverDnZlauum_bufferSize,
      cusolverDnZsytri, cusolverDnZsytri_bufferSize, cusolverGetProperty, cusolverGetVersion,
      cusolverSpCcsreigsHost, cusolverSpCcsreigvsi, cusolverSpCcsreigvsiHost, cusolverSpCcsrlsqvqrHost,
      cusolverSpCcsrlsvchol, cusolverSpCcsrlsvcholHost, cusolverSpCcsrlsvluHost, cusolverSpCcsrlsvqrHost,
      cusolverSpCcsrqrBufferInfoBatched, cusolverSpCcsrqrsvBatched, cusolverSpCcsrzfdHost,
      cusolverSpCreateCsrqrInfo, cusolverSpDcsreigsHost, cusolverSpDcsreigvsi, cusolverSpDcsreigvsiHost,
      cusolverSpDcsrlsqvqrHost, cusolverSpDcsrlsvluHost, cusolverSpDcsrlsvqrHost,
      cusolverSpDcsrqrBufferInfoBatched, cusolverSpDcsrqrsvBatched, cusolverSpDcsrzfdHost,
      cusolverSpDestroyCsrqrInfo, cusolverSpGetStream, cusolverSpScsreigsHost, cusolverSpScsreigvsi,
      cusolverSpScsreigvsiHost, cusolverSpScsrlsqvqrHost, cusolverSpScsrlsvluHost, cusolverSpScsrlsvqrHost,
      cusolverSpScsrqrBufferInfoBatched, cusolverSpScsrqrsvBatched, cusolverSpScsrzfdHost,
      cusolverSpXcsrissymHost, cusolverSpXcsrmetisndHost, cusolverSpXcsrpermHost,
      cusolverSpXcsrperm_bufferSizeHost, cusolverSpXcsrqrAnalysisBatched, cusolverSpXcsrsymamdHost,
      cusolverSpXcsrsymmdqHost, cusolverSpXcsrsymrcmHost, cusolverSpZcsreigsHost, cusolverSpZcsreigvsi,
      cusolverSpZcsreigvsiHost, cusolverSpZcsrlsqvqrHost, cusolverSpZcsrlsvchol, cusolverSpZcsrlsvcholHost,
      cusolverSpZcsrlsvluHost, cusolverSpZcsrlsvqrHost, cusolverSpZcsrqrBufferInfoBatched,
      cusolverSpZcsrqrsvBatched, cusolverSpZcsrzfdHost]
    types: [cusolverDirectMode_t, cusolverDnIRSInfos, cusolverDnIRSInfos_t, cusolverDnIRSParams,
      cusolverDnIRSParams_t, cusolverDnLoggerCallback_t, cusolverDnParams, cusolverIRSRefinement_t,
      cusolverMathMode_t, cusolverNorm_t, cusolverPrecType_t, cusolverSpContext, cusolverStorevMode_t,
      cusolver_int_t]
    constants: [CUSOLVERDN_POTRF, CUSOLVERDN_SYEVBATCHED, CUSOLVER_ALG_2, CUSOLVER_CPP_VERSION,
      CUSOLVER_C_16BF, CUSOLVER_C_16F, CUSOLVER_C_32F, CUSOLVER_C_64F, CUSOLVER_C_8I, CUSOLVER_C_8U,
      CUSOLVER_C_AP, CUSOLVER_C_TF32, CUSOLVER_DEFAULT_MATH, CUSOLVER_FP32_EMULATED_BF16X9_MATH,
      CUSOLVER_FP32_FP64_EMULATED_MATH, CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH, CUSOLVER_FRO_NORM,
      CUSOLVER_INF_NORM, CUSOLVER_IRS_REFINE_CLASSICAL, CUSOLVER_IRS_REFINE_CLASSICAL_GMRES,
      CUSOLVER_IRS_REFINE_GMRES, CUSOLVER_IRS_REFINE_GMRES_GMRES, CUSOLVER_IRS_REFINE_GMRES_NOPCOND,
      CUSOLVER_IRS_REFINE_NONE, CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_MAX_NORM, CUSOLVER_ONE_NORM,
      CUSOLVER_PREC_DD, CUSOLVER_PREC_SHT, CUSOLVER_PREC_SS, CUSOLVER_R_16BF, CUSOLVER_R_16F, CUSOLVER_R_32F,
      CUSOLVER_R_64F, CUSOLVER_R_8I, CUSOLVER_R_8U, CUSOLVER_R_AP, CUSOLVER_R_TF32, CUSOLVER_VER_BUILD,
      CUSOLVER_VER_MINOR, CUSOLVER_VER_PATCH]
