// What LRN and divisive normalization share. Their descriptor is MIOpen's own, which holds all its state.
#pragma once

#include "../kernels/kernels.h"

namespace hipify_dnn {

// y = x * (k + alpha * mean of the squares in the window) ^ -beta. The defaults are cuDNN's.
struct LrnWindow {
    int size = 5;
    double alpha = 1e-4, beta = 0.75, k = 2;

    // An even window reaches further ahead than behind.
    __device__ int behind() const { return (size - 1) / 2; }
    __device__ int ahead() const { return size / 2; }
};

inline LrnWindow windowOf(miopenLRNDescriptor_t descriptor) {
    miopenLRNMode_t mode;
    unsigned size;
    LrnWindow window;
    check(miopenGetLRNDescriptor(notNull(descriptor, "the LRN descriptor"), &mode, &size, &window.alpha,
                                 &window.beta, &window.k));
    window.size = int(size);
    return window;
}

// The positions from `behind` before the center to `ahead` after it that lie within an axis.
struct Reach {
    __device__ Reach(int64_t center, int behind, int ahead, int64_t length)
        : begin(center > behind ? center - behind : 0),
          end(center + ahead < length ? center + ahead + 1 : length) {}

    int64_t begin, end;
};

inline TensorView checkedLrnInput(miopenTensorDescriptor_t xDesc, const void* x) {
    const TensorView view = viewOf(xDesc, x, "x");
    require(view.rank >= 3, "x has fewer than 3 dimensions");
    requireSupported(isFloating(view.type), "x holds integers");
    return view;
}

}  // namespace hipify_dnn
