#include <vector>

#define MAKE(type) make_##type

float4 largest(float a, float b, int warpSize) {
    volatile float* shared = &a;
    shared[0] += shared[0 + 1];
    return float4{max(a, b)};
}
