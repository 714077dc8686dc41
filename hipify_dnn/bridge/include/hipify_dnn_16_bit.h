/* The functions of half and bfloat16 that HIP lacks, or computes otherwise than CUDA. It is included once for
 * each type, which the macros that it undefines at its end describe.
 * Header only; part of hipify-dnn, MIT licence. */

/* Conversions */

namespace hipify_dnn_cuda {

__host__ __device__ inline void narrow(float value, Rounding mode, HIPIFY_DNN_ONE& result) {
    result = HIPIFY_DNN_NEAREST(value);
    const float nearest = HIPIFY_DNN_WIDE(result);
    if (mode == Rounding::rn || nearest == value || value != value) return;
    const bool must_grow = mode == (value < 0 ? Rounding::rd : Rounding::ru);
    const bool has_grown = __builtin_fabsf(nearest) > __builtin_fabsf(value);
    unsigned short bits;
    __builtin_memcpy(&bits, &result, sizeof bits);
    bits = static_cast<unsigned short>(bits + must_grow - has_grown);
    __builtin_memcpy(static_cast<void*>(&result), &bits, sizeof bits);
}

}  // namespace hipify_dnn_cuda

#define HIPIFY_DNN_NARROWING(name, mode, Source, to_float)                                 \
    HIPIFY_DNN_ANYWHERE HIPIFY_DNN_ONE name(Source value) {                                \
        HIPIFY_DNN_ONE result;                                                             \
        hipify_dnn_cuda::narrow(to_float(value), hipify_dnn_cuda::Rounding::mode, result); \
        return result;                                                                     \
    }
#define HIPIFY_DNN_TO_INTEGER(name, mode, Integer)                                    \
    HIPIFY_DNN_ANYWHERE Integer name(HIPIFY_DNN_ONE value) {                          \
        return hipify_dnn_cuda::to_integer<Integer>(HIPIFY_DNN_WIDE(value),           \
                                                    hipify_dnn_cuda::Rounding::mode); \
    }
/* The extra step expands a name before a suffix is pasted to it. */
#define HIPIFY_DNN_ALL(define, name, ...) HIPIFY_DNN_EACH_ROUNDING(define, name, __VA_ARGS__)
#define HIPIFY_DNN_BOTH_WAYS(from, to, Integer)                                        \
    HIPIFY_DNN_ALL(HIPIFY_DNN_NARROWING, from, Integer, hipify_dnn_cuda::to_odd_float) \
    HIPIFY_DNN_ALL(HIPIFY_DNN_TO_INTEGER, to, Integer)

HIPIFY_DNN_BOTH_WAYS(HIPIFY_DNN_FROM(short), HIPIFY_DNN_TO(short), short)
HIPIFY_DNN_BOTH_WAYS(HIPIFY_DNN_FROM(ushort), HIPIFY_DNN_TO(ushort), unsigned short)
HIPIFY_DNN_BOTH_WAYS(HIPIFY_DNN_FROM(int), HIPIFY_DNN_TO(int), int)
HIPIFY_DNN_BOTH_WAYS(HIPIFY_DNN_FROM(uint), HIPIFY_DNN_TO(uint), unsigned)
HIPIFY_DNN_BOTH_WAYS(HIPIFY_DNN_FROM(ll), HIPIFY_DNN_TO(ll), long long)
HIPIFY_DNN_BOTH_WAYS(HIPIFY_DNN_FROM(ull), HIPIFY_DNN_TO(ull), unsigned long long)
HIPIFY_DNN_ALL(HIPIFY_DNN_NARROWING, HIPIFY_DNN_FROM(float), float, )
HIPIFY_DNN_NARROWING(HIPIFY_DNN_FROM(double), rn, double, hipify_dnn_cuda::to_odd_float)
HIPIFY_DNN_TO_INTEGER(HIPIFY_DNN_TO(char_rz), rz, signed char)
HIPIFY_DNN_TO_INTEGER(HIPIFY_DNN_TO(uchar_rz), rz, unsigned char)

/* Comparisons. Those that end in u are true for a NaN, and the others false. */

