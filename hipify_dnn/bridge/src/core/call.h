// What a running entry point may use of its handle.
#pragma once

#include <memory>
#include <vector>

#include "tensor_view.h"

namespace hipify_dnn {

struct HandleState;

// Holds the handle's lock, and gives back on destruction all the scratch memory taken through it.
class Call {
  public:
    explicit Call(miopenHandle_t handle);
    Call(const Call&) = delete;
    ~Call();

    // Uninitialized device memory, aligned to 256 bytes, for work on this call's stream. Null for 0 bytes.
    void* scratch(size_t bytes);
    TensorView scratchLike(const TensorView& shape, miopenDataType_t type,
                           Layout layout = Layout::ChannelsFirst);
    TensorView scratchTensor(miopenDataType_t type, std::initializer_list<int64_t> dims);

    // A MIOpen descriptor that stays valid until the entry point returns, and must not be changed.
    // MIOpen caches into descriptors as it reads them, so it never gets one that threads may share.
    miopenTensorDescriptor_t describe(const TensorView& view, Layout layout = Layout::ChannelsFirst);

    // The handle's one object of this type, made on first use and destroyed with the handle.
    template <class Held>
    Held& slot() {
        static char key;  // Its address stands for the type.
        std::shared_ptr<void>& held = slotFor(&key);
        if (!held) held = std::make_shared<Held>();
        return *static_cast<Held*>(held.get());
    }

    const miopenHandle_t handle;
    const hipStream_t stream;

  private:
    friend class ScratchScope;

    std::shared_ptr<void>& slotFor(const void* key);

    HandleState& state_;
    size_t scratchDepth_;
    std::vector<std::shared_ptr<OwnedTensorDescriptor>> described_;
};

// Gives back sooner the scratch that is taken while it lives, as in a loop's body.
class ScratchScope {
  public:
    explicit ScratchScope(Call& call);
    ScratchScope(const ScratchScope&) = delete;
    ~ScratchScope();

  private:
    HandleState& state_;
    const size_t depth_;
};

// return guarded(__func__, handle, [&](Call& call) { ... });
template <class Body>
miopenStatus_t guarded(const char* name, miopenHandle_t handle, Body body) noexcept {
    return guarded(name, [&] {
        Call call(handle);
        body(call);
    });
}

// MIOpen reuses a destroyed handle's address, so its state must go first.
void dropHandleState(miopenHandle_t handle);

}  // namespace hipify_dnn
