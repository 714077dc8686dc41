/* CUDA's device functions that HIP lacks, or has for fewer types. Header only; part of hipify-dnn, MIT
 * licence. All are templates, so a program's own overload wins, and so does one that a later ROCm adds. */
#ifndef HIPIFY_DNN_INTRINSICS_H
#define HIPIFY_DNN_INTRINSICS_H
#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
extern "C++" {

#include <hip/hip_runtime.h>

#include <cstdint>
#include <type_traits>

/* HIP defines this macro only where it declares its device functions, so not for a host compiler. */
#ifdef HIP_DYNAMIC_SHARED

namespace hipify_dnn_cuda {

/* T, as a parameter that takes no part in deduction. */
template <class T>
using Converted = typename std::remove_cv<T>::type;

/* T, if it may be half, bfloat16 or a pair of them. Naming those would force their headers on a program. */
template <class T>
using SmallFloat = typename std::enable_if<std::is_class<T>::value && sizeof(T) <= 4, T>::type;

/* Replaces a value of two or four bytes through the aligned word that holds it. Returns the old value. */
template <class T, class Update>
__device__ inline T update_atomically(T* address, Update update) {
    const unsigned offset = reinterpret_cast<std::uintptr_t>(address) % sizeof(unsigned);
    unsigned* const word = reinterpret_cast<unsigned*>(reinterpret_cast<char*>(address) - offset);
    for (unsigned seen = *static_cast<volatile unsigned*>(word);;) {
        T old;
        __builtin_memcpy(static_cast<void*>(&old), reinterpret_cast<char*>(&seen) + offset, sizeof(T));
        const T updated = update(old);
        unsigned wanted = seen;
        __builtin_memcpy(reinterpret_cast<char*>(&wanted) + offset, &updated, sizeof(T));
        const unsigned found = atomicCAS(word, seen, wanted);
        if (found == seen) return old;
        seen = found;
    }
}

}  // namespace hipify_dnn_cuda

/* A cache hint does not change what is read or written. */
template <class T>
__device__ inline T hipifyDnnLoad(const T* address) {
    return *address;
}

template <class T>
__device__ inline void hipifyDnnStore(T* address, hipify_dnn_cuda::Converted<T> value) {
    *address = value;
}

#ifdef __HIP__
template <class T>
__device__ inline hipify_dnn_cuda::SmallFloat<T> atomicAdd(T* address, hipify_dnn_cuda::Converted<T> value) {
    return hipify_dnn_cuda::update_atomically(address, [=](T old) -> T { return old + value; });
}

template <class = void>
__device__ inline unsigned short atomicCAS(unsigned short* address, unsigned short expected,
                                           unsigned short value) {
    return hipify_dnn_cuda::update_atomically(
        address, [=](unsigned short old) { return old == expected ? value : old; });
}

template <class T>
__device__ inline hipify_dnn_cuda::SmallFloat<T> __ldg(const T* address) {
    return *address;
}
#endif /* __HIP__ */

#endif /* HIP_DYNAMIC_SHARED */
} /* extern "C++" */
#endif /* C++ in a ROCm build */
#endif
