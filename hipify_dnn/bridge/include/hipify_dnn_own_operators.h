/* Makes a project's own operators for vectors and complex numbers the ones that are called, where it keeps
 * HIP's vector classes. Header only; part of hipify-dnn, MIT licence. */
#ifndef HIPIFY_DNN_OWN_OPERATORS_H
#define HIPIFY_DNN_OWN_OPERATORS_H
#if defined(__cplusplus) && (defined(__HIP__) || defined(__HIP_PLATFORM_AMD__))

#pragma GCC system_header
extern "C++" {

/* HIP's * and / are friends, with which another would be ambiguous. As templates they yield to it. This works
 * only before HIP's other headers, and what its header includes must not meet the macro. */
#include <hip/amd_detail/host_defines.h>
#include <hip/hip_common.h>

#include <array>
#include <iosfwd>
#include <type_traits>
#include <utility>

#define friend         \
    template <int = 0> \
    friend
#include <hip/hip_vector_types.h>
#undef friend

namespace hipify_dnn_cuda {

template <class Given, class Taken>
using IfOtherNumber =
    typename std::enable_if<std::is_arithmetic<Given>::value && std::is_arithmetic<Taken>::value &&
                                !std::is_same<Given, Taken>::value,
                            int>::type;

}  // namespace hipify_dnn_cuda

} /* extern "C++" */

/* Follows an operator for a vector and a number. HIP's takes any type of number unconverted, so it would be
 * chosen for `z + 1`, and would add to both parts. These are more specialised than HIP's. */
#define HIPIFY_DNN_FOR_ANY_NUMBER(op, Left, Right)                               \
    template <class Number, ::hipify_dnn_cuda::IfOtherNumber<Number, Right> = 0> \
    __host__ __device__ constexpr auto operator op(const Left& a, Number b)      \
        ->decltype(a op std::declval<Right>()) {                                 \
        return a op static_cast<Right>(b);                                       \
    }                                                                            \
    template <class Number, ::hipify_dnn_cuda::IfOtherNumber<Number, Left> = 0>  \
    __host__ __device__ constexpr auto operator op(Number a, const Right& b)     \
        ->decltype(std::declval<Left>() op b) {                                  \
        return static_cast<Left>(a) op b;                                        \
    }

#else
#define HIPIFY_DNN_FOR_ANY_NUMBER(op, Left, Right)
#endif
#endif
