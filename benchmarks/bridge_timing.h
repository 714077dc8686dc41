// The clock of the bridge's timers, and the stand-ins that bridge_speed.py links them with.
#pragma once

#include <ctime>

#include "../synthetic/common/tensors.h"

constexpr int kRounds = 30, kCalls = 500;

extern "C" int doNothing() { return 0; }

// Stands for hipMemcpyAsync, without the CPU device's checks and counts.
extern "C" int copyPlainly(void* to, const void* from, size_t bytes) {
    std::memcpy(to, from, bytes);
    return 0;
}

inline double cpuNanoseconds() {
    timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

// One round.
template <class Call>
double nanosecondsPerCall(const Call& call) {
    const double start = cpuNanoseconds();
    for (int i = 0; i < kCalls; ++i) CHECK(call());
    return (cpuNanoseconds() - start) / kCalls;
}
