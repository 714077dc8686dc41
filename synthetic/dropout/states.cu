// The dropout generator: fresh masks, seeds, NULL states, the getter, and save and restore.
#include <cuda_runtime.h>
#include <cudnn.h>

#include "../common/dropout.h"

const Dims kDims = {4, 10, 10, 10};

Mask nextMask(const Dropout& dropout) {
    Tensor x(CUDNN_DATA_FLOAT, kDims), y(CUDNN_DATA_FLOAT, kDims);
    x.fill(1);
    CHECK(dropout.forward(x, y, Workspace(dropoutReserveSize(x))));
    return keptIn(y);
}

// Two independent masks of rate 0.5 agree on half of their elements.
bool independent(const Mask& first, const Mask& second) {
    Mask agree(first.size());
    for (size_t i = 0; i < first.size(); ++i) agree[i] = first[i] == second[i];
    return shareIsNear(agree, 0.5);
}

void printDescriptor(const std::string& label, const Dropout& dropout) {
    float rate = -1;
    void* states = nullptr;
    unsigned long long seed = 0;
    CHECK(cudnnGetDropoutDescriptor(dropout.desc, dropout.handle, &rate, &states, &seed));
    printExact(label, {std::lround(rate * 100), states == dropout.states.data, (long long)seed});
}

void seeds(cudnnHandle_t handle) {
    const Dropout dropout(handle, 0.5f, 7), twin(handle, 0.5f, 7), other(handle, 0.5f, 8);
    printDescriptor("descriptor", dropout);
    const Mask first = nextMask(dropout), second = nextMask(dropout);
    printExact("a fresh mask on each call", {independent(first, second)});
    printExact("the same seed, the same sequence", {nextMask(twin) == first, nextMask(twin) == second});
    printExact("another seed, another mask", {independent(nextMask(other), first)});
    CHECK(
        cudnnSetDropoutDescriptor(dropout.desc, handle, 0.5f, dropout.states.data, dropout.states.bytes, 7));
    printExact("seeding again starts over", {nextMask(dropout) == first});
}

void saveAndRestore(cudnnHandle_t handle) {
    const Dropout dropout(handle, 0.5f, 7), resumed(handle, 0.1f, 99);
    nextMask(dropout);
    std::vector<char> saved(dropout.states.bytes);
    CHECK(cudaMemcpy(saved.data(), dropout.states.data, saved.size(), cudaMemcpyDeviceToHost));
    const Mask second = nextMask(dropout), third = nextMask(dropout);

    CHECK(cudaMemcpy(resumed.states.data, saved.data(), saved.size(), cudaMemcpyHostToDevice));
    CHECK(cudnnRestoreDropoutDescriptor(resumed.desc, handle, 0.5f, resumed.states.data, saved.size(), 7));
    printDescriptor("restored descriptor", resumed);
    printExact("a restored generator goes on", {nextMask(resumed) == second});
    // Frameworks restore a new descriptor over the same states before every call.
    CHECK(cudnnRestoreDropoutDescriptor(dropout.desc, handle, 0.5f, resumed.states.data, saved.size(), 0));
    printExact("descriptors share states", {nextMask(dropout) == third});
}

void nullStates(cudnnHandle_t handle) {
    const Dropout dropout(handle, 0.5f, 7);
    CHECK(cudnnSetDropoutDescriptor(dropout.desc, handle, 0.25f, nullptr, 0, 9));
    printDescriptor("after null states", dropout);
}

void refusals(cudnnHandle_t handle) {
    const Dropout dropout(handle, 0.5f, 7);
    Tensor x(CUDNN_DATA_FLOAT, kDims), y(CUDNN_DATA_FLOAT, kDims), half(CUDNN_DATA_HALF, kDims);
    Tensor smaller(CUDNN_DATA_FLOAT, {2, 10, 10, 10});
    const Workspace reserve(dropoutReserveSize(x));
    printStatus("other type", dropout.forward(x, half, reserve));
    printStatus("other size", dropout.forward(x, smaller, reserve));
    printStatus("short reserve, forward", dropout.forward(x, y, Workspace(16)));
    printStatus("short reserve, backward", dropout.backward(x, y, Workspace(16)));
    printStatus("short states",
                cudnnSetDropoutDescriptor(dropout.desc, handle, 0.5f, dropout.states.data, 16, 7));
}

int main() {
    Handle handle;
    seeds(handle);
    saveAndRestore(handle);
    nullStates(handle);
    refusals(handle);
}
