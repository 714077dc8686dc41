// Resampling nodes: pooling in both directions, with the index tensor, and bilinear upsampling.
#include "../common/graph_resampling.h"

void runFused(const Handle& handle) {
    const Resampling resampling{"pooling and relu", CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING};
    Graph graph(handle);
    Operand& pooled = graph.intermediate(kFloat, resampling.geometry.y(), Layout::NHWC);
    resampling.forward(graph, graph.input(kHalf, resampling.geometry.x, Layout::NHWC), pooled);
    graph.pointwise(CUDNN_POINTWISE_RELU_FWD, {&pooled},
                    graph.output("y", kHalf, pooled.shape, Layout::NHWC));
    graph.run(resampling.label);
}

int main() {
    Handle handle;
    const auto max = CUDNN_RESAMPLE_MAXPOOL, including = CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING,
               excluding = CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING;
    const Layout nchw = Layout::NCHW, nhwc = Layout::NHWC;
    runBothPasses(handle, {"max", max}, Kept::Index);
    runBothPasses(handle, {"max bfloat16", max, nhwc, kBfloat16}, Kept::Index);
    runBothPasses(handle, {"max nchw", max, nchw}, Kept::Values);
    runBothPasses(handle, {"average", including}, Kept::Nothing);
    runBothPasses(handle, {"average nchw", including, nchw}, Kept::Values);
    runBothPasses(handle, {"average excluding", excluding}, Kept::Nothing);
    const Geometry uneven{{2, 8, 6, 6}, {3, 3}, {2, 2}, {0, 2}, {1, 0}},
        volume{{1, 8, 4, 5, 4}, {2, 3, 2}, {2, 2, 1}, {0, 1, 1}, {0, 1, 1}},
        small{{1, 8, 2, 4}, {2, 2}, {2, 2}, {0, 0}, {0, 0}},
        doubling{{2, 8, 3, 4}, {2, 2}, {1, 1}, {1, 1}, {2, 2}, 2};
    for (auto mode : {max, including, excluding}) {
        const std::string label = mode == max ? "max" : mode == including ? "average" : "average excluding";
        const Kept kept = mode == max ? Kept::Index : Kept::Nothing;
        runBothPasses(handle, {label + " uneven", mode, nhwc, kFloat, uneven}, kept);
        runBothPasses(handle, {label + " volume", mode, nhwc, kHalf, volume}, kept);
    }
    const Values special{1, 1, 0, 2, 1, 1, 2, 2, NAN, 1, 1, NAN, 0, 2, NAN, 3};
    // In NHWC cuDNN drops NaN even if it is asked to keep it.
    runBothPasses(handle, {"ties and nan", max, nchw, kFloat, small}, Kept::Values, special);
    runBothPasses(handle, {"ties without nan", max, nhwc, kFloat, small, CUDNN_NOT_PROPAGATE_NAN},
                  Kept::Index, special);
    runBothPasses(handle, {"minus infinity", max, nhwc, kFloat, small}, Kept::Index, {-INFINITY});
    runBothPasses(handle, {"max int8", max, nhwc, CUDNN_DATA_INT8, small}, Kept::Index,
                  {1, -5, 7, 100, -128, 3, 9});
    runBothPasses(handle, {"bilinear", CUDNN_RESAMPLE_BILINEAR, nhwc, kFloat, doubling}, Kept::Nothing);
    runFused(handle);
}
