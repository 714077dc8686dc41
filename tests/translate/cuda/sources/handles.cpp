// Every handle has a type of its own, and the libraries' functions take that type.
#include <cublas_v2.h>
#include <cusolverDn.h>
#include <cusparse.h>

template <class Handle>
struct Owner;

#define OWNER(Handle, create, destroy)                  \
    template <>                                         \
    struct Owner<Handle> {                              \
        static void make(Handle* it) { create(it); }    \
        static void release(Handle it) { destroy(it); } \
    };
OWNER(cublasHandle_t, cublasCreate, cublasDestroy)
OWNER(cusolverDnHandle_t, cusolverDnCreate, cusolverDnDestroy)
OWNER(syevjInfo_t, cusolverDnCreateSyevjInfo, cusolverDnDestroySyevjInfo)
OWNER(cusparseHandle_t, cusparseCreate, cusparseDestroy)
OWNER(cusparseMatDescr_t, cusparseCreateMatDescr, cusparseDestroyMatDescr)

void release(cusparseSpMatDescr_t it) { cusparseDestroySpMat(it); }
void release(cusparseDnMatDescr_t it) { cusparseDestroyDnMat(it); }
void release(cusparseDnVecDescr_t it) { cusparseDestroyDnVec(it); }
void release(struct cusparseContext* it) { Owner<cusparseHandle_t>::release(it); }
