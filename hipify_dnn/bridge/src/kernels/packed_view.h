// A strided or broadcast tensor that a tuned kernel walks in packs.
#pragma once

#include "divisor.h"
#include "kernels.h"

namespace hipify_dnn {

constexpr int kMostPackedAxes = 3;

// Why a kernel cannot walk these views together as PackedViews, or null. The others broadcast to the first.
template <class... Views>
const char* whyNotPacked(const TensorView& first, const Views&... others) {
    if (const char* reason = whyNotTuned(first)) return reason;
    if (!(hasSmallOffsets(others) && ...)) return kTooLargeToTune;
    TensorView views[] = {first, others...};
    simplifyTogether(views, 1 + sizeof...(others));
    if (views[0].rank <= kMostPackedAxes) return nullptr;
    return "the tensors' strides leave more than three axes for the tuned kernel to walk";
}

// The view has been through simplifyTogether. `first` numbers a pack's first element, and is a multiple of N.
template <class T, int N>
class PackedView {
  public:
    PackedView(TensorView view) : data_(static_cast<T*>(view.data)), count_(uint32_t(view.count())) {
        while (view.rank < kMostPackedAxes) view = view.withUnitAxis(0);
        middle_ = Divisor(view.dims[1]);
        inner_ = Divisor(view.dims[2]);
        for (int axis = 0; axis < kMostPackedAxes; ++axis) strides_[axis] = int(view.strides[axis]);
        const bool staysInRow = view.dims[2] % N == 0;
        isDense_ = view.isDense();
        isConsecutive_ = isDense_ || (staysInRow && view.strides[2] == 1);
        isRepeated_ = staysInRow && view.strides[2] == 0;
    }

    // Past the end it repeats the last element.
    __device__ PackBits<T, N> load(uint32_t first) const {
        const T* from = data_ + (isDense_ ? int(first) : offsetOf(first));
        if (isOneAccess(first, from)) return PackBits<T, N>::at(from);
        if (isRepeated_) return PackBits<T, N>::of(repeated<N>(*from));
        Pack<T, N> pack;
#pragma unroll
        for (int i = 0; i < N; ++i) pack[i] = data_[offsetOf(first + i < count_ ? first + i : count_ - 1)];
        return PackBits<T, N>::of(pack);
    }

    __device__ void store(uint32_t first, const Pack<T, N>& pack) const {
        T* to = data_ + (isDense_ ? int(first) : offsetOf(first));
        if (isOneAccess(first, to)) return storePack(to, pack);
#pragma unroll
        for (int i = 0; i < N; ++i) {
            if (first + i < count_) data_[offsetOf(first + i)] = pack[i];
        }
    }

  private:
    __device__ int offsetOf(uint32_t index) const {
        const uint32_t row = index / inner_;
        return int(row / middle_) * strides_[0] + int(row % middle_) * strides_[1] +
               int(index % inner_) * strides_[2];
    }

    __device__ bool isOneAccess(uint32_t first, const T* address) const {
        return isConsecutive_ && first + N <= count_ && isAligned(address, alignof(Pack<T, N>));
    }

    T* data_;
    uint32_t count_;
    int strides_[kMostPackedAxes];  // Those of a flipped filter are negative.
    Divisor middle_, inner_;
    bool isDense_, isConsecutive_, isRepeated_;
};

}  // namespace hipify_dnn
