// PROGRAM MODE PATTERN takes the cases whose "call | shape | variant" the regular expression finds.
//   measure: compares them with cuDNN at every size and times them at full size. Prints a row of JSON for
//   each. small:   runs them once on the bridge alone at the small sizes, for a sanitizer. once:    the same
//   at full size, for a profiler.
#include <hip/hip_runtime_api.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <regex>

#include "case_memory.h"

namespace {

// The median of 21 calls with a cold cache, or of at least 3 where they take over 0.2 s together.
double microseconds(const Run& run) {
    static cudaEvent_t start, stop;
    if (!start) {
        check(cudaEventCreate(&start));
        check(cudaEventCreate(&stop));
    }
    std::vector<float> times;
    for (float total = 0, ms; times.size() < 3 || (times.size() < 21 && total < 200); total += ms) {
        flushCache();
        check(cudaEventRecord(start));
        run();
        check(cudaEventRecord(stop));
        check(cudaEventSynchronize(stop));
        check(cudaEventElapsedTime(&ms, start, stop));
        times.push_back(ms);
    }
    std::sort(times.begin(), times.end());
    return 1000 * times[times.size() / 2];
}

// The speed of a large copy, which counts as the limit.
double bytesPerMicrosecond() {
    const size_t count = 1 << 28, bytes = count * sizeof(float);
    void *from = input(count, kFloat), *to = workspace(bytes);
    const double time = microseconds([=] { check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault)); });
    freeCaseMemory();
    return 2 * bytes / time;
}

std::string deviceName() {
    cudaDeviceProp device;
    check(cudaGetDeviceProperties(&device, 0));
    return device.name;
}

// The stand-in for MIOpen computes nothing, so a case that calls it has no numbers to compare.
double differenceAtSmallSizes(const Case& onCudnn, const Case& onBridge) {
    double worst = 0;
    for (Sizes sizes : {Sizes::Round, Sizes::Ragged}) {
        const Prepared cudnn = runOnce(onCudnn, sizes);
        miopenCalls.clear();
        const Prepared bridge = runOnce(onBridge, sizes);
        const double difference = miopenCalls.empty() ? distance(bridge, cudnn, onCudnn.isRandom) : 0;
        if (std::isnan(difference) || difference > worst) worst = difference;
        freeCaseMemory();
    }
    return worst;
}

const char* spelt(bool value) { return value ? "true" : "false"; }

// JSON has no NaN.
double orHuge(double difference) { return std::isfinite(difference) ? difference : 1e300; }

void measure(const Case& onCudnn, const Case& onBridge) {
    static const double limit = bytesPerMicrosecond();
    static const std::string device = deviceName();
    const double smallDifference = differenceAtSmallSizes(onCudnn, onBridge);
    const Prepared cudnn = runOnce(onCudnn, Sizes::Full), bridge = runOnce(onBridge, Sizes::Full),
                   again = runOnce(onBridge, Sizes::Full);
    const double difference = distance(bridge, cudnn, onCudnn.isRandom);
    const bool repeats = distance(bridge, again, false) == 0;
    ownLaunches = 0;
    miopenCalls.clear();
    bridge.run();
    const int launches = ownLaunches;
    const bool usesMiopen = !miopenCalls.empty();
    const double theirs = microseconds(cudnn.run), ours = launches ? microseconds(bridge.run) : 0;
    std::printf(R"({"call": "%s", "shape": "%s", "variant": "%s", "element_bytes": %zu, "is_random": %s, )"
                R"("in_plain_step": %d, "in_fused_step": %d, "device": "%s", "bytes_per_us": %.0f, )"
                R"("bytes": %.0f, "launches": %d, "uses_miopen": %s, "bridge_us": %.2f, "cudnn_us": %.2f, )"
                R"("difference": %.1e, "small_difference": %.1e, "repeats": %s})"
                "\n",
                onCudnn.call.c_str(), onCudnn.shape.c_str(), onCudnn.variant.c_str(), bytesOf(onCudnn.type),
                spelt(onCudnn.isRandom), onCudnn.inPlainStep, onCudnn.inFusedStep, device.c_str(), limit,
                bytesMoved, launches, spelt(usesMiopen), ours, theirs, usesMiopen ? 0 : orHuge(difference),
                orHuge(smallDifference), spelt(repeats));
}

void runAlone(const std::string& name, const Case& onBridge, const std::vector<Sizes>& allSizes) {
    std::puts(name.c_str());
    std::fflush(stdout);
    for (Sizes sizes : allSizes) {
        runOnce(onBridge, sizes);
        freeCaseMemory();
    }
}

}  // namespace

int main(int count, char** arguments) {
    const std::string mode = count == 3 ? arguments[1] : "";
    if (mode != "measure" && mode != "small" && mode != "once") {
        std::fprintf(stderr, "usage: %s measure|small|once PATTERN\n", arguments[0]);
        return 2;
    }
    const std::regex pattern(arguments[2]);
    const std::vector<Case> onBridge = hipifyDnnCases(),
                            onCudnn = mode == "measure" ? cudnnCases() : onBridge;
    int failures = 0;
    for (size_t i = 0; i < onBridge.size(); ++i) {
        const std::string name = onBridge[i].call + " | " + onBridge[i].shape + " | " + onBridge[i].variant;
        if (!std::regex_search(name, pattern)) continue;
        try {
            if (mode == "measure") measure(onCudnn[i], onBridge[i]);
            if (mode == "small") runAlone(name, onBridge[i], {Sizes::Round, Sizes::Ragged});
            if (mode == "once") runAlone(name, onBridge[i], {Sizes::Full});
        } catch (const std::exception& failure) {
            ++failures;
            std::fprintf(stderr, "%s failed: %s\n", name.c_str(), failure.what());
        }
        std::fflush(stdout);
        freeCaseMemory();
    }
    return failures > 0;
}