#define HIPIFY_DNN_COMPARISON(name, test)                                                          \
    HIPIFY_DNN_ANYWHERE bool __h##name(HIPIFY_DNN_ONE left, HIPIFY_DNN_ONE right) {                \
        const float a = HIPIFY_DNN_WIDE(left), b = HIPIFY_DNN_WIDE(right);                         \
        return test;                                                                               \
    }                                                                                              \
    HIPIFY_DNN_ANYWHERE HIPIFY_DNN_TWO __h##name##2(HIPIFY_DNN_TWO a, HIPIFY_DNN_TWO b) {          \
        return {HIPIFY_DNN_NEAREST(__h##name(a.x, b.x)), HIPIFY_DNN_NEAREST(__h##name(a.y, b.y))}; \
    }                                                                                              \
    HIPIFY_DNN_ANYWHERE unsigned __h##name##2_mask(HIPIFY_DNN_TWO a, HIPIFY_DNN_TWO b) {           \
        return (__h##name(a.x, b.x) ? 0xffffu : 0) | (__h##name(a.y, b.y) ? 0xffff0000u : 0);      \
    }                                                                                              \
    HIPIFY_DNN_ANYWHERE bool __hb##name##2(HIPIFY_DNN_TWO a, HIPIFY_DNN_TWO b) {                   \
        return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                         \
    }
HIPIFY_DNN_COMPARISON(eq, a == b)
HIPIFY_DNN_COMPARISON(ne, __builtin_islessgreater(a, b))
HIPIFY_DNN_COMPARISON(lt, a < b)
HIPIFY_DNN_COMPARISON(le, a <= b)
HIPIFY_DNN_COMPARISON(gt, a > b)
HIPIFY_DNN_COMPARISON(ge, a >= b)
HIPIFY_DNN_COMPARISON(equ, !__builtin_islessgreater(a, b))
HIPIFY_DNN_COMPARISON(neu, a != b)
HIPIFY_DNN_COMPARISON(ltu, !(a >= b))
HIPIFY_DNN_COMPARISON(leu, !(a > b))
HIPIFY_DNN_COMPARISON(gtu, !(a <= b))
HIPIFY_DNN_COMPARISON(geu, !(a < b))

HIPIFY_DNN_ANYWHERE int __hisinf(HIPIFY_DNN_ONE a) {
    const float wide = HIPIFY_DNN_WIDE(a);
    return __builtin_isinf(wide) ? (wide < 0 ? -1 : 1) : 0;
}

HIPIFY_DNN_ANYWHERE HIPIFY_DNN_TWO __hisnan2(HIPIFY_DNN_TWO a) { return __hneu2(a, a); }

#define HIPIFY_DNN_OPERATOR(sign, Type, compare) \
    HIPIFY_DNN_ANYWHERE bool operator sign(const Type& a, const Type& b) { return compare(a, b); }
#if HIPIFY_DNN_HAS_OPERATORS
HIPIFY_DNN_OPERATOR(!=, HIPIFY_DNN_ONE, __hneu)
HIPIFY_DNN_OPERATOR(<=, HIPIFY_DNN_ONE, __hle)
HIPIFY_DNN_OPERATOR(>=, HIPIFY_DNN_ONE, __hge)
HIPIFY_DNN_OPERATOR(!=, HIPIFY_DNN_TWO, __hbneu2)
HIPIFY_DNN_OPERATOR(<, HIPIFY_DNN_TWO, __hblt2)
HIPIFY_DNN_OPERATOR(<=, HIPIFY_DNN_TWO, __hble2)
HIPIFY_DNN_OPERATOR(>, HIPIFY_DNN_TWO, __hbgt2)
HIPIFY_DNN_OPERATOR(>=, HIPIFY_DNN_TWO, __hbge2)
#endif

/* Arithmetic */

#define HIPIFY_DNN_BINARY(name, suffix, value)                                                            \
    HIPIFY_DNN_ANYWHERE HIPIFY_DNN_ONE name##suffix(HIPIFY_DNN_ONE a, HIPIFY_DNN_ONE b) { return value; } \
    HIPIFY_DNN_ANYWHERE HIPIFY_DNN_TWO name##2##suffix(HIPIFY_DNN_TWO a, HIPIFY_DNN_TWO b) {              \
        return {name##suffix(a.x, b.x), name##suffix(a.y, b.y)};                                          \
    }
