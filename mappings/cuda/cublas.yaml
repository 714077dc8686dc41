version: 1
title: cuBLAS

headers:
  cublas_api.h:
    hip: hipblas/hipblas.h
    before:
      - "#include <math.h>"
      - "#define HIPBLAS_V2 1"
      - "#define HIPBLAS_USE_HIP_HALF 1"
    differs: The two macros make hipBLAS take HIP's own half, complex and data types, as cuBLAS takes CUDA's.
  cublas_v2.h: &hipblas
    hip: hipblas/hipblas.h
    before:
      - "#include <math.h>"
      - "#define HIPBLAS_V2 1"
      - "#define HIPBLAS_USE_HIP_HALF 1"
    differs: The two macros make hipBLAS take HIP's own half, complex and data types, as cuBLAS takes CUDA's.
  # It includes cuBLAS. Its own names are reported where they are used.
  cublasXt.h: *hipblas

functions:
  cublasAxpyEx: hipblasAxpyEx
  cublasAxpyEx_64: hipblasAxpyEx_64
  cublasCaxpy: hipblasCaxpy
  cublasCaxpy_64: hipblasCaxpy_64
  cublasCaxpy_v2: hipblasCaxpy
  cublasCaxpy_v2_64: hipblasCaxpy_64
  cublasCcopy: hipblasCcopy
  cublasCcopy_64: hipblasCcopy_64
  cublasCcopy_v2: hipblasCcopy
  cublasCcopy_v2_64: hipblasCcopy_64
  cublasCdgmm: hipblasCdgmm
  cublasCdgmm_64: hipblasCdgmm_64
  cublasCdotc: hipblasCdotc
  cublasCdotc_64: hipblasCdotc_64
  cublasCdotc_v2: hipblasCdotc
  cublasCdotc_v2_64: hipblasCdotc_64
  cublasCdotu: hipblasCdotu
  cublasCdotu_64: hipblasCdotu_64
  cublasCdotu_v2: hipblasCdotu
  cublasCdotu_v2_64: hipblasCdotu_64
  cublasCgbmv: hipblasCgbmv
  cublasCgbmv_64: hipblasCgbmv_64
  cublasCgbmv_v2: hipblasCgbmv
  cublasCgbmv_v2_64: hipblasCgbmv_64
  cublasCgeam: hipblasCgeam
  cublasCgeam_64: hipblasCgeam_64
  cublasCgelsBatched: hipblasCgelsBatched
  cublasCgemm: hipblasCgemm
  cublasCgemm3m: hipblasCgemm
  cublasCgemm3mBatched: hipblasCgemmBatched
  cublasCgemm3mStridedBatched: hipblasCgemmStridedBatched
  cublasCgemm_64: hipblasCgemm_64
  cublasCgemm_v2: hipblasCgemm
  cublasCgemm_v2_64: hipblasCgemm_64
  cublasCgemmBatched: hipblasCgemmBatched
  cublasCgemmBatched_64: hipblasCgemmBatched_64
  cublasCgemmStridedBatched: hipblasCgemmStridedBatched
  cublasCgemmStridedBatched_64: hipblasCgemmStridedBatched_64
  cublasCgemv: hipblasCgemv
  cublasCgemv_64: hipblasCgemv_64
  cublasCgemv_v2: hipblasCgemv
  cublasCgemv_v2_64: hipblasCgemv_64
  cublasCgemvBatched: hipblasCgemvBatched
  cublasCgemvBatched_64: hipblasCgemvBatched_64
  cublasCgemvStridedBatched: hipblasCgemvStridedBatched
  cublasCgemvStridedBatched_64: hipblasCgemvStridedBatched_64
  cublasCgeqrfBatched: hipblasCgeqrfBatched
  cublasCgerc: hipblasCgerc
  cublasCgerc_64: hipblasCgerc_64
  cublasCgerc_v2: hipblasCgerc
  cublasCgerc_v2_64: hipblasCgerc_64
  cublasCgeru: hipblasCgeru
  cublasCgeru_64: hipblasCgeru_64
  cublasCgeru_v2: hipblasCgeru
  cublasCgeru_v2_64: hipblasCgeru_64
  cublasCgetrfBatched: hipblasCgetrfBatched
  cublasCgetriBatched:
    params: [handle, n, A, lda, P, C, ldc, info, batchSize]
    hip: hipblasCgetriBatched(handle, n, (hipComplex* const*)A, lda, (int*)P, C, ldc, info, batchSize)
  cublasCgetrsBatched:
    params: [handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize]
    hip: hipblasCgetrsBatched(handle, trans, n, nrhs, (hipComplex* const*)Aarray, lda, devIpiv, Barray, ldb,
      info, batchSize)
  cublasChbmv: hipblasChbmv
  cublasChbmv_64: hipblasChbmv_64
  cublasChbmv_v2: hipblasChbmv
  cublasChbmv_v2_64: hipblasChbmv_64
  cublasChemm: hipblasChemm
  cublasChemm_64: hipblasChemm_64
  cublasChemm_v2: hipblasChemm
  cublasChemm_v2_64: hipblasChemm_64
  cublasChemv: hipblasChemv
  cublasChemv_64: hipblasChemv_64
  cublasChemv_v2: hipblasChemv
  cublasChemv_v2_64: hipblasChemv_64
  cublasCher: hipblasCher
  cublasCher2: hipblasCher2
  cublasCher2_64: hipblasCher2_64
  cublasCher2_v2: hipblasCher2
  cublasCher2_v2_64: hipblasCher2_64
  cublasCher2k: hipblasCher2k
  cublasCher2k_64: hipblasCher2k_64
  cublasCher2k_v2: hipblasCher2k
  cublasCher2k_v2_64: hipblasCher2k_64
  cublasCher_64: hipblasCher_64
  cublasCher_v2: hipblasCher
  cublasCher_v2_64: hipblasCher_64
  cublasCherk: hipblasCherk
  cublasCherk_64: hipblasCherk_64
  cublasCherk_v2: hipblasCherk
  cublasCherk_v2_64: hipblasCherk_64
  cublasCherkx: hipblasCherkx
  cublasCherkx_64: hipblasCherkx_64
  cublasChpmv: hipblasChpmv
  cublasChpmv_64: hipblasChpmv_64
  cublasChpmv_v2: hipblasChpmv
  cublasChpmv_v2_64: hipblasChpmv_64
  cublasChpr: hipblasChpr
  cublasChpr2: hipblasChpr2
  cublasChpr2_64: hipblasChpr2_64
  cublasChpr2_v2: hipblasChpr2
  cublasChpr2_v2_64: hipblasChpr2_64
  cublasChpr_64: hipblasChpr_64
  cublasChpr_v2: hipblasChpr
  cublasChpr_v2_64: hipblasChpr_64
  cublasCreate: hipblasCreate
  cublasCreate_v2: hipblasCreate
  cublasCrot: hipblasCrot
  cublasCrot_64: hipblasCrot_64
  cublasCrot_v2: hipblasCrot
  cublasCrot_v2_64: hipblasCrot_64
  cublasCrotg: hipblasCrotg
  cublasCrotg_v2: hipblasCrotg
  cublasCscal: hipblasCscal
  cublasCscal_64: hipblasCscal_64
  cublasCscal_v2: hipblasCscal
  cublasCscal_v2_64: hipblasCscal_64
  cublasCsrot: hipblasCsrot
  cublasCsrot_64: hipblasCsrot_64
  cublasCsrot_v2: hipblasCsrot
  cublasCsrot_v2_64: hipblasCsrot_64
  cublasCsscal: hipblasCsscal
  cublasCsscal_64: hipblasCsscal_64
  cublasCsscal_v2: hipblasCsscal
  cublasCsscal_v2_64: hipblasCsscal_64
  cublasCswap: hipblasCswap
  cublasCswap_64: hipblasCswap_64
  cublasCswap_v2: hipblasCswap
  cublasCswap_v2_64: hipblasCswap_64
  cublasCsymm: hipblasCsymm
  cublasCsymm_64: hipblasCsymm_64
  cublasCsymm_v2: hipblasCsymm
  cublasCsymm_v2_64: hipblasCsymm_64
  cublasCsymv: hipblasCsymv
  cublasCsymv_64: hipblasCsymv_64
  cublasCsymv_v2: hipblasCsymv
  cublasCsymv_v2_64: hipblasCsymv_64
  cublasCsyr: hipblasCsyr
  cublasCsyr2: hipblasCsyr2
  cublasCsyr2_64: hipblasCsyr2_64
  cublasCsyr2_v2: hipblasCsyr2
  cublasCsyr2_v2_64: hipblasCsyr2_64
  cublasCsyr2k: hipblasCsyr2k
  cublasCsyr2k_64: hipblasCsyr2k_64
  cublasCsyr2k_v2: hipblasCsyr2k
  cublasCsyr2k_v2_64: hipblasCsyr2k_64
  cublasCsyr_64: hipblasCsyr_64
  cublasCsyr_v2: hipblasCsyr
  cublasCsyr_v2_64: hipblasCsyr_64
  cublasCsyrk: hipblasCsyrk
  cublasCsyrk_64: hipblasCsyrk_64
  cublasCsyrk_v2: hipblasCsyrk
  cublasCsyrk_v2_64: hipblasCsyrk_64
  cublasCsyrkx: hipblasCsyrkx
  cublasCsyrkx_64: hipblasCsyrkx_64
  cublasCtbmv: hipblasCtbmv
  cublasCtbmv_64: hipblasCtbmv_64
  cublasCtbmv_v2: hipblasCtbmv
  cublasCtbmv_v2_64: hipblasCtbmv_64
  cublasCtbsv: hipblasCtbsv
  cublasCtbsv_64: hipblasCtbsv_64
  cublasCtbsv_v2: hipblasCtbsv
  cublasCtbsv_v2_64: hipblasCtbsv_64
  cublasCtpmv: hipblasCtpmv
  cublasCtpmv_64: hipblasCtpmv_64
  cublasCtpmv_v2: hipblasCtpmv
  cublasCtpmv_v2_64: hipblasCtpmv_64
  cublasCtpsv: hipblasCtpsv
  cublasCtpsv_64: hipblasCtpsv_64
  cublasCtpsv_v2: hipblasCtpsv
  cublasCtpsv_v2_64: hipblasCtpsv_64
  cublasCtrmm: hipblasCtrmm
  cublasCtrmm_64: hipblasCtrmm_64
  cublasCtrmm_v2: hipblasCtrmm
  cublasCtrmm_v2_64: hipblasCtrmm_64
  cublasCtrmv: hipblasCtrmv
  cublasCtrmv_64: hipblasCtrmv_64
  cublasCtrmv_v2: hipblasCtrmv
  cublasCtrmv_v2_64: hipblasCtrmv_64
  cublasCtrsm: hipblasCtrsm
  cublasCtrsm_64: hipblasCtrsm_64
  cublasCtrsm_v2: hipblasCtrsm
  cublasCtrsm_v2_64: hipblasCtrsm_64
  cublasCtrsmBatched: hipblasCtrsmBatched
  cublasCtrsmBatched_64: hipblasCtrsmBatched_64
  cublasCtrsv: hipblasCtrsv
  cublasCtrsv_64: hipblasCtrsv_64
  cublasCtrsv_v2: hipblasCtrsv
  cublasCtrsv_v2_64: hipblasCtrsv_64
  cublasDasum: hipblasDasum
  cublasDasum_64: hipblasDasum_64
  cublasDasum_v2: hipblasDasum
  cublasDasum_v2_64: hipblasDasum_64
  cublasDaxpy: hipblasDaxpy
  cublasDaxpy_64: hipblasDaxpy_64
  cublasDaxpy_v2: hipblasDaxpy
  cublasDaxpy_v2_64: hipblasDaxpy_64
  cublasDcopy: hipblasDcopy
  cublasDcopy_64: hipblasDcopy_64
  cublasDcopy_v2: hipblasDcopy
  cublasDcopy_v2_64: hipblasDcopy_64
  cublasDdgmm: hipblasDdgmm
  cublasDdgmm_64: hipblasDdgmm_64
  cublasDdot: hipblasDdot
  cublasDdot_64: hipblasDdot_64
  cublasDdot_v2: hipblasDdot
  cublasDdot_v2_64: hipblasDdot_64
  cublasDestroy: hipblasDestroy
  cublasDestroy_v2: hipblasDestroy
  cublasDgbmv: hipblasDgbmv
  cublasDgbmv_64: hipblasDgbmv_64
  cublasDgbmv_v2: hipblasDgbmv
  cublasDgbmv_v2_64: hipblasDgbmv_64
  cublasDgeam: hipblasDgeam
  cublasDgeam_64: hipblasDgeam_64
  cublasDgelsBatched: hipblasDgelsBatched
  cublasDgemm: hipblasDgemm
  cublasDgemm_64: hipblasDgemm_64
  cublasDgemm_v2: hipblasDgemm
  cublasDgemm_v2_64: hipblasDgemm_64
  cublasDgemmBatched: hipblasDgemmBatched
  cublasDgemmBatched_64: hipblasDgemmBatched_64
  cublasDgemmStridedBatched: hipblasDgemmStridedBatched
  cublasDgemmStridedBatched_64: hipblasDgemmStridedBatched_64
  cublasDgemv: hipblasDgemv
  cublasDgemv_64: hipblasDgemv_64
  cublasDgemv_v2: hipblasDgemv
  cublasDgemv_v2_64: hipblasDgemv_64
  cublasDgemvBatched: hipblasDgemvBatched
  cublasDgemvBatched_64: hipblasDgemvBatched_64
  cublasDgemvStridedBatched: hipblasDgemvStridedBatched
  cublasDgemvStridedBatched_64: hipblasDgemvStridedBatched_64
  cublasDgeqrfBatched: hipblasDgeqrfBatched
  cublasDger: hipblasDger
  cublasDger_64: hipblasDger_64
  cublasDger_v2: hipblasDger
  cublasDger_v2_64: hipblasDger_64
  cublasDgetrfBatched: hipblasDgetrfBatched
  cublasDgetriBatched:
    params: [handle, n, A, lda, P, C, ldc, info, batchSize]
    hip: hipblasDgetriBatched(handle, n, (double* const*)A, lda, (int*)P, C, ldc, info, batchSize)
  cublasDgetrsBatched:
    params: [handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize]
    hip: hipblasDgetrsBatched(handle, trans, n, nrhs, (double* const*)Aarray, lda, devIpiv, Barray, ldb, info,
      batchSize)
  cublasDnrm2: hipblasDnrm2
  cublasDnrm2_64: hipblasDnrm2_64
  cublasDnrm2_v2: hipblasDnrm2
  cublasDnrm2_v2_64: hipblasDnrm2_64
  cublasDotcEx: hipblasDotcEx
  cublasDotcEx_64: hipblasDotcEx_64
  cublasDotEx: hipblasDotEx
  cublasDotEx_64: hipblasDotEx_64
  cublasDrot: hipblasDrot
  cublasDrot_64: hipblasDrot_64
  cublasDrot_v2: hipblasDrot
  cublasDrot_v2_64: hipblasDrot_64
  cublasDrotg: hipblasDrotg
  cublasDrotg_v2: hipblasDrotg
  cublasDrotm: hipblasDrotm
  cublasDrotm_64: hipblasDrotm_64
  cublasDrotm_v2: hipblasDrotm
  cublasDrotm_v2_64: hipblasDrotm_64
  cublasDrotmg: hipblasDrotmg
  cublasDrotmg_v2: hipblasDrotmg
  cublasDsbmv: hipblasDsbmv
  cublasDsbmv_64: hipblasDsbmv_64
  cublasDsbmv_v2: hipblasDsbmv
  cublasDsbmv_v2_64: hipblasDsbmv_64
  cublasDscal: hipblasDscal
  cublasDscal_64: hipblasDscal_64
  cublasDscal_v2: hipblasDscal
  cublasDscal_v2_64: hipblasDscal_64
  cublasDspmv: hipblasDspmv
  cublasDspmv_64: hipblasDspmv_64
  cublasDspmv_v2: hipblasDspmv
  cublasDspmv_v2_64: hipblasDspmv_64
  cublasDspr: hipblasDspr
  cublasDspr2: hipblasDspr2
  cublasDspr2_64: hipblasDspr2_64
  cublasDspr2_v2: hipblasDspr2
  cublasDspr2_v2_64: hipblasDspr2_64
  cublasDspr_64: hipblasDspr_64
  cublasDspr_v2: hipblasDspr
  cublasDspr_v2_64: hipblasDspr_64
  cublasDswap: hipblasDswap
  cublasDswap_64: hipblasDswap_64
  cublasDswap_v2: hipblasDswap
  cublasDswap_v2_64: hipblasDswap_64
  cublasDsymm: hipblasDsymm
  cublasDsymm_64: hipblasDsymm_64
  cublasDsymm_v2: hipblasDsymm
  cublasDsymm_v2_64: hipblasDsymm_64
  cublasDsymv: hipblasDsymv
  cublasDsymv_64: hipblasDsymv_64
  cublasDsymv_v2: hipblasDsymv
  cublasDsymv_v2_64: hipblasDsymv_64
  cublasDsyr: hipblasDsyr
  cublasDsyr2: hipblasDsyr2
  cublasDsyr2_64: hipblasDsyr2_64
  cublasDsyr2_v2: hipblasDsyr2
  cublasDsyr2_v2_64: hipblasDsyr2_64
  cublasDsyr2k: hipblasDsyr2k
  cublasDsyr2k_64: hipblasDsyr2k_64
  cublasDsyr2k_v2: hipblasDsyr2k
  cublasDsyr2k_v2_64: hipblasDsyr2k_64
  cublasDsyr_64: hipblasDsyr_64
  cublasDsyr_v2: hipblasDsyr
  cublasDsyr_v2_64: hipblasDsyr_64
  cublasDsyrk: hipblasDsyrk
  cublasDsyrk_64: hipblasDsyrk_64
  cublasDsyrk_v2: hipblasDsyrk
  cublasDsyrk_v2_64: hipblasDsyrk_64
  cublasDsyrkx: hipblasDsyrkx
  cublasDsyrkx_64: hipblasDsyrkx_64
  cublasDtbmv: hipblasDtbmv
  cublasDtbmv_64: hipblasDtbmv_64
  cublasDtbmv_v2: hipblasDtbmv
  cublasDtbmv_v2_64: hipblasDtbmv_64
  cublasDtbsv: hipblasDtbsv
  cublasDtbsv_64: hipblasDtbsv_64
  cublasDtbsv_v2: hipblasDtbsv
  cublasDtbsv_v2_64: hipblasDtbsv_64
  cublasDtpmv: hipblasDtpmv
  cublasDtpmv_64: hipblasDtpmv_64
  cublasDtpmv_v2: hipblasDtpmv
  cublasDtpmv_v2_64: hipblasDtpmv_64
  cublasDtpsv: hipblasDtpsv
  cublasDtpsv_64: hipblasDtpsv_64
  cublasDtpsv_v2: hipblasDtpsv
  cublasDtpsv_v2_64: hipblasDtpsv_64
  cublasDtrmm: hipblasDtrmm
  cublasDtrmm_64: hipblasDtrmm_64
  cublasDtrmm_v2: hipblasDtrmm
  cublasDtrmm_v2_64: hipblasDtrmm_64
  cublasDtrmv: hipblasDtrmv
  cublasDtrmv_64: hipblasDtrmv_64
  cublasDtrmv_v2: hipblasDtrmv
  cublasDtrmv_v2_64: hipblasDtrmv_64
  cublasDtrsm: hipblasDtrsm
  cublasDtrsm_64: hipblasDtrsm_64
  cublasDtrsm_v2: hipblasDtrsm
  cublasDtrsm_v2_64: hipblasDtrsm_64
  cublasDtrsmBatched: hipblasDtrsmBatched
  cublasDtrsmBatched_64: hipblasDtrsmBatched_64
  cublasDtrsv: hipblasDtrsv
  cublasDtrsv_64: hipblasDtrsv_64
  cublasDtrsv_v2: hipblasDtrsv
  cublasDtrsv_v2_64: hipblasDtrsv_64
  cublasDzasum: hipblasDzasum
  cublasDzasum_64: hipblasDzasum_64
  cublasDzasum_v2: hipblasDzasum
  cublasDzasum_v2_64: hipblasDzasum_64
  cublasDznrm2: hipblasDznrm2
  cublasDznrm2_64: hipblasDznrm2_64
  cublasDznrm2_v2: hipblasDznrm2
  cublasDznrm2_v2_64: hipblasDznrm2_64
  cublasGemmBatchedEx:
    params: [handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype, ldc, count,
      computeType, algo]
    hip: hipblasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, (const void**)A, Atype, lda, (const
      void**)B, Btype, ldb, beta, (void**)C, Ctype, ldc, count, hipifyDnnBlasComputeType(computeType), algo)
    needs: hipify_dnn_cuda.h
    plain: hipblasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, (const void**)A, Atype, lda, (const
      void**)B, Btype, ldb, beta, (void**)C, Ctype, ldc, count, computeType, algo)
    converts:
      computeType: {CUDA_R_16F: HIPBLAS_COMPUTE_16F, CUDA_R_32F: HIPBLAS_COMPUTE_32F,
        CUDA_C_32F: HIPBLAS_COMPUTE_32F, CUDA_R_64F: HIPBLAS_COMPUTE_64F, CUDA_C_64F: HIPBLAS_COMPUTE_64F,
        CUDA_R_32I: HIPBLAS_COMPUTE_32I}
  cublasGemmBatchedEx_64:
    params: [handle, transa, transb, m, n, k, alpha, Aarray, Atype, lda, Barray, Btype, ldb, beta, Carray,
      Ctype, ldc, batchCount, computeType, algo]
    hip: hipblasGemmBatchedEx_64(handle, transa, transb, m, n, k, alpha, (const void**)Aarray, Atype, lda,
      (const void**)Barray, Btype, ldb, beta, (void**)Carray, Ctype, ldc, batchCount, computeType, algo)
  cublasGemmEx:
    params: [handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype, ldc,
      computeType, algo]
    hip: hipblasGemmEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype,
      ldc, hipifyDnnBlasComputeType(computeType), algo)
    needs: hipify_dnn_cuda.h
    plain: hipblasGemmEx
    converts:
      computeType: {CUDA_R_16F: HIPBLAS_COMPUTE_16F, CUDA_R_32F: HIPBLAS_COMPUTE_32F,
        CUDA_C_32F: HIPBLAS_COMPUTE_32F, CUDA_R_64F: HIPBLAS_COMPUTE_64F, CUDA_C_64F: HIPBLAS_COMPUTE_64F,
        CUDA_R_32I: HIPBLAS_COMPUTE_32I}
  cublasGemmEx_64: hipblasGemmEx_64
  cublasGemmStridedBatchedEx:
    params: [handle, transa, transb, m, n, k, alpha, A, Atype, lda, strideA, B, Btype, ldb, strideB, beta, C,
      Ctype, ldc, strideC, count, computeType, algo]
    hip: hipblasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, strideA, B, Btype,
      ldb, strideB, beta, C, Ctype, ldc, strideC, count, hipifyDnnBlasComputeType(computeType), algo)
    needs: hipify_dnn_cuda.h
    plain: hipblasGemmStridedBatchedEx
    converts:
      computeType: {CUDA_R_16F: HIPBLAS_COMPUTE_16F, CUDA_R_32F: HIPBLAS_COMPUTE_32F,
        CUDA_C_32F: HIPBLAS_COMPUTE_32F, CUDA_R_64F: HIPBLAS_COMPUTE_64F, CUDA_C_64F: HIPBLAS_COMPUTE_64F,
        CUDA_R_32I: HIPBLAS_COMPUTE_32I}
  cublasGemmStridedBatchedEx_64: hipblasGemmStridedBatchedEx_64
  cublasGetAtomicsMode: hipblasGetAtomicsMode
  cublasGetMathMode: hipblasGetMathMode
  cublasGetMatrix: hipblasGetMatrix
  cublasGetMatrixAsync: hipblasGetMatrixAsync
  cublasGetPointerMode: hipblasGetPointerMode
  cublasGetPointerMode_v2: hipblasGetPointerMode
  cublasGetStatusName: hipblasStatusToString
  cublasGetStatusString: hipblasStatusToString
  cublasGetStream: hipblasGetStream
  cublasGetStream_v2: hipblasGetStream
  cublasGetVector: hipblasGetVector
  cublasGetVectorAsync: hipblasGetVectorAsync
  cublasGetVersion:
    params: [handle, version]
    hip: ((void)handle, *version = 120001, HIPBLAS_STATUS_SUCCESS)
  cublasGetVersion_v2:
    params: [handle, version]
    hip: ((void)handle, *version = 120001, HIPBLAS_STATUS_SUCCESS)
  cublasHgemm: hipblasHgemm
  cublasHgemm_64: hipblasHgemm_64
  cublasHgemmBatched: hipblasHgemmBatched
  cublasHgemmBatched_64: hipblasHgemmBatched_64
  cublasHgemmStridedBatched: hipblasHgemmStridedBatched
  cublasHgemmStridedBatched_64: hipblasHgemmStridedBatched_64
  cublasIcamax: hipblasIcamax
  cublasIcamax_64: hipblasIcamax_64
  cublasIcamax_v2: hipblasIcamax
  cublasIcamax_v2_64: hipblasIcamax_64
  cublasIcamin: hipblasIcamin
  cublasIcamin_64: hipblasIcamin_64
  cublasIcamin_v2: hipblasIcamin
  cublasIcamin_v2_64: hipblasIcamin_64
  cublasIdamax: hipblasIdamax
  cublasIdamax_64: hipblasIdamax_64
  cublasIdamax_v2: hipblasIdamax
  cublasIdamax_v2_64: hipblasIdamax_64
  cublasIdamin: hipblasIdamin
  cublasIdamin_64: hipblasIdamin_64
  cublasIdamin_v2: hipblasIdamin
  cublasIdamin_v2_64: hipblasIdamin_64
  cublasIsamax: hipblasIsamax
  cublasIsamax_64: hipblasIsamax_64
  cublasIsamax_v2: hipblasIsamax
  cublasIsamax_v2_64: hipblasIsamax_64
  cublasIsamin: hipblasIsamin
  cublasIsamin_64: hipblasIsamin_64
  cublasIsamin_v2: hipblasIsamin
  cublasIsamin_v2_64: hipblasIsamin_64
  cublasIzamax: hipblasIzamax
  cublasIzamax_64: hipblasIzamax_64
  cublasIzamax_v2: hipblasIzamax
  cublasIzamax_v2_64: hipblasIzamax_64
  cublasIzamin: hipblasIzamin
  cublasIzamin_64: hipblasIzamin_64
  cublasIzamin_v2: hipblasIzamin
  cublasIzamin_v2_64: hipblasIzamin_64
  cublasNrm2Ex: hipblasNrm2Ex
  cublasNrm2Ex_64: hipblasNrm2Ex_64
  cublasRotEx: hipblasRotEx
  cublasRotEx_64: hipblasRotEx_64
  cublasSasum: hipblasSasum
  cublasSasum_64: hipblasSasum_64
  cublasSasum_v2: hipblasSasum
  cublasSasum_v2_64: hipblasSasum_64
  cublasSaxpy: hipblasSaxpy
  cublasSaxpy_64: hipblasSaxpy_64
  cublasSaxpy_v2: hipblasSaxpy
  cublasSaxpy_v2_64: hipblasSaxpy_64
  cublasScalEx: hipblasScalEx
  cublasScalEx_64: hipblasScalEx_64
  cublasScasum: hipblasScasum
  cublasScasum_64: hipblasScasum_64
  cublasScasum_v2: hipblasScasum
  cublasScasum_v2_64: hipblasScasum_64
  cublasScnrm2: hipblasScnrm2
  cublasScnrm2_64: hipblasScnrm2_64
  cublasScnrm2_v2: hipblasScnrm2
  cublasScnrm2_v2_64: hipblasScnrm2_64
  cublasScopy: hipblasScopy
  cublasScopy_64: hipblasScopy_64
  cublasScopy_v2: hipblasScopy
  cublasScopy_v2_64: hipblasScopy_64
  cublasSdgmm: hipblasSdgmm
  cublasSdgmm_64: hipblasSdgmm_64
  cublasSdot: hipblasSdot
  cublasSdot_64: hipblasSdot_64
  cublasSdot_v2: hipblasSdot
  cublasSdot_v2_64: hipblasSdot_64
  cublasSetAtomicsMode: hipblasSetAtomicsMode
  cublasSetMathMode: hipblasSetMathMode
  cublasSetMatrix: hipblasSetMatrix
  cublasSetMatrixAsync: hipblasSetMatrixAsync
  cublasSetPointerMode: hipblasSetPointerMode
  cublasSetPointerMode_v2: hipblasSetPointerMode
  cublasSetStream: hipblasSetStream
  cublasSetStream_v2: hipblasSetStream
  cublasSetVector: hipblasSetVector
  cublasSetVectorAsync: hipblasSetVectorAsync
  cublasSetWorkspace:
    params: [handle, workspace, size]
    hip: ((void)handle, (void)workspace, (void)size, HIPBLAS_STATUS_SUCCESS)
    differs: Does nothing, since hipBLAS keeps its own workspace.
  cublasSetWorkspace_v2:
    params: [handle, workspace, size]
    hip: ((void)handle, (void)workspace, (void)size, HIPBLAS_STATUS_SUCCESS)
    differs: Does nothing, since hipBLAS keeps its own workspace.
  cublasSgbmv: hipblasSgbmv
  cublasSgbmv_64: hipblasSgbmv_64
  cublasSgbmv_v2: hipblasSgbmv
  cublasSgbmv_v2_64: hipblasSgbmv_64
  cublasSgeam: hipblasSgeam
  cublasSgeam_64: hipblasSgeam_64
  cublasSgelsBatched: hipblasSgelsBatched
  cublasSgemm: hipblasSgemm
  cublasSgemm_64: hipblasSgemm_64
  cublasSgemm_v2: hipblasSgemm
  cublasSgemm_v2_64: hipblasSgemm_64
  cublasSgemmBatched: hipblasSgemmBatched
  cublasSgemmBatched_64: hipblasSgemmBatched_64
  cublasSgemmEx:
    params: [handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype, ldc]
    hip: hipblasGemmEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype,
      ldc, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)
  cublasSgemmStridedBatched: hipblasSgemmStridedBatched
  cublasSgemmStridedBatched_64: hipblasSgemmStridedBatched_64
  cublasSgemv: hipblasSgemv
  cublasSgemv_64: hipblasSgemv_64
  cublasSgemv_v2: hipblasSgemv
  cublasSgemv_v2_64: hipblasSgemv_64
  cublasSgemvBatched: hipblasSgemvBatched
  cublasSgemvBatched_64: hipblasSgemvBatched_64
  cublasSgemvStridedBatched: hipblasSgemvStridedBatched
  cublasSgemvStridedBatched_64: hipblasSgemvStridedBatched_64
  cublasSgeqrfBatched: hipblasSgeqrfBatched
  cublasSger: hipblasSger
  cublasSger_64: hipblasSger_64
  cublasSger_v2: hipblasSger
  cublasSger_v2_64: hipblasSger_64
  cublasSgetrfBatched: hipblasSgetrfBatched
  cublasSgetriBatched:
    params: [handle, n, A, lda, P, C, ldc, info, batchSize]
    hip: hipblasSgetriBatched(handle, n, (float* const*)A, lda, (int*)P, C, ldc, info, batchSize)
  cublasSgetrsBatched:
    params: [handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize]
    hip: hipblasSgetrsBatched(handle, trans, n, nrhs, (float* const*)Aarray, lda, devIpiv, Barray, ldb, info,
      batchSize)
  cublasSnrm2: hipblasSnrm2
  cublasSnrm2_64: hipblasSnrm2_64
  cublasSnrm2_v2: hipblasSnrm2
  cublasSnrm2_v2_64: hipblasSnrm2_64
  cublasSrot: hipblasSrot
  cublasSrot_64: hipblasSrot_64
  cublasSrot_v2: hipblasSrot
  cublasSrot_v2_64: hipblasSrot_64
  cublasSrotg: hipblasSrotg
  cublasSrotg_v2: hipblasSrotg
  cublasSrotm: hipblasSrotm
  cublasSrotm_64: hipblasSrotm_64
  cublasSrotm_v2: hipblasSrotm
  cublasSrotm_v2_64: hipblasSrotm_64
  cublasSrotmg: hipblasSrotmg
  cublasSrotmg_v2: hipblasSrotmg
  cublasSsbmv: hipblasSsbmv
  cublasSsbmv_64: hipblasSsbmv_64
  cublasSsbmv_v2: hipblasSsbmv
  cublasSsbmv_v2_64: hipblasSsbmv_64
  cublasSscal: hipblasSscal
  cublasSscal_64: hipblasSscal_64
  cublasSscal_v2: hipblasSscal
  cublasSscal_v2_64: hipblasSscal_64
  cublasSspmv: hipblasSspmv
  cublasSspmv_64: hipblasSspmv_64
  cublasSspmv_v2: hipblasSspmv
  cublasSspmv_v2_64: hipblasSspmv_64
  cublasSspr: hipblasSspr
  cublasSspr2: hipblasSspr2
  cublasSspr2_64: hipblasSspr2_64
  cublasSspr2_v2: hipblasSspr2
  cublasSspr2_v2_64: hipblasSspr2_64
  cublasSspr_64: hipblasSspr_64
  cublasSspr_v2: hipblasSspr
  cublasSspr_v2_64: hipblasSspr_64
  cublasSswap: hipblasSswap
  cublasSswap_64: hipblasSswap_64
  cublasSswap_v2: hipblasSswap
  cublasSswap_v2_64: hipblasSswap_64
  cublasSsymm: hipblasSsymm
  cublasSsymm_64: hipblasSsymm_64
  cublasSsymm_v2: hipblasSsymm
  cublasSsymm_v2_64: hipblasSsymm_64
  cublasSsymv: hipblasSsymv
  cublasSsymv_64: hipblasSsymv_64
  cublasSsymv_v2: hipblasSsymv
  cublasSsymv_v2_64: hipblasSsymv_64
  cublasSsyr: hipblasSsyr
  cublasSsyr2: hipblasSsyr2
  cublasSsyr2_64: hipblasSsyr2_64
  cublasSsyr2_v2: hipblasSsyr2
  cublasSsyr2_v2_64: hipblasSsyr2_64
  cublasSsyr2k: hipblasSsyr2k
  cublasSsyr2k_64: hipblasSsyr2k_64
  cublasSsyr2k_v2: hipblasSsyr2k
  cublasSsyr2k_v2_64: hipblasSsyr2k_64
  cublasSsyr_64: hipblasSsyr_64
  cublasSsyr_v2: hipblasSsyr
  cublasSsyr_v2_64: hipblasSsyr_64
  cublasSsyrk: hipblasSsyrk
  cublasSsyrk_64: hipblasSsyrk_64
  cublasSsyrk_v2: hipblasSsyrk
  cublasSsyrk_v2_64: hipblasSsyrk_64
  cublasSsyrkx: hipblasSsyrkx
  cublasSsyrkx_64: hipblasSsyrkx_64
  cublasStbmv: hipblasStbmv
  cublasStbmv_64: hipblasStbmv_64
  cublasStbmv_v2: hipblasStbmv
  cublasStbmv_v2_64: hipblasStbmv_64
  cublasStbsv: hipblasStbsv
  cublasStbsv_64: hipblasStbsv_64
  cublasStbsv_v2: hipblasStbsv
  cublasStbsv_v2_64: hipblasStbsv_64
  cublasStpmv: hipblasStpmv
  cublasStpmv_64: hipblasStpmv_64
  cublasStpmv_v2: hipblasStpmv
  cublasStpmv_v2_64: hipblasStpmv_64
  cublasStpsv: hipblasStpsv
  cublasStpsv_64: hipblasStpsv_64
  cublasStpsv_v2: hipblasStpsv
  cublasStpsv_v2_64: hipblasStpsv_64
  cublasStrmm: hipblasStrmm
  cublasStrmm_64: hipblasStrmm_64
  cublasStrmm_v2: hipblasStrmm
  cublasStrmm_v2_64: hipblasStrmm_64
  cublasStrmv: hipblasStrmv
  cublasStrmv_64: hipblasStrmv_64
  cublasStrmv_v2: hipblasStrmv
  cublasStrmv_v2_64: hipblasStrmv_64
  cublasStrsm: hipblasStrsm
  cublasStrsm_64: hipblasStrsm_64
  cublasStrsm_v2: hipblasStrsm
  cublasStrsm_v2_64: hipblasStrsm_64
  cublasStrsmBatched: hipblasStrsmBatched
  cublasStrsmBatched_64: hipblasStrsmBatched_64
  cublasStrsv: hipblasStrsv
  cublasStrsv_64: hipblasStrsv_64
  cublasStrsv_v2: hipblasStrsv
  cublasStrsv_v2_64: hipblasStrsv_64
  cublasZaxpy: hipblasZaxpy
  cublasZaxpy_64: hipblasZaxpy_64
  cublasZaxpy_v2: hipblasZaxpy
  cublasZaxpy_v2_64: hipblasZaxpy_64
  cublasZcopy: hipblasZcopy
  cublasZcopy_64: hipblasZcopy_64
  cublasZcopy_v2: hipblasZcopy
  cublasZcopy_v2_64: hipblasZcopy_64
  cublasZdgmm: hipblasZdgmm
  cublasZdgmm_64: hipblasZdgmm_64
  cublasZdotc: hipblasZdotc
  cublasZdotc_64: hipblasZdotc_64
  cublasZdotc_v2: hipblasZdotc
  cublasZdotc_v2_64: hipblasZdotc_64
  cublasZdotu: hipblasZdotu
  cublasZdotu_64: hipblasZdotu_64
  cublasZdotu_v2: hipblasZdotu
  cublasZdotu_v2_64: hipblasZdotu_64
  cublasZdrot: hipblasZdrot
  cublasZdrot_64: hipblasZdrot_64
  cublasZdrot_v2: hipblasZdrot
  cublasZdrot_v2_64: hipblasZdrot_64
  cublasZdscal: hipblasZdscal
  cublasZdscal_64: hipblasZdscal_64
  cublasZdscal_v2: hipblasZdscal
  cublasZdscal_v2_64: hipblasZdscal_64
  cublasZgbmv: hipblasZgbmv
  cublasZgbmv_64: hipblasZgbmv_64
  cublasZgbmv_v2: hipblasZgbmv
  cublasZgbmv_v2_64: hipblasZgbmv_64
  cublasZgeam: hipblasZgeam
  cublasZgeam_64: hipblasZgeam_64
  cublasZgelsBatched: hipblasZgelsBatched
  cublasZgemm: hipblasZgemm
  cublasZgemm3m: hipblasZgemm
  cublasZgemm_64: hipblasZgemm_64
  cublasZgemm_v2: hipblasZgemm
  cublasZgemm_v2_64: hipblasZgemm_64
  cublasZgemmBatched: hipblasZgemmBatched
  cublasZgemmBatched_64: hipblasZgemmBatched_64
  cublasZgemmStridedBatched: hipblasZgemmStridedBatched
  cublasZgemmStridedBatched_64: hipblasZgemmStridedBatched_64
  cublasZgemv: hipblasZgemv
  cublasZgemv_64: hipblasZgemv_64
  cublasZgemv_v2: hipblasZgemv
  cublasZgemv_v2_64: hipblasZgemv_64
  cublasZgemvBatched: hipblasZgemvBatched
  cublasZgemvBatched_64: hipblasZgemvBatched_64
  cublasZgemvStridedBatched: hipblasZgemvStridedBatched
  cublasZgemvStridedBatched_64: hipblasZgemvStridedBatched_64
  cublasZgeqrfBatched: hipblasZgeqrfBatched
  cublasZgerc: hipblasZgerc
  cublasZgerc_64: hipblasZgerc_64
  cublasZgerc_v2: hipblasZgerc
  cublasZgerc_v2_64: hipblasZgerc_64
  cublasZgeru: hipblasZgeru
  cublasZgeru_64: hipblasZgeru_64
  cublasZgeru_v2: hipblasZgeru
  cublasZgeru_v2_64: hipblasZgeru_64
  cublasZgetrfBatched: hipblasZgetrfBatched
  cublasZgetriBatched:
    params: [handle, n, A, lda, P, C, ldc, info, batchSize]
    hip: hipblasZgetriBatched(handle, n, (hipDoubleComplex* const*)A, lda, (int*)P, C, ldc, info, batchSize)
  cublasZgetrsBatched:
    params: [handle, trans, n, nrhs, Aarray, lda, devIpiv, Barray, ldb, info, batchSize]
    hip: hipblasZgetrsBatched(handle, trans, n, nrhs, (hipDoubleComplex* const*)Aarray, lda, devIpiv, Barray,
      ldb, info, batchSize)
  cublasZhbmv: hipblasZhbmv
  cublasZhbmv_64: hipblasZhbmv_64
  cublasZhbmv_v2: hipblasZhbmv
  cublasZhbmv_v2_64: hipblasZhbmv_64
  cublasZhemm: hipblasZhemm
  cublasZhemm_64: hipblasZhemm_64
  cublasZhemm_v2: hipblasZhemm
  cublasZhemm_v2_64: hipblasZhemm_64
  cublasZhemv: hipblasZhemv
  cublasZhemv_64: hipblasZhemv_64
  cublasZhemv_v2: hipblasZhemv
  cublasZhemv_v2_64: hipblasZhemv_64
  cublasZher: hipblasZher
  cublasZher2: hipblasZher2
  cublasZher2_64: hipblasZher2_64
  cublasZher2_v2: hipblasZher2
  cublasZher2_v2_64: hipblasZher2_64
  cublasZher2k: hipblasZher2k
  cublasZher2k_64: hipblasZher2k_64
  cublasZher2k_v2: hipblasZher2k
  cublasZher2k_v2_64: hipblasZher2k_64
  cublasZher_64: hipblasZher_64
  cublasZher_v2: hipblasZher
  cublasZher_v2_64: hipblasZher_64
  cublasZherk: hipblasZherk
  cublasZherk_64: hipblasZherk_64
  cublasZherk_v2: hipblasZherk
  cublasZherk_v2_64: hipblasZherk_64
  cublasZherkx: hipblasZherkx
  cublasZherkx_64: hipblasZherkx_64
  cublasZhpmv: hipblasZhpmv
  cublasZhpmv_64: hipblasZhpmv_64
  cublasZhpmv_v2: hipblasZhpmv
  cublasZhpmv_v2_64: hipblasZhpmv_64
  cublasZhpr: hipblasZhpr
  cublasZhpr2: hipblasZhpr2
  cublasZhpr2_64: hipblasZhpr2_64
  cublasZhpr2_v2: hipblasZhpr2
  cublasZhpr2_v2_64: hipblasZhpr2_64
  cublasZhpr_64: hipblasZhpr_64
  cublasZhpr_v2: hipblasZhpr
  cublasZhpr_v2_64: hipblasZhpr_64
  cublasZrot: hipblasZrot
  cublasZrot_64: hipblasZrot_64
  cublasZrot_v2: hipblasZrot
  cublasZrot_v2_64: hipblasZrot_64
  cublasZrotg: hipblasZrotg
  cublasZrotg_v2: hipblasZrotg
  cublasZscal: hipblasZscal
  cublasZscal_64: hipblasZscal_64
  cublasZscal_v2: hipblasZscal
  cublasZscal_v2_64: hipblasZscal_64
  cublasZswap: hipblasZswap
  cublasZswap_64: hipblasZswap_64
  cublasZswap_v2: hipblasZswap
  cublasZswap_v2_64: hipblasZswap_64
  cublasZsymm: hipblasZsymm
  cublasZsymm_64: hipblasZsymm_64
  cublasZsymm_v2: hipblasZsymm
  cublasZsymm_v2_64: hipblasZsymm_64
  cublasZsymv: hipblasZsymv
  cublasZsymv_64: hipblasZsymv_64
  cublasZsymv_v2: hipblasZsymv
  cublasZsymv_v2_64: hipblasZsymv_64
  cublasZsyr: hipblasZsyr
  cublasZsyr2: hipblasZsyr2
  cublasZsyr2_64: hipblasZsyr2_64
  cublasZsyr2_v2: hipblasZsyr2
  cublasZsyr2_v2_64: hipblasZsyr2_64
  cublasZsyr2k: hipblasZsyr2k
  cublasZsyr2k_64: hipblasZsyr2k_64
  cublasZsyr2k_v2: hipblasZsyr2k
  cublasZsyr2k_v2_64: hipblasZsyr2k_64
  cublasZsyr_64: hipblasZsyr_64
  cublasZsyr_v2: hipblasZsyr
  cublasZsyr_v2_64: hipblasZsyr_64
  cublasZsyrk: hipblasZsyrk
  cublasZsyrk_64: hipblasZsyrk_64
  cublasZsyrk_v2: hipblasZsyrk
  cublasZsyrk_v2_64: hipblasZsyrk_64
  cublasZsyrkx: hipblasZsyrkx
  cublasZsyrkx_64: hipblasZsyrkx_64
  cublasZtbmv: hipblasZtbmv
  cublasZtbmv_64: hipblasZtbmv_64
  cublasZtbmv_v2: hipblasZtbmv
  cublasZtbmv_v2_64: hipblasZtbmv_64
  cublasZtbsv: hipblasZtbsv
  cublasZtbsv_64: hipblasZtbsv_64
  cublasZtbsv_v2: hipblasZtbsv
  cublasZtbsv_v2_64: hipblasZtbsv_64
  cublasZtpmv: hipblasZtpmv
  cublasZtpmv_64: hipblasZtpmv_64
  cublasZtpmv_v2: hipblasZtpmv
  cublasZtpmv_v2_64: hipblasZtpmv_64
  cublasZtpsv: hipblasZtpsv
  cublasZtpsv_64: hipblasZtpsv_64
  cublasZtpsv_v2: hipblasZtpsv
  cublasZtpsv_v2_64: hipblasZtpsv_64
  cublasZtrmm: hipblasZtrmm
  cublasZtrmm_64: hipblasZtrmm_64
  cublasZtrmm_v2: hipblasZtrmm
  cublasZtrmm_v2_64: hipblasZtrmm_64
  cublasZtrmv: hipblasZtrmv
  cublasZtrmv_64: hipblasZtrmv_64
  cublasZtrmv_v2: hipblasZtrmv
  cublasZtrmv_v2_64: hipblasZtrmv_64
  cublasZtrsm: hipblasZtrsm
  cublasZtrsm_64: hipblasZtrsm_64
  cublasZtrsm_v2: hipblasZtrsm
  cublasZtrsm_v2_64: hipblasZtrsm_64
  cublasZtrsmBatched: hipblasZtrsmBatched
  cublasZtrsmBatched_64: hipblasZtrsmBatched_64
  cublasZtrsv: hipblasZtrsv
  cublasZtrsv_64: hipblasZtrsv_64
  cublasZtrsv_v2: hipblasZtrsv
  cublasZtrsv_v2_64: hipblasZtrsv_64

