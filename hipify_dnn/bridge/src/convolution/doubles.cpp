// Convolutions of doubles, for which MIOpen has no kernel.
#include "sums.h"

namespace hipify_dnn::conv {

void convolveDoubles(Call& call, Convolution convolution, Scaling scaling) {
    slowPath("MIOpen has no convolution of doubles, so a plain kernel runs");
    Convolution c = inThreeDimensions(convolution);
    if (c.geometry.flipped) c.w = withTapsReversed(c.w);
    const TensorView result = c.result();
    forEachIndex(call, result.count(), [=] __device__(int64_t index) {
        const Place place = placeIn(result, index);
        const int64_t plane = index / placeCount(result), outer = plane / result.dims[1],
                      channel = plane % result.dims[1];
        const double sum = directSum<double>(c, outer, channel, place);
        at(result, offsetAt(result, outer, channel, place)).blend(sum, scaling);
    });
}

}  // namespace hipify_dnn::conv
