// Whatever a handle or a descriptor served before, attention must follow its formula.
#include <thread>

#include "attention_definition.h"

// Each differs from the first in one setting, so most of their products differ in one length. In the first,
// all matrices of a head are square, and their products differ only in which side is transposed.
static std::vector<AttentionOptions> similarLayers() {
    using Options = AttentionOptions;
    Options square;
    square.qSize = square.kSize = square.vSize = square.qSteps = square.kSteps = 2;
    square.qProj = square.kProj = square.vProj = square.oProj = 2;
    std::vector<Options> layers = {square};
    for (int Options::* setting : {&Options::batch, &Options::heads, &Options::qSteps, &Options::kSteps,
                                   &Options::vProj, &Options::oProj})
        layers.emplace_back(square).*setting = 3;
    layers.emplace_back(square).qLengths = {1, 1};
    layers.emplace_back(square).kLengths = {1, 2};
    layers.emplace_back(square).type = CUDNN_DATA_DOUBLE;
    layers.push_back(square);
    return layers;
}

// Descriptors are destroyed and made again, so their addresses come back.
static void newDescriptors(const std::string& label, cudnnHandle_t handle) {
    Random random(1);
    for (const AttentionOptions& options : similarLayers()) {
        AttentionLayer layer(handle, options, random);
        compare(label, layer);
    }
}

// Sets those that `a` gets.
static void swapDescriptors(AttentionLayer& a, AttentionLayer& b) {
    using Layer = AttentionLayer;
    std::swap(a.desc, b.desc);
    CHECK(a.options.describe(a.desc));
    for (Sequences Layer::* member : {&Layer::queries, &Layer::keys, &Layer::values, &Layer::out,
                                      &Layer::dout, &Layer::dqueries, &Layer::dkeys, &Layer::dvalues}) {
        Sequences& data = a.*member;
        std::swap(data.desc, (b.*member).desc);
        CHECK(cudnnSetSeqDataDescriptor(data.desc, a.options.type, CUDNN_SEQDATA_DIM_COUNT, data.dims.data(),
                                        data.axes.data(), data.lengths.size(), data.lengths.data(), nullptr));
    }
}

// Every layer borrows the same descriptors, and sets them.
static void descriptorsSetAgain(cudnnHandle_t handle) {
    Random random(2);
    AttentionLayer lender(handle, {}, random);
    for (const AttentionOptions& options : similarLayers()) {
        AttentionLayer layer(handle, options, random);
        swapDescriptors(layer, lender);
        compare("descriptors that are set again", layer);
        swapDescriptors(lender, layer);
    }
}

// Two threads share a handle, and two make and destroy their own.
static void threads(cudnnHandle_t shared) {
    std::vector<std::thread> running;
    for (int i = 0; i < 2; ++i) {
        running.emplace_back([=] { newDescriptors("a shared handle", shared); });
        running.emplace_back([] {
            for (int round = 0; round < 2; ++round) newDescriptors("a thread's own handle", Handle());
        });
    }
    for (std::thread& thread : running) thread.join();
}

int main() {
    newDescriptors("new descriptors", Handle());
    const Handle first, second;
    newDescriptors("a handle that replaces another", first);
    descriptorsSetAgain(first);
    threads(second);
}