types:
  cublasContext:
    hip: void
    differs: hipBLAS's handle is a void*, with no struct behind it.
  cublasAtomicsMode_t: hipblasAtomicsMode_t
  cublasComputeType_t:
    hip: hipblasComputeType_t
    renumbered: true
    members_match: CUBLAS_COMPUTE_
    argument_of:
      "cublasLtMatmul(AlgoGetIds|AlgoInit|DescCreate|DescInit)": 1
      "cublasGemmEx": 17
      "cublasGemmBatchedEx": 18
      "cublasGemmStridedBatchedEx": 21
  cublasDataType_t: hipDataType
  cublasDiagType_t:
    hip: hipblasDiagType_t
    renumbered: true
    members_match: CUBLAS_DIAG_
    argument_of:
      "cublas[SDCZH]?(?i:t[rbp][ms]v)": 3
      "cublas[SDCZH]?(?i:tr[ms]m)": 4
  cublasFillMode_t:
    hip: hipblasFillMode_t
    renumbered: true
    members_match: CUBLAS_FILL_MODE_
    argument_of:
      "cublas[SDCZH]?(?i:syr|her|spr|hpr|s[ybp]mv|h[ebp]mv|t[rbp][ms]v)": 1
      "cublas[SDCZH]?(?i:symm|hemm|tr[ms]m)": 2
      "cusolverDn[SDCZ]potr[fsi]": 1
      "cusolverDn[SDCZ](sy|he)ev[dj](?!x)": 2
      "cusolverDn[SDCZ]((sy|he)trd|(or|un)gtr|sytrf$)": 1
      "cusolverDn[SDCZ](or|un)mtr|cusolverDnXpotr": 2
      "cusolverDn[SDCZ](sy|he)(evdx|gv[dj](?!x))": 3
      "cusolverDn[SDCZ](sy|he)gvdx": 4
  cublasGemmAlgo_t:
    hip: hipblasGemmAlgo_t
    renumbered: true
    members_match: CUBLAS_GEMM_
    argument_of:
      "cublasGemmEx": 18
      "cublasGemmBatchedEx": 19
      "cublasGemmStridedBatchedEx": 22
  cublasHandle_t: hipblasHandle_t
  cublasMath_t:
    hip: hipblasMath_t
    renumbered: true
    members_match: CUBLAS_\w*MATH
    argument_of:
      "cublasSetMathMode": 1
  cublasOperation_t:
    hip: hipblasOperation_t
    renumbered: true
    members_match: CUBLAS_OP_
    argument_of:
      "cublas[SDCZH]?(?i:gemm(?!grouped)|geam)": [1, 2]
      "cublas[SDCZH]?(?i:gemv|gbmv|getrs|gels)": 1
      "cusolverDn[SDCZ]getrs": 1
      "cublas[SDCZH]?(?i:syr2?k|her2?k|t[rbp][ms]v)": 2
      "cublas[SDCZH]?(?i:tr[ms]m)": 3
      "cusolverDn[SDCZ](or|un)mqr|cusolverDnXgetrs": 2
      "cusolverDn[SDCZ](or|un)mtr": 3
  cublasPointerMode_t: hipblasPointerMode_t
  cublasSideMode_t:
    hip: hipblasSideMode_t
    renumbered: true
    members_match: CUBLAS_SIDE_
    argument_of:
      "cublas[SDCZH]?(?i:symm|hemm|tr[ms]m|dgmm)": 1
      "cusolverDn[SDCZ](or|un)(gbr|mqr|mtr)": 1
  cublasStatus_t:
    hip: hipblasStatus_t
    renumbered: true
    members_match: CUBLAS_STATUS_
    result_of: cublas(?!(Lt)?(GetStatus|GetCudartVersion)|LtGetVersion)
    argument_of:
      "cublas(Lt)?GetStatus": 0

