// Prints, as one JSON object to a step, what a warm call gives the device to do.
// The argument names a variant of the ported network, or is "hand-written".
#include <cpu_device.h>

#include "hand_written.h"
#include "ported.h"

static void keepMessage(cudnnSeverity_t, void* messages, const cudnnDebug_t*, const char* message) {
    *static_cast<std::string*>(messages) += std::string(message) + "; ";
}

static void count(cudnnHandle_t handle, const Steps& steps) {
    for (const Step& step : steps) CHECK(step.run(handle));
    for (const Step& step : steps) {
        std::string slowPaths;
        CHECK(cudnnSetCallback(CUDNN_SEV_WARNING_EN, &slowPaths, keepMessage));
        cpuDeviceResetCounts();
        CHECK(step.run(handle));
        const CpuDeviceCounts counts = cpuDeviceCounts();
        std::printf(R"({"step": "%s", "launches": %ld, "allocations": %ld, "copies": %ld, "waits": %ld, )",
                    step.name.c_str(), counts.launches + counts.fills, counts.allocations + counts.frees,
                    counts.copies, counts.synchronisations);
        std::printf(R"("off_stream": %ld, "slow_paths": "%s", "result": [)", counts.nullStreamWork,
                    slowPaths.c_str());
        const Values values = step.result.read();
        for (const double& value : values) std::printf(&value == values.data() ? "%g" : ", %g", value);
        std::printf("]}\n");
    }
    CHECK(cudnnSetCallback(0, nullptr, nullptr));
}

int main(int, char** arguments) {
    const std::string name = arguments[1];
    const Handle handle;
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudnnSetStream(handle, stream));
    if (name == "hand-written") {
        const Model model(kVariants.at("usual"));
        count(handle, HandWritten(handle, model));
    } else {
        const Model model(kVariants.at(name));
        count(handle, Ported(handle, model));
    }
}
