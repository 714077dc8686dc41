#include "runtime.h"

namespace cpu_device {
namespace {
CpuDeviceCounts counts;
}

void count(Counter counter) {
    const DeviceLock lock;
    ++(counts.*counter);
}

bool submitWork(Counter counter, hipStream_t stream) {
    count(counter);
    if (!stream) count(&CpuDeviceCounts::nullStreamWork);
    return !isCaptured(stream);
}

}  // namespace cpu_device

CpuDeviceCounts cpuDeviceCounts() {
    const cpu_device::DeviceLock lock;
    return cpu_device::counts;
}

void cpuDeviceResetCounts() {
    const cpu_device::DeviceLock lock;
    cpu_device::counts = {};
}
