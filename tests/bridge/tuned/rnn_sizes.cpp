// Batches with more rows than MIOpen's RNN can take are neither refused nor computed wrongly.
#include <dlfcn.h>

#include <climits>

#include "rnn_step.h"

namespace {

int gridHeight = INT_MAX;
std::string slowPaths;

template <class Function>
Function* ofCpuDevice(Function*, const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

}  // namespace

// These two make the device refuse a higher grid, as gfx1200 does over 65,535. MIOpen ignores the refusal.
hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device) {
    const hipError_t error = ofCpuDevice(hipDeviceGetAttribute, __func__)(value, attribute, device);
    if (attribute == hipDeviceAttributeMaxGridDimY) *value = gridHeight;
    return error;
}

extern "C" hipError_t hipExtModuleLaunchKernel(hipFunction_t kernel, uint32_t x, uint32_t y, uint32_t z,
                                               uint32_t localX, uint32_t localY, uint32_t localZ,
                                               size_t sharedBytes, hipStream_t stream, void** arguments,
                                               void** extra, hipEvent_t start, hipEvent_t stop,
                                               uint32_t flags) {
    if (y / localY > uint32_t(gridHeight)) return hipSuccess;
    return ofCpuDevice(hipExtModuleLaunchKernel, __func__)(
        kernel, x, y, z, localX, localY, localZ, sharedBytes, stream, arguments, extra, start, stop, flags);
}

namespace {

bool wasLogged(const char* words) { return slowPaths.find(words) != slowPaths.npos; }

// The sizes are asked for once, for all steps of all sequences.
void checkOnLowGrid(const std::string& what, hipifyDnnRNNMode_t cell, int layers, int steps,
                    const std::vector<int>& lengths, int height, bool fitsMiopen) {
    RnnLayout net(cell, miopenFloat, 2, layers);
    net.setLengths(steps, lengths);
    const RnnStep step(net, steps, int(lengths.size()));
    gridHeight = INT_MAX;
    check(net.askForSizes());
    const std::vector<Values> wanted = step.run();
    gridHeight = height;
    check(net.askForSizes());
    slowPaths.clear();
    expect(what + " agrees with MIOpen on a high grid", step.gives(wanted, 64));
    expect(what + " takes its route", wasLogged("step by step") != fitsMiopen);
}

// No memory of that size is to be had, so the call goes only as far as to refuse the workspace.
void checkRouteOf(int steps, int batch, int layers, const char* route) {
    const std::string what = std::to_string(steps) + " by " + std::to_string(batch);
    gridHeight = INT_MAX;
    RnnLayout net(HIPIFY_DNN_LSTM, miopenHalf, 128, layers);
    net.setLengths(steps, std::vector<int>(batch, steps));
    expect(what + " has sizes",
           net.askForSizes() == miopenStatusSuccess && net.reserveBytes > size_t{INT_MAX});
    char unused = 0;
    slowPaths.clear();
    const miopenStatus_t status =
        hipifyDnnRNNForward(handle, net.rnn, HIPIFY_DNN_FWD_MODE_INFERENCE, nullptr, net.xDesc, &unused,
                            net.yDesc, &unused, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                            net.weightBytes, &unused, 0, nullptr, 0, nullptr);
    expect(what + " runs " + route, status == miopenStatusBadParm && wasLogged(route));
}

void checkForcedDeterminism() {
    RnnLayout net(HIPIFY_DNN_LSTM, miopenFloat, 2, 1);
    net.setLengths(2, {2, 1});
    setenv("HIPIFY_DNN_DETERMINISTIC", "1", 1);
    check(net.askForSizes());
    RnnStep(net, 2, 2).run();
    unsetenv("HIPIFY_DNN_DETERMINISTIC");
    expect("forced determinism avoids MIOpen's RNN", wasLogged("not deterministic"));
}

}  // namespace

int main() {
    const auto log = [](hipifyDnnSeverity_t, void*, const hipifyDnnDebug_t*, const char* message) {
        slowPaths += message;
    };
    check(hipifyDnnSetCallback(HIPIFY_DNN_SEV_WARNING_EN, nullptr, log));
    for (hipifyDnnRNNMode_t cell : {HIPIFY_DNN_LSTM, HIPIFY_DNN_GRU}) {
        checkOnLowGrid("a batch that MIOpen rounds up to too many rows", cell, 2, 5, std::vector<int>(20, 5),
                       127, false);
        checkOnLowGrid("a short batch in the memory of a long one", cell, 2, 50, std::vector<int>(20, 3), 127,
                       true);
    }
    std::vector<int> lengths(12000, 6);
    std::fill_n(lengths.begin(), 1000, 2);
    checkOnLowGrid("a batch of several bands", HIPIFY_DNN_LSTM, 1, 6, lengths, 65535, false);
    checkRouteOf(600, 583, 4, "one by one");
    checkRouteOf(4593, 522, 1, "step by step");
    checkRouteOf(2000, 1536, 1, "step by step");
    checkForcedDeterminism();
}
