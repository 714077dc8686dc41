// Device memory that the bridge owns.
#pragma once

#include <thread>
#include <vector>

#include "capture.h"

namespace hipify_dnn {

// For memory that outlives a call, or is needed only once. Freeing it waits for the device.
class DeviceBuffer {
  public:
    DeviceBuffer() = default;
    explicit DeviceBuffer(size_t bytes);
    DeviceBuffer(DeviceBuffer&& other) noexcept { *this = std::move(other); }
    DeviceBuffer& operator=(DeviceBuffer&& other) noexcept;
    ~DeviceBuffer();

    // Empty if the device has no room.
    static DeviceBuffer tryAllocate(size_t bytes);

    void* data() const { return data_; }
    size_t bytes() const { return bytes_; }

  private:
    void* data_ = nullptr;
    size_t bytes_ = 0;
};

// A stack of temporary memory. A block serves one stream, whose order makes its reuse safe without waiting.
// Graphs may be launched together and on any stream, so each capture gets blocks of its own.
class Scratch {
  public:
    void* push(hipStream_t stream, size_t bytes);
    size_t depth() const { return pushes_.size(); }
    void popTo(size_t depth) noexcept;

  private:
    struct Owner {
        hipStream_t stream;
        std::thread::id thread;
        std::optional<Capture> capture;
    };
    struct Block {
        Owner owner;
        DeviceBuffer memory;
        size_t used;
        std::weak_ptr<void> graphLifetime;
    };
    struct Push {
        size_t block, usedBefore;
    };

    size_t blockWithRoom(const Owner& owner, size_t bytes);
    static void handOver(Block& block, const Owner& owner);
    size_t addBlock(const Owner& owner, size_t bytes);
    void freeIdleBlocks();

    std::vector<Block> blocks_;
    std::vector<Push> pushes_;
};

}  // namespace hipify_dnn
