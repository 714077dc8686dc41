#include "kernels.h"

namespace hipify_dnn {
namespace {

void broadcast(TensorView& view, const TensorView& target) {
    if (!view.broadcastsTo(target))
        fail(miopenStatusInternalError, "tensors of different shapes were paired");
    for (int axis = 0; axis < view.rank; ++axis) {
        if (view.dims[axis] == 1) view.strides[axis] = 0;
        view.dims[axis] = target.dims[axis];
    }
}

// Outermost first, without the axes of length 1. Returns how many there are.
int axesInMemoryOrder(const TensorView& view, int* axes) {
    int count = 0;
    for (int axis = 0; axis < view.rank; ++axis) {
        if (view.dims[axis] == 1) continue;
        int place = count++;
        for (; place > 0 && view.strides[axes[place - 1]] < view.strides[axis]; --place)
            axes[place] = axes[place - 1];
        axes[place] = axis;
    }
    return count;
}

}  // namespace

void simplifyTogether(TensorView* views, int count) {
    for (int i = 1; i < count; ++i) broadcast(views[i], views[0]);
    int axes[kMaxRank];
    const int rank = axesInMemoryOrder(views[0], axes);
    bool merges[kMaxRank] = {};
    for (int place = 1; place < rank; ++place) {
        const int outer = axes[place - 1], inner = axes[place];
        merges[place] = true;
        for (int i = 0; i < count; ++i) {
            merges[place] &= views[i].strides[outer] == views[i].strides[inner] * views[i].dims[inner];
        }
    }
    for (int i = 0; i < count; ++i) {
        const TensorView original = views[i];
        TensorView& view = views[i];
        view.rank = 1;
        view.dims[0] = view.strides[0] = 1;
        for (int place = 0; place < rank; ++place) {
            if (place > 0 && !merges[place]) view.dims[view.rank++] = 1;
            view.dims[view.rank - 1] *= original.dims[axes[place]];
            view.strides[view.rank - 1] = original.strides[axes[place]];
        }
    }
}

}  // namespace hipify_dnn
