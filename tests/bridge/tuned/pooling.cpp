// The tuned pooling kernels against the general ones.
#include "pooling/pooling.h"
#include "oracle.h"

namespace {

constexpr auto kMax = HIPIFY_DNN_POOLING_MAX, kWithPadding = HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
               kWithoutPadding = HIPIFY_DNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING;
constexpr auto kKeepNan = HIPIFY_DNN_PROPAGATE_NAN, kDropNan = HIPIFY_DNN_NOT_PROPAGATE_NAN;

struct Shape {
    Dims x, y;
    std::vector<int> window, padding, stride;
};

struct Layer {
    Layer(const Shape& shape, hipifyDnnPoolingMode_t mode, miopenDataType_t type, Layout xLayout,
          Layout yLayout, hipifyDnnNanPropagation_t nan = kKeepNan, const std::string& shifted = "")
        : x(type, shape.x, xLayout, shifted == "x"),
          dx(type, shape.x, xLayout, shifted == "dx"),
          y(type, shape.y, yLayout, shifted == "y"),
          dy(type, shape.y, yLayout, shifted == "dy"),
          name("mode " + std::to_string(mode) + ", window " + std::to_string(shape.window[0])) {
        check(hipifyDnnSetPoolingNdDescriptor(pooling, mode, nan, int(shape.window.size()),
                                              shape.window.data(), shape.padding.data(),
                                              shape.stride.data()));
    }

    miopenStatus_t forward() const {
        return hipifyDnnPoolingForward(handle, pooling, &alpha, x.desc, x.data, &beta, y.desc, y.data);
    }

    miopenStatus_t backward() const {
        return hipifyDnnPoolingBackward(handle, pooling, &alpha, y.desc, y.data, dy.desc, dy.data, x.desc,
                                        x.data, &beta, dx.desc, dx.data);
    }

    void compare(const std::string& what) const {
        if (beta == 0) y.fill(NAN), dx.fill(NAN);
        expectTunedAgrees(what + ", " + name + ", forward", {&y}, [&] { return forward(); }, 2);
        expectTunedAgrees(what + ", " + name + ", backward", {&dx}, [&] { return backward(); }, 2);
    }

