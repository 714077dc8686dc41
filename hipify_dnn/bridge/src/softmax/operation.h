// The softmax's two passes as plain data, and their routes.
#pragma once

#include "../core/self_check.h"

namespace hipify_dnn {

// A dense tensor as three axes, of which the rows run along the middle one.
struct SoftmaxShape {
    int64_t outer, length, inner;
};

struct Softmax {
    hipifyDnnSoftmaxAlgorithm_t algorithm;
    hipifyDnnSoftmaxMode_t mode;
    Scaling scaling;

    // A row is the elements that are normalized together.
    bool rowsSpan(int axis) const { return mode == HIPIFY_DNN_SOFTMAX_MODE_CHANNEL ? axis == 1 : axis >= 1; }

    int64_t rowLength(const TensorView& view) const {
        return mode == HIPIFY_DNN_SOFTMAX_MODE_CHANNEL ? view.dims[1] : view.count(1);
    }

    // For a view that is dense in NCHW or NHWC.
    SoftmaxShape fold(const TensorView& view) const {
        const int64_t length = rowLength(view), inner = view.isDense() ? view.count(1) / length : 1;
        return {view.count() / length / inner, length, inner};
    }

    // cuDNN pads a short dense row to a power of two with the lowest float. That shows in a row that is
    // wholly masked: -inf throughout gives zeros, and not NaN.
    int64_t paddingOfRows(const TensorView& x) const {
        constexpr int64_t kLongestPaddedRow = 512;
        const int64_t length = rowLength(x);
        const bool dense = x.isDense(Layout::ChannelsLast) || (x.isDense() && length == x.count(1));
        if (!dense || length > kLongestPaddedRow || algorithm == HIPIFY_DNN_SOFTMAX_FAST ||
            x.type == miopenDouble)
            return 0;
        int64_t padded = 1;
        while (padded < length) padded *= 2;
        return padded - length;
    }
};

struct SoftmaxForward {
    Softmax softmax;
    TensorView x, y;
};

struct SoftmaxBackward {
    Softmax softmax;
    TensorView y, dy, dx;
};

// Whether one SoftmaxShape describes them all.
inline bool foldAlike(const TensorView& output, std::initializer_list<TensorView> inputs) {
    for (const TensorView& input : inputs) {
        if (!input.sameStrides(output)) return false;
    }
    return output.isDense() || output.isDense(Layout::ChannelsLast);
}

const char* whyNotMiopen(const SoftmaxForward& forward);
void byMiopen(Call& call, const SoftmaxForward& forward);
Subject subjectOf(Call& call, SoftmaxForward& forward);
Allowance allowanceOf(Call& call, const SoftmaxForward& forward);
const char* whyNotPacks(const SoftmaxForward& forward);
void byPacks(Call& call, const SoftmaxForward& forward);
void byElements(Call& call, const SoftmaxForward& forward);

const char* whyNotMiopen(const SoftmaxBackward& backward);
void byMiopen(Call& call, const SoftmaxBackward& backward);
Subject subjectOf(Call& call, SoftmaxBackward& backward);
Allowance allowanceOf(Call& call, const SoftmaxBackward& backward);
const char* whyNotPacks(const SoftmaxBackward& backward);
void byPacks(Call& call, const SoftmaxBackward& backward);
void byElements(Call& call, const SoftmaxBackward& backward);

// Where a row's elements lie apart, so do those that MIOpen's neighbouring threads read.
template <class Pass>
const char* whyNotAheadOfMiopen(const Pass& pass) {
    return !whyNotPacks(pass) && pass.softmax.fold(pass.y).inner > 1 ? nullptr : kOtherCase;
}

template <class Pass>
inline constexpr Route<Pass> kSoftmaxRoutes[] = {
    {RouteKind::Tuned, whyNotAheadOfMiopen, byPacks},
    {RouteKind::Miopen, whyNotMiopen, byMiopen, Family::Softmax, runChecked},
    {RouteKind::Tuned, whyNotPacks, byPacks},
    {RouteKind::General, takesAll, byElements}};

}  // namespace hipify_dnn
