#include "app.h"

#ifndef FACTOR
#error The build gives nvcc a FACTOR.
#endif

__global__ void scaleKernel(float* values) { values[threadIdx.x] *= FACTOR; }

cudaError_t scale(float* values, int count) {
    scaleKernel<<<1, count>>>(values);
    return cudaGetLastError();
}
