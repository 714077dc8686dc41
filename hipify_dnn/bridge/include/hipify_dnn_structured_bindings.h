/* Lets `auto [x, y] = v` take HIP's vector classes apart, as it does CUDA's structs.
 * Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_STRUCTURED_BINDINGS_H
#define HIPIFY_DNN_STRUCTURED_BINDINGS_H
#if defined(__cplusplus) && __cplusplus >= 201703L && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))
extern "C++" {

#include <hip/hip_runtime.h>

#include <cstddef>
#include <utility>

template <class T, unsigned length>
struct std::tuple_size<HIP_vector_type<T, length>> : std::integral_constant<std::size_t, length> {};

template <std::size_t index, class T, unsigned length>
struct std::tuple_element<index, HIP_vector_type<T, length>> {
    using type = T;
};

template <std::size_t index, class T, unsigned length>
__host__ __device__ T& get(HIP_vector_type<T, length>& vector) {
    return reinterpret_cast<T*>(&vector)[index];
}

template <std::size_t index, class T, unsigned length>
__host__ __device__ const T& get(const HIP_vector_type<T, length>& vector) {
    return reinterpret_cast<const T*>(&vector)[index];
}

template <std::size_t index, class T, unsigned length>
__host__ __device__ T&& get(HIP_vector_type<T, length>&& vector) {
    return static_cast<T&&>(get<index>(vector));
}

template <std::size_t index, class T, unsigned length>
__host__ __device__ const T&& get(const HIP_vector_type<T, length>&& vector) {
    return static_cast<const T&&>(get<index>(vector));
}

} /* extern "C++" */
#endif
#endif
