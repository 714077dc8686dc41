#include "messages.h"

#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>
#include <set>

#include "guard.h"
#include "settings.h"

namespace hipify_dnn {
namespace {

// A fixed size, so that running out of memory can be reported too.
using Line = char[512];

// Bounds the memory and the noise of reasons that hold ever new numbers.
constexpr size_t kMostLinesPrinted = 1000;

struct Sinks {
    std::mutex mutex;
    std::set<std::string, std::less<>> printed;
    hipifyDnnCallback_t callback = nullptr;
    void* callbackData = nullptr;
    const std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
};

// Never destroyed, since static destructors may still call the bridge.
Sinks& sinks() {
    static Sinks& instance = *new Sinks;
    return instance;
}

std::atomic<unsigned> callbackMask{0};
thread_local Line lastError;

bool subscribed(hipifyDnnSeverity_t severity) {
    return callbackMask.load(std::memory_order_relaxed) >> severity & 1;
}

// As in cuDNN, the message is lines that each end in a null character, and then an empty one.
void notify(hipifyDnnSeverity_t severity, const char* line) noexcept {
    if (!subscribed(severity)) return;
    std::unique_lock<std::mutex> lock(sinks().mutex);
    const hipifyDnnCallback_t callback = sinks().callback;
    void* const data = sinks().callbackData;
    lock.unlock();
    if (!callback) return (void)std::fprintf(stdout, "hipify-dnn: %s\n", line);

    using std::chrono::duration_cast;
    const auto now =
        duration_cast<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch());
    hipifyDnnDebug_t debug{};
    debug.cudnn_version = HIPIFY_DNN_VERSION;
    debug.time_sec = unsigned(now.count() / 1000000);
    debug.time_usec = unsigned(now.count() % 1000000);
    debug.time_delta = unsigned(
        duration_cast<std::chrono::seconds>(std::chrono::steady_clock::now() - sinks().start).count());
    char message[sizeof(Line) + 1] = {};
    std::snprintf(message, sizeof(Line), "%s", line);
    callback(severity, data, &debug, message);
}

bool logsSlowPaths() {
    static const bool logs = isSwitchedOn("HIPIFY_DNN_LOG_SLOW_PATHS");
    return logs;
}

}  // namespace

void printOnce(const char* line) noexcept {
    try {
        const std::lock_guard<std::mutex> lock(sinks().mutex);
        auto& printed = sinks().printed;
        if (printed.size() >= kMostLinesPrinted || printed.count(line)) return;
        printed.emplace(line);
    } catch (const std::exception&) {
        // Better twice than never.
    }
    std::fprintf(stderr, "hipify-dnn: %s\n", line);
}

void reportEntry(const char* function) noexcept { notify(HIPIFY_DNN_SEV_INFO, function); }

void reportSlowPath(const char* function, const char* reason) noexcept {
    if (!logsSlowPaths() && !subscribed(HIPIFY_DNN_SEV_WARNING)) return;
    Line line;
    std::snprintf(line, sizeof line, "%s: slow path: %s", function, reason);
    if (logsSlowPaths()) printOnce(line);
    notify(HIPIFY_DNN_SEV_WARNING, line);
}

void reportFailure(const char* function, const char* reason) noexcept {
    std::snprintf(lastError, sizeof lastError, "%s: %s", function, reason);
    printOnce(lastError);
    notify(HIPIFY_DNN_SEV_ERROR, lastError);
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

void hipifyDnnGetLastErrorString(char* message, size_t max_size) {
    if (!message || max_size == 0) return;
    std::snprintf(message, max_size, "%s", lastError);
    lastError[0] = '\0';
}

miopenStatus_t hipifyDnnSetCallback(unsigned mask, void* udata, hipifyDnnCallback_t fptr) {
    return guarded(__func__, [&] {
        const std::lock_guard<std::mutex> lock(sinks().mutex);
        sinks().callback = fptr;
        sinks().callbackData = udata;
        callbackMask = mask;
    });
}

miopenStatus_t hipifyDnnGetCallback(unsigned* mask, void** udata, hipifyDnnCallback_t* fptr) {
    return guarded(__func__, [&] {
        const std::lock_guard<std::mutex> lock(sinks().mutex);
        *notNull(mask, "mask") = callbackMask;
        *notNull(udata, "udata") = sinks().callbackData;
        *notNull(fptr, "fptr") = sinks().callback;
    });
}
