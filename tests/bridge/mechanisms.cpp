// Checks of the mechanisms that the families share. The argument names the one to run.
#include <cpu_device.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <vector>

#include "core/cache.h"
#include "core/routes.h"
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

struct CapturedScratch {
    hipGraph_t graph = nullptr;
    void* scratch = nullptr;
};

CapturedScratch captureTwoCalls() {
    hipStream_t stream;
    check(miopenGetStream(handle, &stream));
    CapturedScratch captured;
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    succeeds([&](Call& call) { captured.scratch = call.scratch(100); });
    succeeds([&](Call& call) { EXPECT(call.scratch(100) == captured.scratch); });
    check(hipStreamEndCapture(stream, &captured.graph));
    return captured;
}

void eachGraphHasItsOwnScratch() {
    useNewStream();
    void* uncaptured = nullptr;
    succeeds([&](Call& call) { uncaptured = call.scratch(100); });
    const CapturedScratch first = captureTwoCalls(), second = captureTwoCalls();
    EXPECT(first.scratch != uncaptured && second.scratch != uncaptured && first.scratch != second.scratch);
    succeeds([&](Call& call) { EXPECT(call.scratch(100) == uncaptured); });

    check(hipGraphDestroy(first.graph));
    const CapturedScratch third = captureTwoCalls(), fourth = captureTwoCalls();
    EXPECT(third.scratch == first.scratch && fourth.scratch != first.scratch);
    for (hipGraph_t graph : {second.graph, third.graph, fourth.graph}) check(hipGraphDestroy(graph));
}

void aGraphKeepsItsScratchWhenMemoryIsShort() {
    useNewStream();
    succeeds([](Call& call) { call.scratch(100); });
    cpuDeviceFailAllocation(1);
    const CapturedScratch captured = captureTwoCalls();
    EXPECT(cpuDeviceCounts().frees == 0);

    cpuDeviceFailAllocation(1);
    succeeds([](Call& call) { call.scratch(kMegabyte); });
    EXPECT(cpuDeviceCounts().frees == 1);
    check(hipGraphDestroy(captured.graph));
}

void cacheDropsTheLeastRecentlyUsed() {
    Cache<int, std::string, 2> cache;
    const auto first = cache.get(1, "one");
    const auto second = cache.get(2, "two");
    EXPECT(cache.get(1, "unused") == first);
    cache.get(3, "three");
    EXPECT(cache.size() == 2 && *second == "two" && cache.get(1, "unused") == first);
    EXPECT(*cache.get(2, "made again") == "made again");
}

void cacheKeepsNoFailure() {
    Cache<int, DeviceBuffer, 1> cache;
    const auto kept = cache.get(1, 100);
    cpuDeviceFailAllocation(1);
    EXPECT(inCall([&](Call&) { cache.get(2, 100); }) == miopenStatusAllocFailed);
    EXPECT(cache.get(1, 100) == kept && cache.get(2, 200)->bytes() == 200);
}

void descriptorsOutliveTheirPlaceInTheCache() {
    succeeds([](Call& call) {
        const miopenTensorDescriptor_t first = call.describe(denseView(miopenFloat, {1, 1, 1, 7}));
        for (int length = 8; length < 9000; ++length)
            call.describe(denseView(miopenFloat, {1, 1, 1, length}));
        EXPECT(shapeOf(first, "first").count() == 7);
        EXPECT(call.describe(denseView(miopenFloat, {1, 1, 1, 7})) != first);
    });
}

char routeTaken;

template <char kName>
void noteRoute(Call&, const int&) {
    routeTaken = kName;
}

const char* whyNotEight(const int& number) { return number == 8 ? nullptr : kOtherCase; }
const char* whyNotEven(const int& number) { return number % 2 ? "it is odd" : nullptr; }
const char* whyNotPositive(const int& number) { return number > 0 ? nullptr : "it is negative"; }

constexpr Route<int> kRoutes[] = {{RouteKind::Tuned, whyNotEight, noteRoute<'t'>},
                                  {RouteKind::Miopen, whyNotEven, noteRoute<'m'>},
                                  {RouteKind::General, whyNotPositive, noteRoute<'g'>}};

char routeFor(int number) {
    routeTaken = 0;
    succeeds([&](Call& call) { runRoute(call, kRoutes, number); });
    return routeTaken;
}

void routesAreTriedInOrder() {
    EXPECT(chooseRoute(kRoutes, 2) == &kRoutes[1] && !chooseRoute(kRoutes, -1) && !routeTaken);
    EXPECT(routeFor(8) == 't' && routeFor(2) == 'm' && routeFor(3) == 'g');
}

void anOperationWithoutARouteIsRefused() {
    EXPECT(inCall([](Call& call) { runRoute(call, kRoutes, -1); }) == miopenStatusNotImplemented);
    char reason[100];
    hipifyDnnGetLastErrorString(reason, sizeof reason);
    EXPECT(std::string(reason) == "probe: it is negative");
}

void aTestCanSkipRoutes() {
    setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "tuned", true);
    EXPECT(routeFor(8) == 'm');
    setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "miopen,tuned", true);
    EXPECT(routeFor(8) == 'g');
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
    struct Held {
        Held() { ++alive; }
        ~Held() { --alive; }
        DeviceBuffer memory{100};
    };
    for (int i = 0; i < 2; ++i) succeeds([](Call& call) { call.slot<Held>(), call.scratch(100); });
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
        NAMED(eachGraphHasItsOwnScratch),
        NAMED(aGraphKeepsItsScratchWhenMemoryIsShort),
        NAMED(cacheDropsTheLeastRecentlyUsed),
        NAMED(cacheKeepsNoFailure),
        NAMED(descriptorsOutliveTheirPlaceInTheCache),
        NAMED(routesAreTriedInOrder),
        NAMED(anOperationWithoutARouteIsRefused),
        NAMED(aTestCanSkipRoutes),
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
