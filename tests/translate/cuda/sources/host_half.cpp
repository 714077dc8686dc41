// Half under a host compiler. It ends with 0 with NVIDIA's headers too.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

int main() {
    __half large = __float2half(2048), one = __float2half(1), counter = one;
    // Half has no 2049, so each sum is rounded back.
    if (__half2float(large + one + one) != 2048 || __half2float(large += one) != 2048) return 1;
    counter *= __hadd(one, one);
    if (__half2float(counter++) != 2 || __half2float(-counter) != -3) return 2;
    const __half nan = __ushort_as_half(0x7fff);
    if (__hne(nan, one) || !__hlt(one, large) || nan <= one) return 5;
    // Just above a tie, by less than a float can hold.
    if (__half_as_ushort(__double2half(1 + 0x1p-11 + 0x1p-40)) != 0x3c01) return 3;
    const __nv_bfloat16 wide = __float2bfloat16(256), step = __float2bfloat16(1);
    return __bfloat162float(wide + step + step) == 256 ? 0 : 4;
}
