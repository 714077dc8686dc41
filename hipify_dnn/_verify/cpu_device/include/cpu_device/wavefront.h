// Shuffles and votes. The lanes of a wavefront meet only here; elsewhere they are not in lock-step.
#pragma once

#include "language.h"

// -DCPU_DEVICE_WAVEFRONT=32 gives a source the wavefronts of a Radeon. The runtime still reports 64.
#ifndef CPU_DEVICE_WAVEFRONT
#define CPU_DEVICE_WAVEFRONT 64
#endif
constexpr int warpSize = CPU_DEVICE_WAVEFRONT;

static inline int cpuDeviceItemInGroup() {
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

static inline int __lane_id() { return cpuDeviceItemInGroup() % warpSize; }

template <class T>
static T __shfl(T value, int lane, int width = warpSize) {
    static T offered[1024];
    if (width > warpSize) __builtin_trap();
    const int item = cpuDeviceItemInGroup();
    offered[item] = value;
    cpuDeviceWaveBarrier();
    const T taken = offered[item / width * width + (lane & (width - 1))];
    cpuDeviceWaveBarrier();
    return taken;
}

template <class T>
static T __shfl_down(T value, unsigned distance, int width = warpSize) {
    const bool inRange = __lane_id() % width + distance < unsigned(width);
    return __shfl(value, __lane_id() + (inRange ? distance : 0), width);
}

template <class T>
static T __shfl_up(T value, unsigned distance, int width = warpSize) {
    const bool inRange = unsigned(__lane_id() % width) >= distance;
    return __shfl(value, __lane_id() - (inRange ? distance : 0), width);
}

template <class T>
static T __shfl_xor(T value, int mask, int width = warpSize) {
    return __shfl(value, __lane_id() ^ mask, width);
}

// It meets twice, as a shuffle does, so that lanes which shuffle in another branch stay in step.
static inline unsigned long long __ballot(int vote) {
    static bool votes[1024];
    const int item = cpuDeviceItemInGroup();
    votes[item] = vote;
    cpuDeviceWaveBarrier();
    unsigned long long result = 0;
    for (int lane = 0; lane < warpSize; ++lane)
        result |= (votes[item - __lane_id() + lane] ? 1ull : 0) << lane;
    cpuDeviceWaveBarrier();
    votes[item] = false;
    return result;
}

static inline int __any(int vote) { return __ballot(vote) != 0; }
static inline int __all(int vote) { return __ballot(!vote) == 0; }

// What cooperative groups ask of the device. Blocks run in turn, so they cannot wait for each other.
static inline int __ockl_grid_is_valid() { return gridDim.x * gridDim.y * gridDim.z == 1; }
static inline void __ockl_grid_sync() { __ockl_grid_is_valid() ? __syncthreads() : __builtin_trap(); }
static inline int __ockl_multi_grid_is_valid() { return 0; }
static inline void __ockl_multi_grid_sync() { __builtin_trap(); }
unsigned __ockl_multi_grid_size(), __ockl_multi_grid_thread_rank(), __ockl_multi_grid_grid_rank(),
    __ockl_multi_grid_num_grids();
