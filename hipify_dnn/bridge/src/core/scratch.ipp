#include "scratch.h"

#include <algorithm>
#include <utility>

namespace hipify_dnn {
namespace {

constexpr size_t kAlignment = 256, kSmallestBlock = size_t{256} << 10, kLargestRequest = size_t{1} << 48;

// Nothing tells us that a stream is gone, so a program that keeps making streams is bounded by this.
constexpr int kMostBlocks = 256;

[[noreturn]] void outOfMemory(size_t bytes) {
    fail(miopenStatusAllocFailed, "the device has no room for " + std::to_string(bytes) + " more bytes");
}

}  // namespace

DeviceBuffer::DeviceBuffer(size_t bytes) : DeviceBuffer(tryAllocate(bytes)) {
    if (bytes_ != bytes) outOfMemory(bytes);
}

DeviceBuffer& DeviceBuffer::operator=(DeviceBuffer&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(bytes_, other.bytes_);
    return *this;
}

DeviceBuffer::~DeviceBuffer() {
    if (!data_) return;
    const RelaxedCapture relaxed;
    (void)hipFree(data_);
}

DeviceBuffer DeviceBuffer::tryAllocate(size_t bytes) {
    DeviceBuffer buffer;
    if (bytes == 0) return buffer;
    const RelaxedCapture relaxed;
    void* data = nullptr;
    const hipError_t error = hipMalloc(&data, bytes);
    if (error == hipErrorOutOfMemory) {
        (void)hipGetLastError();  // Or the program's next check would take it for its own.
        return buffer;
    }
    check(error);
    buffer.data_ = data;
    buffer.bytes_ = bytes;
    return buffer;
}

void* Scratch::push(hipStream_t stream, size_t bytes) {
    if (bytes == 0) return nullptr;
    if (bytes > kLargestRequest) outOfMemory(bytes);
    bytes = (bytes + kAlignment - 1) / kAlignment * kAlignment;
    // hipStreamPerThread is one name for a different stream in each thread.
    const Owner owner{stream, stream == hipStreamPerThread ? std::this_thread::get_id() : std::thread::id(),
                      captureOf(stream)};
    const size_t index = blockWithRoom(owner, bytes);
    Block& block = blocks_[index];
    pushes_.push_back({index, block.used});
    return static_cast<char*>(block.memory.data()) + std::exchange(block.used, block.used + bytes);
}

void Scratch::popTo(size_t depth) noexcept {
    for (; pushes_.size() > depth; pushes_.pop_back()) {
        blocks_[pushes_.back().block].used = pushes_.back().usedBefore;
    }
}

// First fit, so that a call which has run once finds the same places again.
size_t Scratch::blockWithRoom(const Owner& owner, size_t bytes) {
    for (size_t index = 0; index < blocks_.size(); ++index) {
        Block& block = blocks_[index];
        const bool suits = block.owner.stream == owner.stream && block.owner.thread == owner.thread &&
                           block.owner.capture.has_value() == owner.capture.has_value();
        if (!suits || block.memory.bytes() - block.used < bytes) continue;
        if (owner.capture && block.graphLifetime.expired()) handOver(block, owner);
        if (!owner.capture || block.owner.capture->id == owner.capture->id) return index;
    }
    return addBlock(owner, bytes);
}

void Scratch::handOver(Block& block, const Owner& owner) {
    if (owner.capture) block.graphLifetime = watchLifetime(owner.capture->graph);
    block.owner = owner;
}

size_t Scratch::addBlock(const Owner& owner, size_t bytes) {
    // Freeing waits for the device, which would end a capture.
    const bool mayFree = !owner.capture;
    const auto isUncaptured = [](const Block& block) { return !block.owner.capture; };
    if (mayFree && std::count_if(blocks_.begin(), blocks_.end(), isUncaptured) >= kMostBlocks)
        freeIdleBlocks();
    // Doubling bounds the blocks that a slowly growing need leaves behind.
    size_t rounded = kSmallestBlock;
    while (rounded < bytes) rounded *= 2;
    DeviceBuffer memory = DeviceBuffer::tryAllocate(rounded);
    if (!memory.data()) {
        if (mayFree) freeIdleBlocks();
        memory = DeviceBuffer(bytes);
    }
    blocks_.push_back({owner, std::move(memory), 0, {}});
    handOver(blocks_.back(), owner);
    return blocks_.size() - 1;
}

void Scratch::freeIdleBlocks() {
    // A destroyed graph's blocks stay too: hipGraphExecUpdate may have copied its pointers to another.
    const auto isIdle = [](const Block& block) { return block.used == 0 && !block.owner.capture; };
    if (std::none_of(blocks_.begin(), blocks_.end(), isIdle)) return;
    check(hipDeviceSynchronize());
    for (Push& push : pushes_)
        push.block -= std::count_if(blocks_.begin(), blocks_.begin() + push.block, isIdle);
    blocks_.erase(std::remove_if(blocks_.begin(), blocks_.end(), isIdle), blocks_.end());
}

}  // namespace hipify_dnn
