#include "call.h"

#include <array>
#include <map>
#include <mutex>

#include "cache.h"
#include "scratch.h"

namespace hipify_dnn {
namespace {

// Far above any network's needs; it bounds a program whose shapes never repeat.
constexpr size_t kMostDescriptors = 8192;

// The type, the layout, and each axis's length and stride.
using DescriptorKey = std::array<int64_t, 2 + 2 * kMaxRank>;

DescriptorKey keyOf(const TensorView& view, Layout layout) {
    DescriptorKey key{view.type, int(layout)};
    for (int axis = 0; axis < view.rank; ++axis) {
        key[2 + 2 * axis] = view.dims[axis];
        key[3 + 2 * axis] = view.dims[axis] == 1 ? 0 : view.strides[axis];
    }
    return key;
}

struct ViewDescriptor : OwnedTensorDescriptor {
    ViewDescriptor(const TensorView& view, Layout layout) { setWithLayout(*this, view, layout); }
};

hipStream_t streamOf(miopenHandle_t handle) {
    hipStream_t stream = nullptr;
    check(miopenGetStream(handle, &stream));
    return stream;
}

}  // namespace

struct HandleState {
    std::recursive_mutex mutex;
    Scratch scratch;
    Cache<DescriptorKey, ViewDescriptor, kMostDescriptors> descriptors;
    std::map<const void*, std::shared_ptr<void>> slots;
};

namespace {

struct Registry {
    std::mutex mutex;
    std::map<miopenHandle_t, HandleState> states;
};

// Never destroyed: programs destroy handles from static destructors, and HIP may be gone by exit.
Registry& registry() {
    static Registry& instance = *new Registry;
    return instance;
}

HandleState& stateOf(miopenHandle_t handle) {
    const std::lock_guard<std::mutex> lock(registry().mutex);
    return registry().states[handle];
}

}  // namespace

Call::Call(miopenHandle_t handle)
    : handle(notNull(handle, "the handle")), stream(streamOf(handle)), state_(stateOf(handle)) {
    state_.mutex.lock();
    scratchDepth_ = state_.scratch.depth();
}

Call::~Call() {
    state_.scratch.popTo(scratchDepth_);
    state_.mutex.unlock();
}

void* Call::scratch(size_t bytes) { return state_.scratch.push(stream, bytes); }

TensorView Call::scratchLike(const TensorView& shape, miopenDataType_t type, Layout layout) {
    TensorView view = shape.dense(type, layout);
    view.data = scratch(view.count() * sizeOf(type));
    return view;
}

TensorView Call::scratchTensor(miopenDataType_t type, std::initializer_list<int64_t> dims) {
    return scratchLike(denseView(type, dims), type);
}

miopenTensorDescriptor_t Call::describe(const TensorView& view, Layout layout) {
    return *described_.emplace_back(state_.descriptors.get(keyOf(view, layout), view, layout));
}

std::shared_ptr<void>& Call::slotFor(const void* key) { return state_.slots[key]; }

ScratchScope::ScratchScope(Call& call) : state_(call.state_), depth_(state_.scratch.depth()) {}

ScratchScope::~ScratchScope() { state_.scratch.popTo(depth_); }

void dropHandleState(miopenHandle_t handle) {
    std::unique_lock<std::mutex> lock(registry().mutex);
    const auto dropped = registry().states.extract(handle);
    lock.unlock();  // Freeing its memory waits for the device, and other handles need not.
}

}  // namespace hipify_dnn
