#include "call.h"

#include <atomic>
#include <mutex>
#include <unordered_map>
#include <vector>

#include "scratch.h"

namespace hipify_dnn {
namespace {

// Far above any network's needs; it bounds a program whose shapes never repeat.
constexpr size_t kMostDescriptors = 8192;

struct DescriptorKey {
    TensorView view;
    Layout layout;

    bool operator==(const DescriptorKey& other) const {
        return view.type == other.view.type && layout == other.layout && view.sameDims(other.view) &&
               view.sameStrides(other.view);
    }
};

struct DescriptorHash {
    size_t operator()(const DescriptorKey& key) const noexcept {
        size_t hash = key.view.type;
        for (int axis = 0; axis < key.view.rank; ++axis) {
            const int64_t length = key.view.dims[axis];
            hash = (hash * 8191 + length) * 8191 + (length == 1 ? 0 : key.view.strides[axis]);
        }
        return hash;
    }
};

hipStream_t streamOf(miopenHandle_t handle) {
    hipStream_t stream = nullptr;
    check(miopenGetStream(handle, &stream));
    return stream;
}

}  // namespace

struct HandleState {
    std::recursive_mutex mutex;
    int runningCalls = 0;
    Scratch scratch;
    std::unordered_map<DescriptorKey, std::unique_ptr<OwnedTensorDescriptor>, DescriptorHash> descriptors;
    std::vector<std::shared_ptr<void>> slots;
};

namespace {

struct Registry {
    std::mutex mutex;
    std::unordered_map<miopenHandle_t, HandleState> states;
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
    if (state_.runningCalls++ == 0 && state_.descriptors.size() > kMostDescriptors)
        state_.descriptors.clear();
    scratchDepth_ = state_.scratch.depth();
}

Call::~Call() {
    state_.scratch.popTo(scratchDepth_);
    --state_.runningCalls;
    state_.mutex.unlock();
}

void* Call::scratch(size_t bytes) { return state_.scratch.push(stream, bytes); }

TensorView Call::scratchLike(const TensorView& shape, miopenDataType_t type, Layout layout) {
    TensorView view = shape.dense(type, layout);
    view.data = scratch(view.count() * sizeOf(type));
    return view;
}

TensorView Call::scratchTensor(miopenDataType_t type, std::initializer_list<int64_t> dims) {
    TensorView view = denseView(type, dims);
    view.data = scratch(view.count() * sizeOf(type));
    return view;
}

miopenTensorDescriptor_t Call::describe(const TensorView& view, Layout layout) {
    auto& held = state_.descriptors[{view, layout}];
    if (!held) {
        auto descriptor = std::make_unique<OwnedTensorDescriptor>();
        setWithLayout(*descriptor, view, layout);
        held = std::move(descriptor);
    }
    return *held;
}

size_t Call::newSlotIndex() {
    static std::atomic<size_t> next{0};
    return next++;
}

std::shared_ptr<void>& Call::slotAt(size_t index) {
    if (index >= state_.slots.size()) state_.slots.resize(index + 1);
    return state_.slots[index];
}

ScratchScope::ScratchScope(Call& call) : state_(call.state_), depth_(state_.scratch.depth()) {}

ScratchScope::~ScratchScope() { state_.scratch.popTo(depth_); }

void dropHandleState(miopenHandle_t handle) {
    std::unique_lock<std::mutex> lock(registry().mutex);
    const auto dropped = registry().states.extract(handle);
    lock.unlock();  // Freeing its memory waits for the device, and other handles need not.
}

}  // namespace hipify_dnn
