#include "case_memory.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cmath>
#include <cstdint>

namespace {

constexpr int kBlocks = 2048, kThreads = 256;
constexpr size_t kFlushBytes = 512 << 20;

std::vector<void*> allocations;
std::vector<Buffer> inputs, outputs;
size_t inputsTaken;
int preparations;

__device__ double load(Buffer buffer, size_t i) {
    if (buffer.type == kHalf) return float(static_cast<__half*>(buffer.data)[i]);
    if (buffer.type == kBFloat16) return float(static_cast<__nv_bfloat16*>(buffer.data)[i]);
    return buffer.type == kFloat ? static_cast<float*>(buffer.data)[i] : static_cast<double*>(buffer.data)[i];
}

__global__ void fill(Buffer buffer, uint64_t seed, float low, float high) {
    for (size_t i = blockIdx.x * kThreads + threadIdx.x; i < buffer.count; i += kBlocks * kThreads) {
        uint64_t bits = seed << 40 | i;
        for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 29) * 0xd1342543de82ef95 + 1;
        const double value = low + (high - low) * (bits >> 11) * 0x1p-53;
        if (buffer.type == kHalf) static_cast<__half*>(buffer.data)[i] = float(value);
        if (buffer.type == kBFloat16) static_cast<__nv_bfloat16*>(buffer.data)[i] = float(value);
        if (buffer.type == kFloat) static_cast<float*>(buffer.data)[i] = float(value);
        if (buffer.type == kDouble) static_cast<double*>(buffer.data)[i] = value;
    }
}

struct Squares {
    double difference, found, wanted;
};

__global__ void addSquares(Buffer found, Buffer wanted, Squares* total) {
    Squares own{};
    for (size_t i = blockIdx.x * kThreads + threadIdx.x; i < found.count; i += kBlocks * kThreads) {
        const double x = load(found, i), y = load(wanted, i);
        own = {own.difference + (x - y) * (x - y), own.found + x * x, own.wanted + y * y};
    }
    if (own.difference != 0) atomicAdd(&total->difference, own.difference);
    if (own.found != 0) atomicAdd(&total->found, own.found);
    if (own.wanted != 0) atomicAdd(&total->wanted, own.wanted);
}

// The area is 0 throughout, so this only reads.
__global__ void readAll(int4* area) {
    constexpr size_t kCount = kFlushBytes / sizeof(int4);
    for (size_t i = blockIdx.x * kThreads + threadIdx.x; i < kCount; i += kBlocks * kThreads) {
        if (area[i].x) area[i].y = 0;
    }
}

Buffer filled(size_t count, Type type, uint64_t seed, float low, float high) {
    const Buffer buffer{workspace(count * bytesOf(type)), count, type};
    fill<<<kBlocks, kThreads>>>(buffer, seed, low, high);
    return buffer;
}

}  // namespace

void* workspace(size_t bytes) {
    check(cudaMalloc(&allocations.emplace_back(), bytes));
    return allocations.back();
}

void* input(size_t count, Type type, float low, float high) {
    if (inputsTaken == inputs.size()) inputs.push_back(filled(count, type, inputs.size() + 1, low, high));
    return inputs[inputsTaken++].data;
}

void* output(size_t count, Type type, float low, float high) {
    return outputs.emplace_back(filled(count, type, 100 + outputs.size(), low, high)).data;
}

bool preparesInputs() { return preparations == 1; }

Prepared runOnce(const Case& measured, Sizes sizes) {
    outputs.clear();
    inputsTaken = 0;
    bytesMoved = 0;
    ++preparations;
    const Run run = measured.prepare(sizes);
    run();
    check(cudaDeviceSynchronize());
    return {run, outputs};
}

void freeCaseMemory() {
    for (void* allocation : allocations) cudaFree(allocation);
    allocations.clear();
    inputs.clear();
    preparations = 0;
}

double distance(const Prepared& found, const Prepared& wanted, bool normsOnly) {
    const auto onDevice = static_cast<Squares*>(workspace(sizeof(Squares)));
    double worst = 0;
    for (size_t i = 0; i < found.outputs.size(); ++i) {
        Squares squares;
        check(cudaMemset(onDevice, 0, sizeof squares));
        addSquares<<<kBlocks, kThreads>>>(found.outputs[i], wanted.outputs[i], onDevice);
        check(cudaMemcpy(&squares, onDevice, sizeof squares, cudaMemcpyDeviceToHost));
        if (squares.difference == 0) continue;
        const double error = normsOnly ? std::abs(std::sqrt(squares.found / squares.wanted) - 1)
                                       : std::sqrt(squares.difference / squares.wanted);
        if (std::isnan(error) || error > worst) worst = error;
    }
    return worst;
}

void flushCache() {
    static int4* area;
    if (!area) {
        check(cudaMalloc(&area, kFlushBytes));
        check(cudaMemset(area, 0, kFlushBytes));
    }
    readAll<<<kBlocks, kThreads>>>(area);
}
