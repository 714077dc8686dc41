#pragma once

#include <cuda_runtime.h>

cudaError_t scale(float* values, int count);
