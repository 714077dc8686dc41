// The driver's side of the cases' memory.
#pragma once

#include <cuda_runtime.h>

#include <stdexcept>

#include "bench.h"

inline void check(cudaError_t error) {
    if (error != cudaSuccess) throw std::runtime_error(cudaGetErrorString(error));
}

struct Buffer {
    void* data;
    size_t count;
    Type type;
};

// A case that has run once.
struct Prepared {
    Run run;
    std::vector<Buffer> outputs;
};

Prepared runOnce(const Case& measured, Sizes sizes);
void freeCaseMemory();

// The largest |found - wanted| / |wanted| of any output, in the Euclidean norm. NaN wins.
double distance(const Prepared& found, const Prepared& wanted, bool normsOnly);

// Empties the cache of the case's data, and keeps the device busy while the host makes the next call.
void flushCache();
