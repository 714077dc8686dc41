// A matrix product in double whose left matrix is the windows of an image, gathered as it is read:
//
//     result[row, column] = the sum over the terms of image[row, term] * factor[term, column]
//
// Each pass of a convolution is one or more of these.
#pragma once

#include <array>

#include "../core/call.h"

namespace hipify_dnn::conv {

// Rows and terms are each numbered along four axes. All strides count elements.
struct WindowAxis {
    int64_t length, imageStride;
    // In the result for an axis of the rows, and in the factor for one of the terms.
    int64_t otherStride;
    // How far one step moves along each spatial axis of the image.
    int64_t shifts[3] = {};
};

using WindowAxes = std::array<WindowAxis, 4>;

// Every offset must fit 31 bits, and every place in the image or its padding 30.
struct WindowProduct {
    const double *image, *factor;
    double* result;
    WindowAxes rows, terms;
    // The place in the image of row 0 and term 0. A place outside the image holds 0.
    int64_t origin[3], imageLengths[3], originOffset;

    struct {
        int64_t count, factorStride, resultStride;
    } columns;

    // Each group is a product of its own.
    struct {
        int64_t count, imageStride, factorStride, resultStride;
    } groups;
};

// result = alpha * product + beta * result. The order of the sums depends only on the sizes.
void multiplyWindows(Call& call, const WindowProduct& product, Scaling scaling);

}  // namespace hipify_dnn::conv
