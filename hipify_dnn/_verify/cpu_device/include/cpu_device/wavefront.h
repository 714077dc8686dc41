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

static inline unsigned long long __ballot(int vote) {
    static unsigned long long votesByWave[1024 / warpSize];
    auto& votes = votesByWave[cpuDeviceItemInGroup() / warpSize];
    votes |= (vote ? 1ull : 0) << __lane_id();
    cpuDeviceWaveBarrier();
    const auto result = votes;
    cpuDeviceWaveBarrier();
    votes = 0;
    cpuDeviceWaveBarrier();
    return result;
}

static inline int __any(int vote) { return __ballot(vote) != 0; }
static inline int __all(int vote) { return __ballot(!vote) == 0; }
