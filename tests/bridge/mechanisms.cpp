// Checks of the mechanisms that the families share. The argument names the one to run.
#include <cpu_device.h>

#include <cstdio>
#include <cstring>
#include <functional>
#include <map>
#include <vector>

#include "core/scratch.h"
#include "kernels/staging.h"

using namespace hipify_dnn;

#define EXPECT(holds) ((holds) ? void() : void(std::printf("line %d: %s\n", __LINE__, #holds)))

namespace {

constexpr size_t kMegabyte = 1 << 20;

miopenHandle_t handle;

miopenStatus_t inCall(const std::function<void(Call&)>& body) { return guarded("probe", handle, body); }

void succeeds(const std::function<void(Call&)>& body) { EXPECT(inCall(body) == miopenStatusSuccess); }

void useNewStream() {
    hipStream_t stream;
    check(hipStreamCreate(&stream));
    check(miopenSetStream(handle, stream));
}

void scratchIsAStack() {
    const auto grow = [](Call& call) {
        std::vector<unsigned char*> pieces;
        for (size_t i = 0; i < 6; ++i) {
            pieces.push_back(static_cast<unsigned char*>(call.scratch(i * kMegabyte + 1)));
            std::memset(pieces[i], int(i), i * kMegabyte + 1);
        }
        for (size_t i = 0; i < pieces.size(); ++i) {
            EXPECT(reinterpret_cast<uintptr_t>(pieces[i]) % 256 == 0);
            EXPECT(pieces[i][0] == i && pieces[i][i * kMegabyte] == i);
        }
        void* inner = nullptr;
        {
            const ScratchScope scope(call);
            inner = call.scratch(100);
        }
        EXPECT(call.scratch(100) == inner);
    };
    succeeds(grow);
    cpuDeviceResetCounts();
    succeeds(grow);
    const CpuDeviceCounts counts = cpuDeviceCounts();
    EXPECT(counts.allocations == 0 && counts.frees == 0 && counts.synchronisations == 0);
}

void streamsHaveTheirOwnScratch() {
    void *first = nullptr, *second = nullptr;
    succeeds([&](Call& call) { first = call.scratch(100); });
    useNewStream();
    succeeds([&](Call& call) { second = call.scratch(100); });
    EXPECT(first != second);
    check(miopenSetStream(handle, nullptr));
    succeeds([&](Call& call) { EXPECT(call.scratch(100) == first); });
}

void scratchIsBoundedOverManyStreams() {
    for (int i = 0; i < 600; ++i) {
        useNewStream();
        succeeds([](Call& call) { call.scratch(100); });
    }
    EXPECT(cpuDeviceCounts().allocations - cpuDeviceCounts().frees <= 256);
}

void idleScratchGivesWayWhenMemoryIsShort() {
    succeeds([](Call& call) { call.scratch(100); });
    useNewStream();
    succeeds([](Call& call) {
        char* const held = static_cast<char*>(call.scratch(100));
        cpuDeviceFailAllocation(1);
        std::memset(call.scratch(kMegabyte), 0, kMegabyte);
        EXPECT(cpuDeviceCounts().frees == 1 && hipPeekAtLastError() == hipSuccess);
        EXPECT(call.scratch(100) == held + 256);
    });
    cpuDeviceResetCounts();
    succeeds([](Call& call) { call.scratch(100), call.scratch(kMegabyte); });
    EXPECT(cpuDeviceCounts().allocations == 0);
}

void failuresBecomeStatuses() {
    EXPECT(inCall([](Call& call) { call.scratch(size_t{1} << 40); }) == miopenStatusAllocFailed);
    EXPECT(inCall([](Call& call) { call.scratch(SIZE_MAX); }) == miopenStatusAllocFailed);
    EXPECT(inCall([](Call&) { throw std::bad_alloc(); }) == miopenStatusAllocFailed);
    EXPECT(inCall([](Call&) { throw 1; }) == miopenStatusInternalError);
    EXPECT(inCall([](Call&) { check(miopenStatusUnsupportedOp); }) == miopenStatusNotImplemented);
    EXPECT(inCall([](Call&) { check(miopenStatusUnknownError); }) == miopenStatusNotImplemented);
    EXPECT(inCall([](Call&) { check(miopenStatusInvalidValue); }) == miopenStatusBadParm);
    EXPECT(guarded("probe", nullptr, [](Call&) {}) == miopenStatusBadParm);
    succeeds([](Call& call) { EXPECT(call.scratch(100)); });
}

void destroyDropsTheState() {
    static int alive = 0;
    struct Cache {
        Cache() { ++alive; }
        ~Cache() { --alive; }
        DeviceBuffer memory{100};
    };
    for (int i = 0; i < 2; ++i) succeeds([](Call& call) { call.slot<Cache>(), call.scratch(100); });
    EXPECT(alive == 1);
    check(hipifyDnnDestroy(handle));
    handle = nullptr;
    EXPECT(alive == 0 && cpuDeviceCounts().allocations == 2 && cpuDeviceCounts().frees == 2);
}

void stagingIsFreeInTheUsualCase() {
    const DeviceBuffer memory(kMegabyte);
    const TensorView x = denseView(miopenFloat, {2, 3, 4, 5}, memory.data());
    succeeds([&](Call& call) {
        cpuDeviceResetCounts();
        const StagedOutput plain(call, x, {}, miopenFloat);
        plain.commit();
        EXPECT(stagedInput(call, x, miopenFloat).data == x.data && plain.view.data == x.data);
        EXPECT(cpuDeviceCounts().launches == 0 && cpuDeviceCounts().allocations == 0);
        EXPECT(call.describe(x) == call.describe(x.withData(nullptr)));

        const StagedOutput inPlace(call, x, {}, miopenFloat, Layout::ChannelsFirst, {x.slice(0, 1, 1)});
        EXPECT(inPlace.view.data != x.data);
        StagedOutput(call, x, {1, 1}, miopenFloat).commit();
        EXPECT(cpuDeviceCounts().launches == 1);
    });
}

void filterWorksInPlainMiopenCalls() {
    hipifyDnnFilterDescriptor_t filter;
    check(hipifyDnnCreateFilterDescriptor(&filter));
    check(hipifyDnnSetFilter4dDescriptor(filter, HIPIFY_DNN_DATA_HALF, HIPIFY_DNN_TENSOR_NHWC, 2, 3, 4, 5));
    miopenDataType_t type;
    std::vector<int> dims(4), strides(4);
    check(miopenGetTensorDescriptor(hipifyDnnMiopenFilterDescriptor(filter), &type, dims.data(),
                                    strides.data()));
    EXPECT(type == miopenHalf && dims == std::vector<int>({2, 3, 4, 5}) &&
           strides == std::vector<int>({60, 1, 15, 3}));
    check(hipifyDnnDestroyFilterDescriptor(filter));
}

void refuseTwice() {
    const OwnedTensorDescriptor tensor;
    for (int i = 0; i < 2; ++i) {
        EXPECT(hipifyDnnSetTensor4dDescriptor(tensor, HIPIFY_DNN_TENSOR_NCHW, HIPIFY_DNN_DATA_INT8x4, 1, 4, 1,
                                              1) == miopenStatusNotImplemented);
    }
}

void takeSlowPathTwice() {
    for (int i = 0; i < 2; ++i) succeeds([](Call&) { guarded("inner", [] { slowPath("a reason"); }); });
}

}  // namespace

#define NAMED(function) {#function, function}

int main(int, char** arguments) {
    const std::map<std::string, void (*)()> checks{
        NAMED(scratchIsAStack),
        NAMED(streamsHaveTheirOwnScratch),
        NAMED(scratchIsBoundedOverManyStreams),
        NAMED(idleScratchGivesWayWhenMemoryIsShort),
        NAMED(failuresBecomeStatuses),
        NAMED(destroyDropsTheState),
        NAMED(stagingIsFreeInTheUsualCase),
        NAMED(filterWorksInPlainMiopenCalls),
        NAMED(refuseTwice),
        NAMED(takeSlowPathTwice),
    };
    check(miopenCreate(&handle));
    cpuDeviceResetCounts();
    checks.at(arguments[1])();
    check(hipifyDnnDestroy(handle));
}
