// The tuned LRN kernels against the general ones, and every route against the formula.
#include "oracle.h"

namespace {

constexpr auto kMode = HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1;
constexpr double kAlpha = 0.8, kBeta = 0.75, kK = 1.5;

struct Layer {
    Layer(int window, miopenDataType_t type, const Dims& dims, Layout xLayout, Layout yLayout,
          int misalignment = 0)
        : window(window),
          x(type, dims, xLayout, misalignment),
          dx(type, dims, xLayout, misalignment),
          y(type, dims, yLayout),
          dy(type, dims, yLayout) {
        check(hipifyDnnSetLRNDescriptor(lrn, window, kAlpha, kBeta, kK));
    }

    miopenStatus_t forward() const {
        return hipifyDnnLRNCrossChannelForward(handle, lrn, kMode, &alpha, x.desc, x.data, &beta, y.desc,
                                               y.data);
    }

    miopenStatus_t backward() const {
        return hipifyDnnLRNCrossChannelBackward(handle, lrn, kMode, &alpha, y.desc, y.data, dy.desc, dy.data,
                                                x.desc, x.data, &beta, dx.desc, dx.data);
    }

    void compare(const std::string& what) const {
        if (beta == 0) y.fill(NAN), dx.fill(NAN);
        const std::string name = what + ", window " + std::to_string(window);
        expectTunedAgrees(name + ", forward", {&y}, [&] { return forward(); });
        expectTunedAgrees(name + ", backward", {&dx}, [&] { return backward(); });
    }

    const int window;
    const Tensor x, dx, y, dy;
    const Owned<miopenLRNDescriptor_t, hipifyDnnCreateLRNDescriptor, hipifyDnnDestroyLRNDescriptor> lrn;
    float alpha = 1, beta = 0;
};

// MIOpen accepts NHWC, and reads it as NCHW. The call takes its usual route.
void compareWithFormula(int window, Layout layout) {
    constexpr int kChannels = 9;
    const Layer layer(window, miopenFloat, {2, kChannels, 3, 5}, layout, layout);
    const int64_t step = layer.x.view.strides[1];
    const Values x = layer.x.read();
    Values wanted;
    for (size_t i = 0; i < x.size(); ++i) {
        const int channel = int(i / step % kChannels);
        double squares = 0;
        for (int other = channel - (window - 1) / 2; other <= channel + window / 2; ++other) {
            if (other >= 0 && other < kChannels) squares += std::pow(x[i + (other - channel) * step], 2);
        }
        wanted.push_back(x[i] * std::pow(kK + kAlpha / window * squares, -kBeta));
    }
    check(layer.forward());
    expect("the formula, window " + std::to_string(window) + ", " + layer.x.name,
           agree(layer.y.read(), wanted, miopenFloat, 1));
}

}  // namespace

int main() {
    const Dims dims = {2, 19, 3, 5};
    for (Layout layout : {kNchw, kNhwc}) {
        for (int window = 1; window <= 5; ++window) {
            for (int64_t channels : {1, 3, 8, 17})
                Layer(window, miopenFloat, {2, channels, 3, 5}, layout, layout).compare("shape");
            const Layer special(window, miopenFloat, dims, layout, layout);
            special.x.set(0, NAN);
            special.x.set(132, INFINITY);
            special.dy.set(500, NAN);
            special.compare("NaN and infinity");
        }
        for (miopenDataType_t type : kTunedTypes) {
            Layer layer(5, type, dims, layout, layout, 1);
            layer.compare("misaligned");
            layer.alpha = 0.75, layer.beta = -0.5;
            layer.compare("alpha and beta");
        }
        Layer(5, miopenHalf, dims, layout, layout == kNchw ? kNhwc : kNchw).compare("two layouts");
        for (int window : {4, 5, 7}) compareWithFormula(window, layout);
    }
    // MIOpen would compile a kernel for each shape.
    const Layer usual(5, miopenFloat, dims, kNchw, kNchw);
    expectOwnKernel("forward", [&] { return usual.forward(); });
    expectOwnKernel("backward", [&] { return usual.backward(); });
}