constants:
  CUBLASWINAPI: /* calling convention */
  CUBLAS_API_H_: HIPBLAS_H
  CUBLAS_ATOMICS_ALLOWED: HIPBLAS_ATOMICS_ALLOWED
  CUBLAS_ATOMICS_NOT_ALLOWED: HIPBLAS_ATOMICS_NOT_ALLOWED
  CUBLAS_COMPUTE_16F: HIPBLAS_COMPUTE_16F
  CUBLAS_COMPUTE_16F_PEDANTIC: HIPBLAS_COMPUTE_16F
  CUBLAS_COMPUTE_32F: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_FAST_16BF: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_FAST_16F: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_FAST_TF32: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_PEDANTIC: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32I: HIPBLAS_COMPUTE_32I
  CUBLAS_COMPUTE_32I_PEDANTIC: HIPBLAS_COMPUTE_32I
  CUBLAS_COMPUTE_64F: HIPBLAS_COMPUTE_64F
  CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: HIPBLAS_COMPUTE_64F
  CUBLAS_COMPUTE_64F_PEDANTIC: HIPBLAS_COMPUTE_64F
  CUBLAS_DEFAULT_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_DIAG_NON_UNIT: HIPBLAS_DIAG_NON_UNIT
  CUBLAS_DIAG_UNIT: HIPBLAS_DIAG_UNIT
  CUBLAS_FILL_MODE_FULL: HIPBLAS_FILL_MODE_FULL
  CUBLAS_FILL_MODE_LOWER: HIPBLAS_FILL_MODE_LOWER
  CUBLAS_FILL_MODE_UPPER: HIPBLAS_FILL_MODE_UPPER
  CUBLAS_FP32_EMULATED_BF16X9_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_GEMM_ALGO0: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO0_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO1: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO10: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO10_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO11: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO11_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO12: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO12_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO13: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO13_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO14: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO14_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO15: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO15_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO16: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO17: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO18: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO19: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO1_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO2: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO20: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO21: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO22: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO23: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO2_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO3: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO3_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO4: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO4_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO5: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO5_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO6: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO6_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO7: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO7_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO8: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO8_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO9: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO9_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_AUTOTUNE: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DEFAULT: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DEFAULT_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DFALT: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DFALT_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: HIPBLAS_DEFAULT_MATH
  CUBLAS_OP_C: HIPBLAS_OP_C
  CUBLAS_OP_HERMITAN: HIPBLAS_OP_C
  CUBLAS_OP_N: HIPBLAS_OP_N
  CUBLAS_OP_T: HIPBLAS_OP_T
  CUBLAS_PEDANTIC_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_POINTER_MODE_DEVICE: HIPBLAS_POINTER_MODE_DEVICE
  CUBLAS_POINTER_MODE_HOST: HIPBLAS_POINTER_MODE_HOST
  CUBLAS_SIDE_LEFT: HIPBLAS_SIDE_LEFT
  CUBLAS_SIDE_RIGHT: HIPBLAS_SIDE_RIGHT
  CUBLAS_STATUS_ALLOC_FAILED: HIPBLAS_STATUS_ALLOC_FAILED
  CUBLAS_STATUS_ARCH_MISMATCH: HIPBLAS_STATUS_ARCH_MISMATCH
  CUBLAS_STATUS_EXECUTION_FAILED: HIPBLAS_STATUS_EXECUTION_FAILED
  CUBLAS_STATUS_INTERNAL_ERROR: HIPBLAS_STATUS_INTERNAL_ERROR
  CUBLAS_STATUS_INVALID_VALUE: HIPBLAS_STATUS_INVALID_VALUE
  CUBLAS_STATUS_LICENSE_ERROR: HIPBLAS_STATUS_UNKNOWN
  CUBLAS_STATUS_MAPPING_ERROR: HIPBLAS_STATUS_MAPPING_ERROR
  CUBLAS_STATUS_NOT_INITIALIZED: HIPBLAS_STATUS_NOT_INITIALIZED
  CUBLAS_STATUS_NOT_SUPPORTED: HIPBLAS_STATUS_NOT_SUPPORTED
  CUBLAS_STATUS_SUCCESS: HIPBLAS_STATUS_SUCCESS
  CUBLAS_TENSOR_OP_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_TF32_TENSOR_OP_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_V2_H_: HIPBLAS_H
  CUBLAS_VER_MAJOR:
    hip: 12
    value: 12
    defined: HIPBLAS_H
  CUBLAS_VER_MINOR:
    hip: 0
    value: 0
    defined: HIPBLAS_H
  CUBLAS_VER_PATCH:
    hip: 1
    value: 1
    defined: HIPBLAS_H
  CUBLAS_VERSION:
    hip: 120001
    value: 120001
    defined: HIPBLAS_H

