// What half and bfloat16 have in common. Each includes this, with the macros that it undefines at its end.

#define CPU_DEVICE_ARITHMETIC(sign, name, pairName)                                                 \
    inline CPU_ONE name(CPU_ONE a, CPU_ONE b) { return CPU_NEAREST(CPU_WIDE(a) sign CPU_WIDE(b)); } \
    inline CPU_TWO pairName(CPU_TWO a, CPU_TWO b) { return {name(a.x, b.x), name(a.y, b.y)}; }      \
    CPU_DEVICE_OPERATORS(                                                                           \
        inline CPU_ONE operator sign(const CPU_ONE& a, const CPU_ONE& b) {                          \
            return name(a, b);                                                                      \
        } inline CPU_TWO operator sign(const CPU_TWO& a, const CPU_TWO& b) {                        \
            return pairName(a, b);                                                                  \
        } inline CPU_ONE& operator sign##=(CPU_ONE& a, const CPU_ONE& b) {                          \
            return a = name(a, b);                                                                  \
        } inline CPU_TWO& operator sign##=(CPU_TWO& a, const CPU_TWO& b) { return a = pairName(a, b); })
CPU_DEVICE_ARITHMETIC(+, __hadd, __hadd2)
CPU_DEVICE_ARITHMETIC(-, __hsub, __hsub2)
CPU_DEVICE_ARITHMETIC(*, __hmul, __hmul2)
CPU_DEVICE_ARITHMETIC(/, __hdiv, __h2div)
#undef CPU_DEVICE_ARITHMETIC

#define CPU_DEVICE_COMPARISON(sign, name)                                                                  \
    inline bool __h##name(CPU_ONE a, CPU_ONE b) { return CPU_WIDE(a) sign CPU_WIDE(b); }                   \
    inline bool __hb##name##2(CPU_TWO a, CPU_TWO b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
    inline CPU_TWO __h##name##2(CPU_TWO a, CPU_TWO b) {                                                    \
        return {CPU_NEAREST(__h##name(a.x, b.x)), CPU_NEAREST(__h##name(a.y, b.y))};                       \
    }                                                                                                      \
    CPU_DEVICE_OPERATORS(                                                                                  \
        inline bool operator sign(const CPU_ONE& a, const CPU_ONE& b) {                                    \
            return __h##name(a, b);                                                                        \
        } inline bool operator sign(const CPU_TWO& a, const CPU_TWO& b) { return __hb##name##2(a, b); })
CPU_DEVICE_COMPARISON(==, eq)
CPU_DEVICE_COMPARISON(!=, ne)
CPU_DEVICE_COMPARISON(<, lt)
CPU_DEVICE_COMPARISON(<=, le)
CPU_DEVICE_COMPARISON(>, gt)
CPU_DEVICE_COMPARISON(>=, ge)
#undef CPU_DEVICE_COMPARISON

#define CPU_DEVICE_FUNCTION(name, pairName, value) \
    inline CPU_ONE name(CPU_ONE narrow) {          \
        const float x = CPU_WIDE(narrow);          \
        return CPU_NEAREST(value);                 \
    }                                              \
    inline CPU_TWO pairName(CPU_TWO a) { return {name(a.x), name(a.y)}; }
CPU_DEVICE_FUNCTION(__hneg, __hneg2, -x)
CPU_DEVICE_FUNCTION(__habs, __habs2, fabsf(x))
CPU_DEVICE_FUNCTION(hceil, h2ceil, ceilf(x))
CPU_DEVICE_FUNCTION(hcos, h2cos, cosf(x))
CPU_DEVICE_FUNCTION(hexp, h2exp, expf(x))
CPU_DEVICE_FUNCTION(hexp2, h2exp2, exp2f(x))
CPU_DEVICE_FUNCTION(hexp10, h2exp10, exp10f(x))
CPU_DEVICE_FUNCTION(hfloor, h2floor, floorf(x))
CPU_DEVICE_FUNCTION(hlog, h2log, logf(x))
CPU_DEVICE_FUNCTION(hlog2, h2log2, log2f(x))
CPU_DEVICE_FUNCTION(hlog10, h2log10, log10f(x))
CPU_DEVICE_FUNCTION(hrcp, h2rcp, 1 / x)
CPU_DEVICE_FUNCTION(hrint, h2rint, rintf(x))
CPU_DEVICE_FUNCTION(hrsqrt, h2rsqrt, 1 / sqrtf(x))
CPU_DEVICE_FUNCTION(hsin, h2sin, sinf(x))
CPU_DEVICE_FUNCTION(hsqrt, h2sqrt, sqrtf(x))
CPU_DEVICE_FUNCTION(htrunc, h2trunc, truncf(x))
#undef CPU_DEVICE_FUNCTION

CPU_DEVICE_OPERATORS(
    inline CPU_ONE operator-(const CPU_ONE& a) {
        return __hneg(a);
    } inline CPU_TWO operator-(const CPU_TWO& a) {
        return __hneg2(a);
    } inline CPU_ONE operator+(const CPU_ONE& a) { return a; } inline CPU_ONE& operator++(CPU_ONE& a) {
        return a += CPU_NEAREST(1);
    } inline CPU_ONE& operator--(CPU_ONE& a) {
        return a -= CPU_NEAREST(1);
    } inline CPU_ONE operator++(CPU_ONE& a, int) {
        return std::exchange(a, a + CPU_NEAREST(1));
    } inline CPU_ONE operator--(CPU_ONE& a, int) { return std::exchange(a, a - CPU_NEAREST(1)); })

inline bool __hisnan(CPU_ONE a) { return std::isnan(CPU_WIDE(a)); }
inline CPU_ONE __hmax(CPU_ONE a, CPU_ONE b) { return CPU_NEAREST(fmaxf(CPU_WIDE(a), CPU_WIDE(b))); }
inline CPU_ONE __hmin(CPU_ONE a, CPU_ONE b) { return CPU_NEAREST(fminf(CPU_WIDE(a), CPU_WIDE(b))); }
inline CPU_ONE __hfma(CPU_ONE a, CPU_ONE b, CPU_ONE c) {
    return CPU_NEAREST(fmaf(CPU_WIDE(a), CPU_WIDE(b), CPU_WIDE(c)));
}
inline CPU_TWO __hfma2(CPU_TWO a, CPU_TWO b, CPU_TWO c) {
    return {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)};
}

inline float __low2float(CPU_TWO pair) { return CPU_WIDE(pair.x); }
inline float __high2float(CPU_TWO pair) { return CPU_WIDE(pair.y); }
inline CPU_TWO __lowhigh2highlow(CPU_TWO pair) { return {pair.y, pair.x}; }

inline CPU_ONE __ldg(const CPU_ONE* source) { return *source; }
inline CPU_TWO __ldg(const CPU_TWO* source) { return *source; }
inline CPU_ONE atomicAdd(CPU_ONE* target, CPU_ONE value) {
    return std::exchange(*target, __hadd(*target, value));
}
inline CPU_TWO atomicAdd(CPU_TWO* target, CPU_TWO value) {
    return std::exchange(*target, __hadd2(*target, value));
}

#undef CPU_DEVICE_OPERATORS
#undef CPU_ONE
#undef CPU_TWO
#undef CPU_WIDE
#undef CPU_NEAREST
