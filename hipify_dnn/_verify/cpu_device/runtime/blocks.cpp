// Blocks of memory that show misuse: fresh ones hold NaN, and a guard band lies on each side.
#include <cstdlib>
#include <cstring>
#include <map>
#include <optional>

#include "runtime.h"

// Defined only in a program that was built with the address sanitizer.
extern "C" __attribute__((weak)) void __asan_poison_memory_region(const void* start, size_t bytes);

namespace cpu_device {
namespace {

constexpr ptrdiff_t kGuardBytes = 4096;
constexpr size_t kAlignment = 256;

struct Block {
    char* start;
    ptrdiff_t bytes;
    hipMemoryType type;
};

// Never destroyed, since a program's own destructors may free.
std::map<const void*, Block>& blocks() {
    static auto* byStart = new std::map<const void*, Block>;
    return *byStart;
}

std::optional<Block> blockHolding(const void* address) {
    const DeviceLock lock;
    const auto next = blocks().upper_bound(address);
    if (next == blocks().begin()) return {};
    const Block& block = std::prev(next)->second;
    if (address >= block.start + block.bytes) return {};
    return block;
}

// Reads as NaN in every float type, yet differs from fresh memory.
char guardByte(ptrdiff_t offset) { return offset % 2 ? 0xff : 0xfe; }

template <class Visit>
void forEachGuardOffset(const Block& block, Visit visit) {
    for (ptrdiff_t distance = 0; distance < kGuardBytes; ++distance) {
        visit(block.bytes + distance);
        visit(-1 - distance);
    }
}

void checkGuards(const Block& block) {
    forEachGuardOffset(block, [&](ptrdiff_t offset) {
        if (block.start[offset] == guardByte(offset)) return;
        fail("byte " + std::to_string(offset) + " of a " + std::to_string(block.bytes) +
             "-byte device block was written");
    });
}

__attribute__((destructor)) void checkGuardsAtExit() {
    const DeviceLock lock;
    for (const auto& [start, block] : blocks()) checkGuards(block);
}

}  // namespace

hipError_t allocateBlock(void** start, size_t bytes, hipMemoryType type) {
    if (!start) return raise(hipErrorInvalidValue);
    *start = nullptr;
    if (bytes == 0) return hipSuccess;
    void* memory;
    if (bytes > kDeviceBytes || posix_memalign(&memory, kAlignment, bytes + 2 * kGuardBytes)) {
        return raise(hipErrorOutOfMemory);
    }
    const Block block{static_cast<char*>(memory) + kGuardBytes, ptrdiff_t(bytes), type};
    std::memset(block.start, 0xff, bytes);
    forEachGuardOffset(block, [&](ptrdiff_t offset) { block.start[offset] = guardByte(offset); });
    if (__asan_poison_memory_region) {
        __asan_poison_memory_region(memory, kGuardBytes);
        __asan_poison_memory_region(block.start + bytes, kGuardBytes);
    }
    const DeviceLock lock;
    blocks()[block.start] = block;
    return answer(start, block.start);
}

hipError_t freeBlock(void* start) {
    if (!start) return hipSuccess;
    const DeviceLock lock;
    const auto block = blockHolding(start);
    if (!block || block->start != start) return raise(hipErrorInvalidValue);
    checkGuards(*block);
    blocks().erase(start);
    std::free(block->start - kGuardBytes);
    return hipSuccess;
}

bool overruns(const void* start, size_t bytes) {
    if (!start) return bytes > 0;
    const auto block = blockHolding(start);
    return block && bytes > size_t(block->start + block->bytes - static_cast<const char*>(start));
}

}  // namespace cpu_device

using namespace cpu_device;

hipError_t hipMemPtrGetInfo(void* address, size_t* bytes) {
    const auto block = blockHolding(address);
    *bytes = block ? block->bytes : 0;
    return block ? hipSuccess : raise(hipErrorInvalidValue);
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* address) {
    hipPointerAttribute_t found{};
    if (const auto block = blockHolding(address)) {
        found.type = block->type;
        found.isManaged = block->type == hipMemoryTypeManaged;
        found.devicePointer = const_cast<void*>(address);
        found.hostPointer = block->type == hipMemoryTypeDevice ? nullptr : found.devicePointer;
    }
    return answer(attributes, found);
}
