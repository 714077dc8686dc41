// For tuned kernels in which a thread takes a run of neighbouring channels of one pixel. The run shares the
// pixel's index arithmetic, and its loads are in flight together.
#pragma once

#include "divisor.h"
#include "packs.h"
#include "planes.h"

namespace hipify_dnn {

using TensorViews = std::initializer_list<const TensorView*>;

// Why these tensors of one type cannot be read in runs, or null.
inline const char* whyNotChannelRuns(TensorViews tensors) {
    for (const TensorView* tensor : tensors) {
        if (const char* reason = whyNotTuned(*tensor)) return reason;
        if (!Planes(*tensor).pixelStride) return "the tuned kernels take no gaps between rows";
    }
    return nullptr;
}

struct ChannelRun {
    uint32_t image, channel, pixel;
};

// Numbers the runs of a tensor in the order of its memory.
template <int N>
class RunNumbering {
  public:
    explicit RunNumbering(const TensorView& tensor)
        : count(uint32_t(tensor.dims[0] * dividedUp(tensor.dims[1], N) * tensor.count(2))),
          channelsLast_(tensor.strides[1] == 1),
          runs_(dividedUp(tensor.dims[1], N)),
          pixels_(tensor.count(2)) {}

    __device__ ChannelRun operator[](uint32_t index) const {
        if (channelsLast_) return {index / runs_ / pixels_, index % runs_ * N, index / runs_ % pixels_};
        return {index / pixels_ / runs_, index / pixels_ % runs_ * N, index % pixels_};
    }

    // The number of a run is first(run) + run.pixel * step().
    __device__ uint32_t first(const ChannelRun& run) const {
        const uint32_t image = run.image * runs_.value() * pixels_.value();
        return image + run.channel / N * (channelsLast_ ? 1 : pixels_.value());
    }
    __device__ uint32_t step() const { return channelsLast_ ? runs_.value() : 1; }

    const uint32_t count;

  private:
    bool channelsLast_;
    Divisor runs_, pixels_;
};

template <class T>
struct TypedPlanes {
    explicit TypedPlanes(const TensorView& view)
        : data(static_cast<T*>(view.data)),
          channels(uint32_t(view.dims[1])),
          imageStride(uint32_t(view.strides[0])),
          channelStride(uint32_t(view.strides[1])),
          pixelStride(uint32_t(Planes(view).pixelStride)) {}

    __device__ T* at(uint32_t image, uint32_t channel, uint32_t pixel) const {
        return data + (image * imageStride + channel * channelStride + pixel * pixelStride);
    }

    T* data;
    uint32_t channels, imageStride, channelStride, pixelStride;
};

// A run is one access of 16 bytes.
template <class T>
struct PackedRuns : TypedPlanes<T> {
    using TypedPlanes<T>::TypedPlanes;
    static constexpr int kLength = kPackLength<T>;

    __device__ Floats<kLength> load(const ChannelRun& run, uint32_t pixel) const {
        return loadFloats<kLength>(this->at(run.image, run.channel, pixel));
    }

    __device__ void store(const ChannelRun& run, const Floats<kLength>& values, Blend blend) const {
        blend.store(this->at(run.image, run.channel, run.pixel), values);
    }
};

// Each channel of a run is an access of its own. Past the last channel, a load repeats it.
template <class T, int N = 4>
struct SpreadRuns : TypedPlanes<T> {
    using TypedPlanes<T>::TypedPlanes;
    static constexpr int kLength = N;

    __device__ Floats<N> load(const ChannelRun& run, uint32_t pixel) const {
        Floats<N> values;
#pragma unroll
        for (int i = 0; i < N; ++i) {
            const uint32_t channel = run.channel + i < this->channels ? run.channel + i : this->channels - 1;
            values[i] = float(*this->at(run.image, channel, pixel));
        }
        return values;
    }

    __device__ void store(const ChannelRun& run, Floats<N> values, Blend blend) const {
        values = blend(values, [&] { return load(run, run.pixel); });
#pragma unroll
        for (int i = 0; i < N; ++i) {
            if (run.channel + i < this->channels)
                *this->at(run.image, run.channel + i, run.pixel) = T(values[i]);
        }
    }
};

inline bool hasPackedRuns(const TensorView& tensor) {
    const int length = packLength(tensor.type);
    const bool pixelsAligned = tensor.count(2) == 1 || Planes(tensor).pixelStride % length == 0;
    return tensor.strides[1] == 1 && tensor.dims[1] % length == 0 && tensor.strides[0] % length == 0 &&
           pixelsAligned && isAligned(tensor.data);
}

// Calls body(runs) with the first tensor as PackedRuns if all the tensors allow it, and else as SpreadRuns.
template <class Body>
void withChannelRuns(TensorViews tensors, Body body) {
    const TensorView& first = **tensors.begin();
    bool packed = true;
    for (const TensorView* tensor : tensors) packed = packed && hasPackedRuns(*tensor);
    withTunedType(first.type, [&](auto element) {
        using T = decltype(element);
        packed ? body(PackedRuns<T>(first)) : body(SpreadRuns<T>(first));
    });
}

}  // namespace hipify_dnn
