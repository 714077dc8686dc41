// Runs a launch: one group after another, and within a group one fiber per work-item.
#include <cpu_device/grid.h>
#include <cpu_device/launch.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstdio>
#include <vector>

#include "runtime.h"

CpuDeviceGrid cpuDeviceGrid;
void* cpuDeviceDynamicShared;

// Saves this stack in *from and continues on another. swapcontext costs a system call per switch.
extern "C" void cpuDeviceSwitchStack(void** from, void* to);
asm(R"(.text
cpuDeviceSwitchStack:
    push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15
    mov %rsp, (%rdi); mov %rsi, %rsp
    pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp
    ret)");

namespace cpu_device {
namespace {

constexpr size_t kStackBytes = 256 << 10, kPageBytes = 4096;
constexpr int kSavedRegisters = 6;

enum class State { New, AtGroupBarrier, AtWaveBarrier, Done };

struct Fiber {
    State state;
    unsigned localId[3];
    void** stackTop;
    void* stackPointer;
};

Fiber fibers[kMaxGroupItems];
Fiber* running;
void* schedulerStackPointer;
void (*kernel)(void*);
void* kernelArguments;

// Never destroyed, since a program's own destructors may launch.
std::vector<void**>& spareStacks() {
    static auto* stacks = new std::vector<void**>;
    return *stacks;
}

void** takeStack() {
    if (!spareStacks().empty()) {
        void** top = spareStacks().back();
        spareStacks().pop_back();
        return top;
    }
    void* bottom = mmap(nullptr, kStackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bottom == MAP_FAILED || mprotect(bottom, kPageBytes, PROT_NONE)) {
        fail("no memory for a work-item's stack");
    }
    return static_cast<void**>(bottom) + kStackBytes / sizeof(void*);
}

void yield(State state) {
    running->state = state;
    cpuDeviceSwitchStack(&running->stackPointer, schedulerStackPointer);
}

void fiberMain() {
    kernel(kernelArguments);
    yield(State::Done);
}

void resume(Fiber& fiber) {
    if (fiber.state == State::New) {
        fiber.stackTop = takeStack();
        void** returnAddress = fiber.stackTop - 2;  // Leaves the stack aligned as after a call.
        *returnAddress = reinterpret_cast<void*>(fiberMain);
        fiber.stackPointer = returnAddress - kSavedRegisters;
    }
    std::copy_n(fiber.localId, 3, cpuDeviceGrid.localId);
    running = &fiber;
    cpuDeviceSwitchStack(&schedulerStackPointer, fiber.stackPointer);
    if (fiber.state == State::Done) spareStacks().push_back(fiber.stackTop);
}

// Returns whether any fiber was in that state.
bool resumeAll(State state, Fiber* end) {
    bool any = false;
    for (Fiber* fiber = fibers; fiber < end; ++fiber) {
        if (fiber->state != state) continue;
        resume(*fiber);
        any = true;
    }
    return any;
}

// MIOpen's launches give a work-item count that need not fill the last group.
unsigned groupExtent(int axis) {
    const auto& grid = cpuDeviceGrid;
    return std::min(grid.localSize[axis], grid.globalSize[axis] - grid.groupId[axis] * grid.localSize[axis]);
}

void runGroup() {
    Fiber* end = fibers;
    for (unsigned z = 0; z < groupExtent(2); ++z) {
        for (unsigned y = 0; y < groupExtent(1); ++y) {
            for (unsigned x = 0; x < groupExtent(0); ++x) *end++ = {State::New, {x, y, z}};
        }
    }
    resumeAll(State::New, end);
    // A group barrier opens once nobody is still exchanging values within a wavefront.
    while (resumeAll(State::AtWaveBarrier, end) || resumeAll(State::AtGroupBarrier, end)) {
    }
}

void runGrid(const CpuDeviceLaunch& launch) {
    auto& grid = cpuDeviceGrid;
    for (int axis = 0; axis < 3; ++axis) {
        grid.globalSize[axis] = launch.globalSize[axis];
        grid.localSize[axis] = launch.localSize[axis];
        grid.groupCount[axis] = (launch.globalSize[axis] - 1) / launch.localSize[axis] + 1;
    }
    auto& [x, y, z] = grid.groupId;
    for (z = 0; z < grid.groupCount[2]; ++z) {
        for (y = 0; y < grid.groupCount[1]; ++y) {
            for (x = 0; x < grid.groupCount[0]; ++x) runGroup();
        }
    }
}

bool isValid(const CpuDeviceLaunch& launch) {
    const size_t groupItems = size_t{launch.localSize[0]} * launch.localSize[1] * launch.localSize[2];
    const bool isEmpty = !groupItems || std::count(launch.globalSize, launch.globalSize + 3, 0u);
    return !isEmpty && groupItems <= kMaxGroupItems && launch.sharedBytes <= kSharedBytes;
}

}  // namespace
}  // namespace cpu_device

using namespace cpu_device;

void cpuDeviceGroupBarrier() { yield(State::AtGroupBarrier); }
void cpuDeviceWaveBarrier() { yield(State::AtWaveBarrier); }

hipError_t cpuDeviceRun(const CpuDeviceLaunch& launch, void (*workItem)(void*), void* arguments) {
    if (!isValid(launch)) {
        std::fprintf(stderr, "cpu-device: a launch with an invalid configuration was refused\n");
        return raise(hipErrorInvalidConfiguration);
    }
    const DeviceLock lock;
    if (!submitWork(&CpuDeviceCounts::launches, launch.stream)) return hipSuccess;
    kernel = workItem;
    kernelArguments = arguments;
    if (auto error = allocateBlock(&cpuDeviceDynamicShared, launch.sharedBytes, hipMemoryTypeDevice)) {
        return error;
    }
    runGrid(launch);
    return freeBlock(cpuDeviceDynamicShared);
}
