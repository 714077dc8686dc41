// The 16-bit types. Their arithmetic goes through float.

#ifdef __cplusplus
#define HIPIFY_DNN_SCALAR(name)      \
    struct name {                    \
        name() = default;            \
        name(double);                \
        name(name##_raw);            \
        operator float() const;      \
        operator name##_raw() const; \
        name& operator+=(name);      \
        name& operator-=(name);      \
        name& operator*=(name);      \
        name& operator/=(name);      \
        unsigned short bits;         \
    }
#else
#define HIPIFY_DNN_SCALAR(name) HIPIFY_DNN_STRUCT(name, unsigned short bits;)
#endif

HIPIFY_DNN_STRUCT(__half_raw, unsigned short x;);
HIPIFY_DNN_STRUCT(__nv_bfloat16_raw, unsigned short x;);
HIPIFY_DNN_SCALAR(__half);
HIPIFY_DNN_SCALAR(__nv_bfloat16);
HIPIFY_DNN_STRUCT(__half2, __half x, y;);
HIPIFY_DNN_STRUCT(__nv_bfloat162, __nv_bfloat16 x, y;);

// C programs are free to use the short names for themselves.
#ifdef __cplusplus
typedef __half half, __nv_half;
typedef __half2 half2, __nv_half2;
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif

__half __float2half(float), __float2half_rn(float), __float2half_rz(float), __double2half(double);
__half __int2half_rn(int), __ushort_as_half(unsigned short);
__half2 __float2half2_rn(float), __floats2half2_rn(float, float), __float22half2_rn(float2);
__half2 __halves2half2(__half, __half), make_half2(__half, __half);
__nv_bfloat16 __float2bfloat16(float), __float2bfloat16_rn(float), __double2bfloat16(double);
__nv_bfloat162 __float2bfloat162_rn(float), __floats2bfloat162_rn(float, float);
float __half2float(__half), __low2float(__half2), __high2float(__half2), __bfloat162float(__nv_bfloat16);
float2 __half22float2(__half2), __bfloat1622float2(__nv_bfloat162);
unsigned short __half_as_ushort(__half);