unsupported_groups:
  - unsupported: This is the first cuBLAS API, with no handle and with other parameters under the same names.
    instead: Move the code to cublas_v2.h first.
    headers: [cublas.h]
  - unsupported: hipBLAS has nothing that corresponds to it.
    instead: Rewrite the code without it, or leave it out of the AMD build.
    functions: [cublasAsumEx, cublasAsumEx_64, cublasCgemm3mBatched_64, cublasCgemm3mEx, cublasCgemm3mEx_64,
      cublasCgemm3mStridedBatched_64, cublasCgemm3m_64, cublasCgemmEx, cublasCgemmEx_64, cublasCherk3mEx,
      cublasCherk3mEx_64, cublasCherkEx, cublasCherkEx_64, cublasCmatinvBatched, cublasCopyEx,
      cublasCopyEx_64, cublasCsyrk3mEx, cublasCsyrk3mEx_64, cublasCsyrkEx, cublasCsyrkEx_64, cublasCtpttr,
      cublasCtrttp, cublasDgemmGroupedBatched, cublasDgemmGroupedBatched_64, cublasDmatinvBatched,
      cublasDtpttr, cublasDtrttp, cublasGemmGroupedBatchedEx, cublasGemmGroupedBatchedEx_64,
      cublasGetCudartVersion, cublasGetEmulationSpecialValuesSupport, cublasGetEmulationStrategy,
      cublasGetFixedPointEmulationMantissaBitCountPointer, cublasGetFixedPointEmulationMantissaBitOffset,
      cublasGetFixedPointEmulationMantissaControl, cublasGetFixedPointEmulationMaxMantissaBitCount,
      cublasGetLoggerCallback, cublasGetMatrixAsync_64, cublasGetMatrix_64, cublasGetProperty,
      cublasGetSmCountTarget, cublasGetVectorAsync_64, cublasGetVector_64, cublasHSHgemvBatched,
      cublasHSHgemvBatched_64, cublasHSHgemvStridedBatched, cublasHSHgemvStridedBatched_64,
      cublasHSSgemvBatched, cublasHSSgemvBatched_64, cublasHSSgemvStridedBatched,
      cublasHSSgemvStridedBatched_64, cublasIamaxEx, cublasIamaxEx_64, cublasIaminEx, cublasIaminEx_64,
      cublasLoggerConfigure, cublasMigrateComputeType, cublasRotgEx, cublasRotmEx, cublasRotmEx_64,
      cublasRotmgEx, cublasSetEmulationSpecialValuesSupport, cublasSetEmulationStrategy,
      cublasSetFixedPointEmulationMantissaBitCountPointer, cublasSetFixedPointEmulationMantissaBitOffset,
      cublasSetFixedPointEmulationMantissaControl, cublasSetFixedPointEmulationMaxMantissaBitCount,
      cublasSetLoggerCallback, cublasSetMatrixAsync_64, cublasSetMatrix_64, cublasSetSmCountTarget,
      cublasSetVectorAsync_64, cublasSetVector_64, cublasSgemmEx_64, cublasSgemmGroupedBatched,
      cublasSgemmGroupedBatched_64, cublasSmatinvBatched, cublasStpttr, cublasStrttp, cublasSwapEx,
      cublasSwapEx_64, cublasTSSgemvBatched, cublasTSSgemvBatched_64, cublasTSSgemvStridedBatched,
      cublasTSSgemvStridedBatched_64, cublasTSTgemvBatched, cublasTSTgemvBatched_64,
      cublasTSTgemvStridedBatched, cublasTSTgemvStridedBatched_64, cublasUint8gemmBias, cublasXerbla,
      cublasZgemm3m_64, cublasZmatinvBatched, cublasZtpttr, cublasZtrttp]
    types: [cublasEmulationStrategy_t, cublasLogCallback]
    constants: [CUBLAS_DIRECT_BACKWARD, CUBLAS_DIRECT_FORWARD, CUBLAS_EMULATION_STRATEGY_DEFAULT,
      CUBLAS_EMULATION_STRATEGY_EAGER, CUBLAS_EMULATION_STRATEGY_PERFORMANT, CUBLAS_OP_CONJG,
      CUBLAS_STOREV_COLUMNWISE, CUBLAS_STOREV_ROWWISE, CUBLAS_VER_BUILD, cublasCrotg_64, cublasDrotg_64,
      cublasDrotmg_64, cublasSrotg_64, cublasSrotmg_64, cublasZrotg_64]