    const Tensor x, dx, y, dy;
    const std::string name;
    const Owned<hipifyDnnPoolingDescriptor_t, hipifyDnnCreatePoolingDescriptor,
                hipifyDnnDestroyPoolingDescriptor>
        pooling;
    float alpha = 1, beta = 0;
};

const Shape kOverlapping = {{2, 16, 9, 7}, {2, 16, 5, 4}, {3, 3}, {1, 1}, {2, 2}};
const Shape kGlobal = {{2, 8, 19, 23}, {2, 8, 1, 1}, {19, 23}, {0, 0}, {1, 1}};
const Shape kOddShapes[] = {
    {{3, 7, 9, 8}, {3, 7, 5, 4}, {2, 2}, {0, 0}, {2, 2}},  // The last run is short, and y is rounded up.
    {{1, 1, 6, 5}, {1, 1, 7, 4}, {2, 1}, {3, 0}, {2, 3}},  // Some windows are empty, and some pixels in none.
    {{1, 8, 9, 9}, {1, 8, 9, 9}, {7, 7}, {3, 3}, {1, 1}},
    {{3, 5, 13, 12}, {3, 5, 2, 2}, {7, 6}, {1, 0}, {7, 6}},
    {{1, 3, 40, 41}, {1, 3, 1, 1}, {40, 41}, {0, 0}, {1, 1}},  // A whole block shares the window.
    {{2, 8, 5, 4, 6}, {2, 8, 3, 3, 2}, {3, 2, 3}, {1, 0, 0}, {2, 1, 3}},
    {{2, 8, 37}, {2, 8, 3}, {17}, {2}, {11}}};

// Many maxima are equal, some windows hold NaN, and those of one channel hold nothing but -inf.
void compareSpecialValues(const Shape& shape, Layout layout, hipifyDnnNanPropagation_t nan) {
    const Layer layer(shape, kMax, miopenHalf, layout, layout, nan);
    Values x = layer.x.read();
    for (size_t i = 0; i < x.size(); ++i) {
        const bool first = i / layer.x.view.strides[1] % shape.x[1] == 0;
        x[i] = first ? -INFINITY : i < x.size() / 2 && x[i] > 1.9 ? NAN : std::round(x[i]);
    }
    layer.x.write(x);
    layer.compare("ties, NaN and -inf");
}

// A sum in half would overflow at 400, and stall at 0.5. The call takes its usual route.
void averageInHalf(const Dims& sides, Layout layout, double level) {
    Shape shape = {{1, 8}, {1, 8}, {}, {}, {}};
    for (int64_t side : sides) {
        shape.x.push_back(side), shape.y.push_back(1);
        shape.window.push_back(int(side)), shape.padding.push_back(0), shape.stride.push_back(1);
    }
    const Layer layer(shape, kWithoutPadding, miopenHalf, layout, layout);
    layer.x.fill(level);
    layer.dy.fill(4096);
    check(layer.forward());
    check(layer.backward());
    const Values slopes(layer.x.view.count(), 4096.0 / layer.x.view.count(2));
    expect("an average, " + layer.x.name, agree(layer.y.read(), Values(8, level), miopenHalf, 1));
    expect("its gradient, " + layer.x.name, agree(layer.dx.read(), slopes, miopenHalf, 1));
}

// Only a graph has indices, and another padding after the input than before.
void compareIndexed(Layout layout, int channels, int window) {
    const Pooling pooling{kMax, kKeepNan, 2, {window, window}, {1, 0}, {2, 2}, {-1, 1}};
    const Dims pooled{2, channels, (12 - window) / 2 + 1, (12 - window) / 2 + 1};
    const Tensor x(miopenHalf, {2, channels, 11, 11}, layout), y(miopenHalf, pooled, layout),
        indices(miopenInt8, pooled, layout);
    expectTunedAgrees("indices", {&y, &indices}, [&] {
        return guarded("pool", handle,
                       [&](Call& call) { pool(call, {pooling, x.view, y.view, {}, indices.view}); });
    });
    expectTunedAgrees("gradient by indices", {&x}, [&] {
        return guarded("unpool", handle, [&](Call& call) {
            unpool(call, {pooling, x.view, y.view, x.view, {}, indices.view});
        });
    });
}

}  // namespace

int main() {
    for (Layout layout : {kNchw, kNhwc}) {
        for (int channels : {5, 8}) {
            for (int window : {3, 11}) compareIndexed(layout, channels, window);
        }
    }
    for (auto mode : {kMax, kWithPadding, kWithoutPadding}) {
        for (Layout layout : {kNchw, kNhwc}) {
            for (const Shape& shape : kOddShapes)
                Layer(shape, mode, miopenFloat, layout, layout).compare("shape");
            for (miopenDataType_t type : kTunedTypes) {
                for (const Shape& shape : {kOverlapping, kGlobal})
                    Layer(shape, mode, type, layout, layout).compare("type");
            }
            Layer scaled(kOverlapping, mode, miopenHalf, layout, layout);
            scaled.alpha = 0.75, scaled.beta = -0.5;
            scaled.compare("alpha and beta");
        }
        Layer(kOverlapping, mode, miopenFloat, kNchw, kNhwc).compare("two layouts");
        Layer(kOverlapping, mode, miopenFloat, kNhwc, kNchw).compare("two layouts");
    }
    for (const char* name : {"x", "y", "dy", "dx"})
        Layer(kOverlapping, kMax, miopenHalf, kNhwc, kNhwc, kKeepNan, name)
            .compare(std::string("misaligned ") + name);
    for (Layout layout : {kNchw, kNhwc}) {
        for (auto nan : {kKeepNan, kDropNan}) {
            for (const Shape& shape : {kOverlapping, kGlobal}) compareSpecialValues(shape, layout, nan);
        }
        averageInHalf({16, 16}, layout, 400);
        averageInHalf({4, 8, 8}, layout, 400);
        averageInHalf({100, 100}, layout, 0.5);
    }
}
