// Random convolution, norm and pooling nodes: type, layout, rank, lengths, groups and uneven padding.
#include "../common/graph_convolution.h"
#include "../common/graph_norm.h"
#include "../common/graph_resampling.h"

// cuDNN has engines for uneven padding, and for most fusions, only in NHWC with channels in eights.
void runConvolution(const Handle& handle, Random& random, const std::string& label) {
    Layer layer{label + " convolution"};
    const bool uneven = random.between(0, 1);
    layer.layout = uneven ? Layout::NHWC : random.pick({Layout::NCHW, Layout::NHWC});
    layer.type = uneven ? random.pick({kHalf, kBfloat16}) : random.pick({kFloat, kHalf});
    const int unit = uneven ? 8 : 1, groups = uneven ? 1 : random.pick({1, 1, 3});
    const int channels = unit * random.between(1, 3), filters = unit * random.between(1, 3);
    layer.x = {random.between(1, 3), groups * channels};
    layer.w = {groups * filters, channels};
    ConvolutionOptions& options = layer.options = {{}, {}, {}, {}};
    const int spatial = uneven ? 2 : random.pick({1, 2, 2, 3});
    for (int axis = 0; axis < spatial; ++axis) {
        const int taps = random.between(1, 4);
        layer.w.push_back(taps);
        options.strides.push_back(random.between(1, 2));
        options.dilations.push_back(options.strides.back() == 1 ? random.between(1, 2) : 1);
        options.before.push_back(random.between(0, taps - 1));
        options.after.push_back(uneven ? random.between(0, taps - 1) : options.before.back());
        layer.x.push_back((taps - 1) * options.dilations.back() + random.between(2, 7));
    }
    if (uneven) runFused(handle, layer, {"fused", CUDNN_POINTWISE_RELU_FWD, {}, Tail::First});
    options.alpha = random.pick({1.0, 1.0, -0.5});
    options.beta = random.pick({0.0, 0.0, 1.0});
    runPasses(handle, layer);
}

void runNorm(const Handle& handle, Random& random, const std::string& label) {
    Norm norm{label + " norm",
              random.pick({CUDNN_LAYER_NORM, CUDNN_RMS_NORM, CUDNN_INSTANCE_NORM, CUDNN_BATCH_NORM})};
    norm.type = random.pick({kFloat, kHalf, kBfloat16});
    if (norm.mode == CUDNN_LAYER_NORM || norm.mode == CUDNN_RMS_NORM) {
        norm.x = {random.between(1, 3), random.between(2, 30), random.pick({24, 100, 768, 5000})};
        norm.scale = {1, 1, norm.x[2]};
        norm.statistics = {norm.x[0], norm.x[1], 1};
        norm.weights = random.pick({kFloat, norm.type});
    } else {
        norm.x = {random.between(2, 5), 8 * random.between(1, 4), random.between(3, 20),
                  random.between(3, 20)};
        norm.scale = {1, norm.x[1], 1, 1};
        norm.statistics = {norm.mode == CUDNN_BATCH_NORM ? 1 : norm.x[0], norm.x[1], 1, 1};
        norm.layout = random.pick({Layout::NCHW, Layout::NHWC});
    }
    runTraining(handle, norm);
    runBackward(handle, norm);
}

void runPooling(const Handle& handle, Random& random, const std::string& label) {
    Resampling pooling{label + " pooling",
                       random.pick({CUDNN_RESAMPLE_MAXPOOL, CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING,
                                    CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING})};
    pooling.type = random.pick({kFloat, kHalf});
    Geometry& geometry =
        pooling.geometry = {{random.between(1, 3), 8 * random.between(1, 3)}, {}, {}, {}, {}};
    for (int axis = 0; axis < 2; ++axis) {
        const int window = random.between(1, 6);
        geometry.window.push_back(window);
        geometry.strides.push_back(random.between(1, 3));
        geometry.before.push_back(random.between(0, window / 2));
        geometry.after.push_back(random.between(0, window / 2));
        geometry.x.push_back(window + random.between(0, 12));
    }
    runBothPasses(handle, pooling, pooling.mode == CUDNN_RESAMPLE_MAXPOOL ? Kept::Index : Kept::Nothing);
}

int main() {
    Handle handle;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        for (auto run : {runConvolution, runNorm, runPooling}) run(handle, random, std::to_string(seed));
    }
}
