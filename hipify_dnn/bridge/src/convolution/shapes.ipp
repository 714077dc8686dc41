// How the tensors of a convolution must fit each other.
#include <climits>

#include "convolution.h"

namespace hipify_dnn::conv {
namespace {

void checkTypes(const Convolution& c) {
    requireSupported(c.x.type == c.w.type, "the data and the filter differ in type");
    if (c.x.type == miopenInt8) {
        requireSupported(c.pass == Pass::Forward, "int8 has no backward passes");
        requireSupported(c.y.type == miopenInt8 || c.y.type == miopenFloat,
                         "the output for int8 is neither int8 nor float");
        return;
    }
    requireSupported(c.x.type == c.y.type, "the input and the output differ in type");
    requireSupported(isFloating(c.x.type), "the data type has no convolution");
}

// MIOpen reads past its arrays when given one spatial axis.
void addUnitHeight(Convolution& c) {
    Geometry& geometry = c.geometry;
    geometry = {2,
                {0, geometry.pads[0]},
                {1, geometry.strides[0]},
                {1, geometry.dilations[0]},
                geometry.groups,
                geometry.flipped};
    for (TensorView* view : {&c.x, &c.w, &c.y}) *view = view->withUnitAxis(2);
}

}  // namespace

TensorView outputShape(const Geometry& geometry, const TensorView& x, const TensorView& w) {
    require(geometry.rank > 0, "the convolution descriptor was never set");
    require(x.rank == geometry.rank + 2 && w.rank == x.rank,
            "the data, the filter and the convolution differ in rank");
    require(x.dims[1] == w.dims[1] * geometry.groups,
            "the data's channels are not the filter's times the group count");
    TensorView y = x.withData(nullptr);
    y.dims[1] = w.dims[0];
    for (int axis = 0; axis < geometry.rank; ++axis) {
        const int64_t window = (w.dims[axis + 2] - 1) * geometry.dilations[axis] + 1;
        const int64_t slack = x.dims[axis + 2] + 2 * int64_t{geometry.pads[axis]} - window;
        require(slack >= 0, "the filter is larger than the padded input");
        y.dims[axis + 2] = slack / geometry.strides[axis] + 1;
        requireSupported(y.dims[axis + 2] <= INT_MAX, "the output is too large");
    }
    return y.dense(x.type);
}

Convolution checkedConvolution(Pass pass, hipifyDnnConvolutionDescriptor_t descriptor, const TensorView& x,
                               const TensorView& w, const TensorView& y) {
    Convolution c{pass, notNull(descriptor, "the convolution descriptor")->geometry, x, w, y};
    c.keepsAllBits = descriptor->mathType == HIPIFY_DNN_FMA_MATH;
    // cuDNN 9's passes take the number of groups from the channels, whatever the descriptor says.
    if (x.rank > 1 && w.rank > 1 && x.dims[1] % w.dims[1] == 0)
        c.geometry.groups = int(x.dims[1] / w.dims[1]);
    require(y.sameDims(outputShape(c.geometry, x, w)), "the output's shape does not follow from the input's");
    require(w.dims[0] % c.geometry.groups == 0, "the group count does not divide the number of filters");
    requireSupported(c.geometry.rank <= 3, "there are more than 3 spatial dimensions");
    checkTypes(c);
    if (c.geometry.rank == 1) addUnitHeight(c);
    return c;
}

int64_t termsPerSum(const Convolution& c) {
    if (c.pass == Pass::Forward) return c.w.count(1);
    if (c.pass == Pass::Data) return c.w.dims[0] / c.geometry.groups * c.w.count(2);
    return c.y.dims[0] * c.y.count(2);
}

miopenDataType_t sumType(miopenDataType_t inputType) {
    return inputType == miopenInt8 ? miopenInt32 : inputType;
}

TensorView withTapsReversed(const TensorView& w) {
    TensorView view = w;
    for (int axis = 2; axis < w.rank; ++axis) {
        view.data = view.slice(axis, w.dims[axis] - 1, 1).data;
        view.strides[axis] = -w.strides[axis];
    }
    return view;
}

}  // namespace hipify_dnn::conv
