// Copies and fills. One that would overrun a block is refused.
#include <algorithm>
#include <cstring>

#include "runtime.h"

using namespace cpu_device;

namespace {

char* bytesAt(const void* start, size_t offset) {
    return static_cast<char*>(const_cast<void*>(start)) + offset;
}

size_t spanOfRows(size_t pitch, size_t width, size_t height) {
    return width && height ? (height - 1) * pitch + width : 0;
}

hipError_t blocking(hipError_t outcome) {
    count(&CpuDeviceCounts::synchronisations);
    return outcome;
}

}  // namespace

hipError_t hipMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width,
                            size_t height, hipMemcpyKind, hipStream_t stream) {
    if (!submitWork(&CpuDeviceCounts::copies, stream)) return hipSuccess;
    if (width > std::min(toPitch, fromPitch) || overruns(to, spanOfRows(toPitch, width, height)) ||
        overruns(from, spanOfRows(fromPitch, width, height))) {
        return raise(hipErrorInvalidValue);
    }
    for (size_t row = 0; row < height; ++row) {
        std::memmove(bytesAt(to, row * toPitch), bytesAt(from, row * fromPitch), width);
    }
    return hipSuccess;
}

hipError_t hipMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
    return blocking(hipMemcpy2DAsync(to, toPitch, from, fromPitch, width, height, kind, nullptr));
}

hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind, hipStream_t stream) {
    return hipMemcpy2DAsync(to, bytes, from, bytes, bytes, 1, kind, stream);
}

hipError_t hipMemcpyWithStream(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) {
    return blocking(hipMemcpyAsync(to, from, bytes, kind, stream));
}

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind) {
    return hipMemcpyWithStream(to, from, bytes, kind, nullptr);
}

hipError_t hipMemcpyPeer(void* to, int, const void* from, int, size_t bytes) {
    return hipMemcpy(to, from, bytes, hipMemcpyDeviceToDevice);
}

hipError_t hipMemcpyPeerAsync(void* to, int, const void* from, int, size_t bytes, hipStream_t stream) {
    return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, stream);
}

hipError_t hipMemcpyToSymbol(const void* symbol, const void* from, size_t bytes, size_t offset,
                             hipMemcpyKind kind) {
    return hipMemcpy(bytesAt(symbol, offset), from, bytes, kind);
}

hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream) {
    return hipMemcpyAsync(bytesAt(symbol, offset), from, bytes, kind, stream);
}

hipError_t hipMemcpyFromSymbol(void* to, const void* symbol, size_t bytes, size_t offset,
                               hipMemcpyKind kind) {
    return hipMemcpy(to, bytesAt(symbol, offset), bytes, kind);
}

hipError_t hipMemset2DAsync(void* start, size_t pitch, int value, size_t width, size_t height,
                            hipStream_t stream) {
    if (!submitWork(&CpuDeviceCounts::fills, stream)) return hipSuccess;
    if (overruns(start, spanOfRows(pitch, width, height))) return raise(hipErrorInvalidValue);
    for (size_t row = 0; row < height; ++row) std::memset(bytesAt(start, row * pitch), value, width);
    return hipSuccess;
}

hipError_t hipMemset2D(void* start, size_t pitch, int value, size_t width, size_t height) {
    return hipMemset2DAsync(start, pitch, value, width, height, nullptr);
}

hipError_t hipMemsetAsync(void* start, int value, size_t bytes, hipStream_t stream) {
    return hipMemset2DAsync(start, bytes, value, bytes, 1, stream);
}

hipError_t hipMemset(void* start, int value, size_t bytes) {
    return hipMemsetAsync(start, value, bytes, nullptr);
}
