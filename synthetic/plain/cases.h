/* Programs for --plain, valid in C and C++. Each case runs alone if it is named on the command line.
 * A comment with a PLN code stands above each line that must get that error, and no other line may get one.
 * After "maybe" come the errors of a call that is right, which the source does not show.
 */
#ifndef CASES_H
#define CASES_H

#include <cuda_runtime_api.h>
#include <cudnn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) report((int)(call), __LINE__)
#define RUN(name) run(#name, name, argc > 1 ? argv[1] : NULL)

static const char* runningCase;
static cudnnHandle_t handle;

static inline void report(int status, int line) {
    if (status != 0) printf("FAILED: line %d, status %d\n", line, status);
}

static inline void run(const char* name, void (*body)(void), const char* wanted) {
    if (wanted && strcmp(wanted, name) != 0) return;
    runningCase = name;
    CHECK(cudnnCreate(&handle));
    body();
    CHECK(cudnnDestroy(handle));
}

/* Device memory lives until the program ends. */
static inline void* reserve(size_t bytes) {
    void* memory = NULL;
    CHECK(cudaMalloc(&memory, bytes + 4));
    return memory;
}

static inline float* upload(const float* values, int count) {
    float* memory = (float*)reserve(count * sizeof(float));
    CHECK(cudaMemcpy(memory, values, count * sizeof(float), cudaMemcpyHostToDevice));
    return memory;
}

/* Between -1 and 1, and the same with every standard library. */
static inline float* noise(int count, unsigned seed) {
    float* values = (float*)malloc(count * sizeof(float));
    for (int i = 0; i < count; ++i) {
        seed = seed * 1664525u + 1013904223u;
        values[i] = (seed >> 8) / 8388608.0f - 1;
    }
    float* memory = upload(values, count);
    free(values);
    return memory;
}

static inline void download(float* values, const void* memory, int count) {
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaMemcpy(values, memory, count * sizeof(float), cudaMemcpyDeviceToHost));
}

/* Prints at most 128 values. */
static inline void show(const char* label, const void* memory, int count) {
    float values[128];
    download(values, memory, count);
    printf("%s %s: float", runningCase, label);
    for (int i = 0; i < count; ++i) printf(" %.6g", values[i]);
    printf("\n");
}

static inline void showNumber(const char* label, int number) {
    printf("%s %s: exact %d\n", runningCase, label, number);
}

/* Descriptors that cases share, by slot. They too live until the program ends. */
static cudnnTensorDescriptor_t tensors[64];
static int tensorCount;

static inline cudnnTensorDescriptor_t newTensor(void) {
    CHECK(cudnnCreateTensorDescriptor(&tensors[tensorCount]));
    return tensors[tensorCount++];
}

static inline cudnnTensorDescriptor_t nchw(int n, int c, int h, int w) {
    cudnnTensorDescriptor_t desc = newTensor();
    CHECK(cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, h, w));
    return desc;
}

#endif
