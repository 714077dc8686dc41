// What nvcc declares unasked, as far as host code needs it to parse.
#pragma once

#include <cuda_runtime.h>

#if __has_include(<math.h>)
#include <math.h>
#include <stdlib.h>
#include <string.h>
#endif

extern const dim3 threadIdx, blockIdx, blockDim, gridDim;
extern const int warpSize;

// clang looks for one of these at each launch, by the CUDA version that it finds.
int cudaConfigureCall(...);
int __cudaPushCallConfiguration(...);
