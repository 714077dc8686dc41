// The tiled convolution of doubles against the sums of the definition.
#include "oracle.h"

namespace {

struct Layer {
    Dims x, w;
    std::vector<int> pads, strides, dilations;
    int groups = 1;
};

void checkPasses(const std::string& what, const Layer& layer, Layout layout, hipifyDnnConvolutionMode_t mode,
                 double beta) {
    const int rank = int(layer.x.size());
    const Owned<hipifyDnnConvolutionDescriptor_t, hipifyDnnCreateConvolutionDescriptor,
                hipifyDnnDestroyConvolutionDescriptor>
        conv;
    check(hipifyDnnSetConvolutionNdDescriptor(conv, rank - 2, layer.pads.data(), layer.strides.data(),
                                              layer.dilations.data(), mode, HIPIFY_DNN_DATA_DOUBLE));
    check(hipifyDnnSetConvolutionGroupCount(conv, layer.groups));
    const Tensor x(miopenDouble, layer.x, layout, 1), w(miopenDouble, layer.w, layout);
    const Owned<hipifyDnnFilterDescriptor_t, hipifyDnnCreateFilterDescriptor,
                hipifyDnnDestroyFilterDescriptor>
        filter;
    setDescriptor(filter, w.view, layout);
    std::vector<int> lengths(rank);
    check(hipifyDnnGetConvolutionNdForwardOutputDim(conv, x.desc, filter, rank, lengths.data()));
    const Dims yDims(lengths.begin(), lengths.end());
    const Tensor y(miopenDouble, yDims, layout);

    const Tensor newY(miopenDouble, yDims, layout), dx(miopenDouble, layer.x, layout),
        dw(miopenDouble, layer.w, layout);
    if (beta == 0) newY.fill(NAN), dx.fill(NAN), dw.fill(NAN);
    const double alpha = 1.5;
    expectTunedAgrees(what + " forward", {&newY}, [&] {
        return hipifyDnnConvolutionForward(handle, &alpha, x.desc, x.data, filter, w.data, conv, {}, nullptr,
                                           0, &beta, y.desc, newY.data);
    });
    expectTunedAgrees(what + " backward data", {&dx}, [&] {
        return hipifyDnnConvolutionBackwardData(handle, &alpha, filter, w.data, y.desc, y.data, conv, {},
                                                nullptr, 0, &beta, x.desc, dx.data);
    });
    expectTunedAgrees(what + " backward filter", {&dw}, [&] {
        return hipifyDnnConvolutionBackwardFilter(handle, &alpha, x.desc, x.data, y.desc, y.data, conv, {},
                                                  nullptr, 0, &beta, filter, dw.data);
    });
}

void checkLayer(const std::string& what, const Layer& layer) {
    checkPasses(what, layer, kNchw, HIPIFY_DNN_CROSS_CORRELATION, 0);
    checkPasses(what + ", flipped and added", layer, kNhwc, HIPIFY_DNN_CONVOLUTION, -0.5);
}

}  // namespace

int main() {
    checkLayer("large tiles", {{2, 7, 9, 7}, {122, 7, 3, 3}, {1, 1}, {1, 1}, {1, 1}});
    checkLayer("narrow tiles and slices of terms", {{2, 3, 37, 30}, {5, 3, 7, 6}, {3, 2}, {2, 2}, {1, 1}});
    checkLayer("groups", {{3, 6, 8, 9}, {9, 2, 2, 3}, {0, 3}, {1, 2}, {2, 1}, 3});
    checkLayer("depthwise", {{3, 4, 11, 10}, {4, 1, 3, 3}, {1, 1}, {1, 1}, {1, 1}, 4});
    checkLayer("strides with dilations", {{1, 2, 17, 19}, {3, 2, 3, 4}, {2, 5}, {4, 3}, {2, 2}});
    checkLayer("strides that skip places", {{2, 2, 7, 2}, {3, 2, 2, 1}, {0, 0}, {3, 5}, {1, 1}});
    checkLayer("three dimensions", {{2, 2, 5, 6, 7}, {3, 2, 2, 3, 3}, {1, 0, 2}, {2, 1, 3}, {1, 2, 1}});
}
