// Im2Col, which MIOpen keeps to itself.
#include "places.h"

namespace hipify_dnn::conv {
namespace {

// A row for each channel and tap of the filter, and a column for each image and place in y.
void writeColumns(Call& call, const Convolution& convolution, void* columns) {
    const Convolution c = inThreeDimensions(convolution);
    const int64_t width = c.y.dims[0] * c.y.count(2), height = c.x.dims[1] * c.w.count(2);
    forEachIndex(call, width * height, [=] __device__(int64_t index) {
        const int64_t row = index / width, column = index % width, taps = placeCount(c.w);
        const Place tap = placeIn(c.w, c.geometry.flipped ? taps - 1 - row % taps : row % taps);
        const Place input = source(c.geometry, placeIn(c.y, column), tap);
        const Element element = at(c.x, offsetAt(c.x, column / placeCount(c.y), row / taps, input));
        Element{columns, index, c.x.type}.store(contains(c.x, input) ? element.load<double>() : 0.0);
    });
}

}  // namespace
}  // namespace hipify_dnn::conv

using namespace hipify_dnn;
using namespace hipify_dnn::conv;

miopenStatus_t hipifyDnnIm2Col(miopenHandle_t handle, miopenTensorDescriptor_t xDesc, const void* xData,
                               hipifyDnnFilterDescriptor_t wDesc, hipifyDnnConvolutionDescriptor_t convDesc,
                               void* colBuffer) {
    return guarded(__func__, handle, [&](Call& call) {
        const TensorView x = viewOf(xDesc, xData, "x"), w = shapeOf(wDesc, "w");
        const TensorView y = outputShape(notNull(convDesc, "the convolution descriptor")->geometry, x, w);
        writeColumns(call, checkedConvolution(Pass::Forward, convDesc, x, w, y),
                     notNull(colBuffer, "colBuffer"));
    });
}
