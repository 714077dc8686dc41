// A copy of a device's tensor, which the host can measure and compare.
#pragma once

#include <array>
#include <vector>

#include "call.h"

namespace hipify_dnn {

// Of a tensor's finite elements, without their signs.
struct Magnitudes {
    double largest = 0, rootMeanSquare = 0;
    bool allFinite = true;
};

class HostTensor {
  public:
    using Position = std::array<int64_t, kMaxRank>;

    // Waits for the call's stream. The tensor holds int8 or floating-point numbers.
    HostTensor(Call& call, const TensorView& tensor);

    double at(int64_t offset) const;
    Magnitudes magnitudes() const;

    // Calls visit(offset, position) for each element.
    template <class Visit>
    void forEach(Visit visit) const {
        Position position{};
        int64_t offset = 0;
        for (int64_t left = view.count(); left > 0; --left) {
            visit(offset, position);
            for (int axis = view.rank - 1; axis >= 0; --axis) {
                offset += view.strides[axis];
                if (++position[axis] < view.dims[axis]) break;
                offset -= view.dims[axis] * view.strides[axis];
                position[axis] = 0;
            }
        }
    }

    // It has no data.
    const TensorView view;

  private:
    template <class T>
    T bitsAt(int64_t offset) const;

    std::vector<char> bytes_;
};

inline Magnitudes magnitudesOf(Call& call, const TensorView& tensor) {
    return HostTensor(call, tensor).magnitudes();
}

}  // namespace hipify_dnn
