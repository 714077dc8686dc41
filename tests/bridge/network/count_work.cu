// Prints, as one JSON object to a step, what a warm call gives the device to do.
// The arguments are a variant, and "ported" or "hand-written".
#include <cpu_device.h>

#include "extended.h"
#include "hand_written.h"

struct Messages {
    std::string function, slowPaths;

    static void keep(cudnnSeverity_t severity, void* data, const cudnnDebug_t*, const char* message) {
        Messages& messages = *static_cast<Messages*>(data);
        if (severity == CUDNN_SEV_INFO) messages.function = message;
        if (severity == CUDNN_SEV_WARNING) messages.slowPaths += std::string(message) + "; ";
    }
};

static void count(cudnnHandle_t handle, const Steps& steps) {
    for (const Step& step : steps) CHECK(step.run(handle));
    for (const Step& step : steps) {
        Messages messages;
        CHECK(cudnnSetCallback(CUDNN_SEV_INFO_EN | CUDNN_SEV_WARNING_EN, &messages, Messages::keep));
        cpuDeviceResetCounts();
        CHECK(step.run(handle));
        const CpuDeviceCounts counts = cpuDeviceCounts();
        std::printf(R"({"step": "%s", "function": "%s", )", step.name.c_str(), messages.function.c_str());
        std::printf(R"("launches": %ld, "allocations": %ld, "copies": %ld, "waits": %ld, )",
                    counts.launches + counts.fills, counts.allocations + counts.frees, counts.copies,
                    counts.synchronisations);
        std::printf(R"("off_stream": %ld, "slow_paths": "%s", "result": [)", counts.nullStreamWork,
                    messages.slowPaths.c_str());
        CHECK(cudnnSetCallback(0, nullptr, nullptr));
        const Values values = step.result.read();
        for (const double& value : values) std::printf(&value == values.data() ? "%g" : ", %g", value);
        std::printf("]}\n");
    }
}

int main(int, char** arguments) {
    const Handle handle;
    cudaStream_t stream;
    CHECK(cudaStreamCreate(&stream));
    CHECK(cudnnSetStream(handle, stream));
    const Model model(kVariants.at(arguments[1]));
    if (arguments[2] == std::string("hand-written")) {
        count(handle, HandWritten(handle, model));
    } else {
        count(handle, Extended(handle, model));
    }
}