#define HIPIFY_DNN_FMA(suffix, value)                                                       \
    HIPIFY_DNN_ON_DEVICE HIPIFY_DNN_ONE __hfma##suffix(HIPIFY_DNN_ONE a, HIPIFY_DNN_ONE b,  \
                                                       HIPIFY_DNN_ONE c) {                  \
        return value;                                                                       \
    }                                                                                       \
    HIPIFY_DNN_ON_DEVICE HIPIFY_DNN_TWO __hfma2##suffix(HIPIFY_DNN_TWO a, HIPIFY_DNN_TWO b, \
                                                        HIPIFY_DNN_TWO c) {                 \
        return {__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)};              \
    }

namespace hipify_dnn_cuda {

/* A NaN gives 0. */
__host__ __device__ inline HIPIFY_DNN_ONE saturated(HIPIFY_DNN_ONE value) {
    const float wide = HIPIFY_DNN_WIDE(value);
    return HIPIFY_DNN_NEAREST(wide > 0 ? (wide < 1 ? wide : 1) : 0);
}

/* -0 is below +0. */
__host__ __device__ inline bool is_below(HIPIFY_DNN_ONE a, HIPIFY_DNN_ONE b) {
    return __hlt(a, b) || (__heq(a, b) && __builtin_signbit(HIPIFY_DNN_WIDE(a)));
}

}  // namespace hipify_dnn_cuda

/* A float has more than twice the bits, so rounding to it first does not change these results. */
#define HIPIFY_DNN_ARITHMETIC(name, sign)                                                          \
    HIPIFY_DNN_BINARY(name, _rn,                                                                   \
                      HIPIFY_DNN_NEAREST(hipify_dnn_cuda::unfused(hipify_dnn_cuda::unfused(        \
                          HIPIFY_DNN_WIDE(a)) sign hipify_dnn_cuda::unfused(HIPIFY_DNN_WIDE(b))))) \
    HIPIFY_DNN_BINARY(name, _sat, hipify_dnn_cuda::saturated(name(a, b)))
HIPIFY_DNN_ARITHMETIC(__hadd, +)
HIPIFY_DNN_ARITHMETIC(__hsub, -)
HIPIFY_DNN_ARITHMETIC(__hmul, *)
HIPIFY_DNN_BINARY(__hmax, , __hisnan(a) || hipify_dnn_cuda::is_below(a, b) ? b : a)
HIPIFY_DNN_BINARY(__hmin, , __hisnan(a) || hipify_dnn_cuda::is_below(b, a) ? b : a)
HIPIFY_DNN_BINARY(__hmax, _nan, __hisnan(b) || hipify_dnn_cuda::is_below(a, b) ? b : a)
HIPIFY_DNN_BINARY(__hmin, _nan, __hisnan(b) || hipify_dnn_cuda::is_below(b, a) ? b : a)
HIPIFY_DNN_FMA(_sat, hipify_dnn_cuda::saturated(__hfma(a, b, c)))
HIPIFY_DNN_FMA(_relu, __hmax_nan(__hfma(a, b, c), HIPIFY_DNN_NEAREST(0)))

#undef HIPIFY_DNN_NARROWING
#undef HIPIFY_DNN_TO_INTEGER
#undef HIPIFY_DNN_ALL
#undef HIPIFY_DNN_BOTH_WAYS
#undef HIPIFY_DNN_COMPARISON
#undef HIPIFY_DNN_OPERATOR
#undef HIPIFY_DNN_BINARY
#undef HIPIFY_DNN_FMA
#undef HIPIFY_DNN_ARITHMETIC

#undef HIPIFY_DNN_ONE
#undef HIPIFY_DNN_TWO
#undef HIPIFY_DNN_FROM
#undef HIPIFY_DNN_TO
#undef HIPIFY_DNN_NEAREST
#undef HIPIFY_DNN_WIDE
#undef HIPIFY_DNN_HAS_OPERATORS
