// For each layer on its input, prints the solvers that MIOpen offers to a port made by hand.
#include <miopen/miopen.h>

#include <iostream>
#include <vector>

#include "layer.h"
#include "solver_names.h"

namespace {

void check(miopenStatus_t status) {
    if (status != miopenStatusSuccess) std::exit(1);
}

void setTensor(miopenTensorDescriptor_t tensor, const Layer& l, std::vector<int> dims) {
    const miopenDataType_t type = l.type == "float"  ? miopenFloat
                                  : l.type == "half" ? miopenHalf
                                                     : miopenBFloat16;
    const miopenTensorLayout_t layout = l.layout == "NCHW" ? miopenTensorNCHW : miopenTensorNHWC;
    check(miopenSetNdTensorDescriptorWithLayout(tensor, type, layout, dims.data(), 4));
}

}  // namespace

int main() {
    miopenHandle_t handle;
    miopenTensorDescriptor_t x, w, y;
    miopenConvolutionDescriptor_t conv;
    check(miopenCreate(&handle));
    check(miopenCreateConvolutionDescriptor(&conv));
    for (auto* tensor : {&x, &w, &y}) check(miopenCreateTensorDescriptor(tensor));

    for (Layer l; std::cin >> l; std::cout << '\n') {
        setTensor(x, l, {l.batch, l.channels, l.size, l.size});
        setTensor(w, l, {l.filters, l.channels / l.groups, l.window, l.window});
        setTensor(y, l, {l.batch, l.filters, l.outputSize(), l.outputSize()});
        check(miopenInitConvolutionDescriptor(conv, miopenConvolution, l.pad(), l.pad(), l.stride, l.stride,
                                              1, 1));
        check(miopenSetConvolutionGroupCount(conv, l.groups));
        constexpr size_t kMost = 64;
        miopenConvSolution_t found[kMost];
        size_t count = 0;
        if (l.pass == "forward") {
            check(miopenConvolutionForwardGetSolution(handle, w, x, conv, y, kMost, &count, found));
        } else if (l.pass == "data") {
            check(miopenConvolutionBackwardDataGetSolution(handle, y, w, conv, x, kMost, &count, found));
        } else {
            check(miopenConvolutionBackwardWeightsGetSolution(handle, y, x, conv, w, kMost, &count, found));
        }
        for (size_t i = 0; i < count; ++i) std::cout << solverName(found[i].solution_id) << ' ';
    }
}
