// The part of rocBLAS's C interface that products use. MIOpen has no public GEMM, but it loads rocBLAS, so
// the functions are looked up in the running program, which then needs neither their header nor -lrocblas.
#pragma once

#include <dlfcn.h>
#include <hip/hip_runtime_api.h>

#include <cstdint>

// Before glibc 2.34 it takes -ldl, which a build may lack.
#pragma weak dlsym

namespace hipify_dnn::rocblas {

using Handle = struct OpaqueHandle*;

enum Status : int { kSuccess = 0, kMemoryError = 5 };
enum Operation : int { kAsItIs = 111, kTranspose = 112 };
enum Type : int { kHalf = 150, kFloat = 151, kBFloat16 = 168 };
enum AtomicsMode : int { kNoAtomics = 0 };

template <class... Parameters>
struct Function {
    explicit Function(const char* name)
        : address(dlsym ? reinterpret_cast<decltype(address)>(dlsym(RTLD_DEFAULT, name)) : nullptr) {}

    explicit operator bool() const { return address; }
    Status operator()(Parameters... arguments) const { return address(arguments...); }

    Status (*address)(Parameters...);
};

// clang-format off
struct Library {
    Function<Handle*> createHandle{"rocblas_create_handle"};
    Function<Handle> destroyHandle{"rocblas_destroy_handle"};
    Function<Handle, hipStream_t> setStream{"rocblas_set_stream"};
    Function<Handle, void*, size_t> setWorkspace{"rocblas_set_workspace"};
    Function<Handle, AtomicsMode> setAtomicsMode{"rocblas_set_atomics_mode"};
    Function<Handle, Operation, Operation, int, int, int,
             const void*, const void*, Type, int, int64_t, const void*, Type, int, int64_t,  // alpha, a, b
             const void*, const void*, Type, int, int64_t, void*, Type, int, int64_t,        // beta, c, d
             int, Type, int, int32_t, uint32_t>  // batch size, compute type, algorithm, solution, flags
        gemm{"rocblas_gemm_strided_batched_ex"};
    Function<Handle, Operation, Operation, int, int, int,
             const void*, const void*, Type, int, const void*, Type, int,  // alpha, addresses of a and b
             const void*, const void*, Type, int, void*, Type, int,        // beta, addresses of c and d
             int, Type, int, int32_t, uint32_t>
        gemmByAddresses{"rocblas_gemm_batched_ex"};
    Function<Handle, Operation, Operation, int, int, int,
             const double*, const void*, int, int64_t, const void*, int, int64_t,  // alpha, a, b
             const double*, void*, int, int64_t, int>                              // beta, c, batch size
        dgemm{"rocblas_dgemm_strided_batched"};
};
// clang-format on

inline const Library& library() {
    static const Library instance;
    return instance;
}

}  // namespace hipify_dnn::rocblas
