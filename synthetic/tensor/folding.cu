// Tensor transform descriptors: a change of format, padding, folding and unfolding.
#include "../common/tensors.h"

struct Transform {
    Transform(cudnnTensorFormat_t format, const Dims& before, const Dims& after,
              const std::vector<uint32_t>& fold, cudnnFoldingDirection_t direction = CUDNN_TRANSFORM_FOLD) {
        CHECK(cudnnCreateTensorTransformDescriptor(&desc));
        CHECK(cudnnSetTensorTransformDescriptor(desc, uint32_t(before.size()), format, before.data(),
                                                after.data(), fold.empty() ? nullptr : fold.data(),
                                                direction));
    }
    ~Transform() { CHECK(cudnnDestroyTensorTransformDescriptor(desc)); }

    cudnnStatus_t apply(cudnnHandle_t handle, double alpha, const Tensor& x, double beta, Tensor& y) const {
        return cudnnTransformTensorEx(handle, desc, x.scalar(alpha), x.desc, x.data, x.scalar(beta), y.desc,
                                      y.data);
    }

    cudnnTensorTransformDescriptor_t desc;
};

// cuDNN takes a beta only where it unfolds, or adds no padding.
void run(const Handle& handle, const std::string& label, const Transform& transform, const Dims& sourceDims,
         double beta, cudnnDataType_t type = CUDNN_DATA_FLOAT) {
    Random random(1);
    const Tensor source(type, sourceDims, Layout::NCHW, random);
    cudnnTensorDescriptor_t shape;
    Dims dims(sourceDims.size()), strides(sourceDims.size());
    size_t bytes = 0;
    int rank = 0;
    CHECK(cudnnCreateTensorDescriptor(&shape));
    if (CHECK(cudnnInitTransformDest(transform.desc, source.desc, shape, &bytes))) {
        CHECK(cudnnGetTensorNdDescriptor(shape, int(dims.size()), &type, &rank, dims.data(), strides.data()));
        printExact(label + " shape",
                   {dims[0], dims[1], dims[2], dims.back(), strides[1], static_cast<long long>(bytes)});
        Tensor result(type, dims, strides);
        CHECK(transform.apply(handle, 1, source, 0, result));
        result.print(label);
        result.fill(1);
        CHECK(transform.apply(handle, 0.5, source, beta, result));
        result.print(label + " scaled");
    }
    CHECK(cudnnDestroyTensorDescriptor(shape));
}

void otherDestinations(const Handle& handle) {
    const Transform transform(CUDNN_TENSOR_NCHW, {0, 0, 0, 0}, {0, 2, 0, 0}, {2, 2});
    Random random(3);
    const Tensor source(CUDNN_DATA_FLOAT, {1, 2, 2, 4}, Layout::NCHW, random);
    for (int channels : {8, 10, 16, 18}) {
        Tensor result(CUDNN_DATA_FLOAT, {1, channels, 1, 2});
        printStatus("fold into " + std::to_string(channels) + " channels",
                    transform.apply(handle, 1, source, 0, result));
    }
}

void foldFilter(const Handle& handle) {
    const Transform transform(CUDNN_TENSOR_NHWC, {0, 0, 0, 0}, {0, 0, 1, 1}, {2, 2});
    Random random(2);
    const Buffer source(CUDNN_DATA_FLOAT, random.values(2 * 2 * 3 * 3)),
        result(CUDNN_DATA_FLOAT, Values(64, NAN));
    const float one = 1, zero = 0;
    cudnnFilterDescriptor_t from, to;
    CHECK(cudnnCreateFilterDescriptor(&from));
    CHECK(cudnnCreateFilterDescriptor(&to));
    CHECK(cudnnSetFilter4dDescriptor(from, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 2, 2, 3, 3));
    CHECK(cudnnSetFilter4dDescriptor(to, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NHWC, 2, 8, 2, 2));
    CHECK(cudnnTransformFilter(handle, transform.desc, &one, from, source.data, &zero, to, result.data));
    result.print("filter");
    CHECK(cudnnDestroyFilterDescriptor(from));
    CHECK(cudnnDestroyFilterDescriptor(to));
}

void getter() {
    const Transform transform(CUDNN_TENSOR_NHWC, {0, 1, 2, 3}, {4, 5, 6, 7}, {2, 3}, CUDNN_TRANSFORM_UNFOLD);
    cudnnTensorFormat_t format;
    cudnnFoldingDirection_t direction;
    int32_t before[4], after[4];
    uint32_t fold[4];
    CHECK(cudnnGetTensorTransformDescriptor(transform.desc, 4, &format, before, after, fold, &direction));
    printExact("descriptor", {format, direction, before[1], before[3], after[0], after[2], fold[0], fold[1]});
}

int main() {
    const Handle handle;
    const Dims none{0, 0, 0, 0};
    const auto nchw = CUDNN_TENSOR_NCHW, nhwc = CUDNN_TENSOR_NHWC;
    const auto unfold = CUDNN_TRANSFORM_UNFOLD;
    run(handle, "to nhwc", {nhwc, none, none, {}}, {2, 3, 2, 2}, -2);
    run(handle, "pad", {nchw, {0, 0, 1, 0}, {0, 1, 0, 2}, {}}, {2, 1, 2, 2}, 0);
    run(handle, "pad half", {nhwc, none, {0, 5, 0, 0}, {}}, {1, 3, 2, 2}, 0, CUDNN_DATA_HALF);
    run(handle, "crop", {nchw, {-1, 0, -1, 0}, {0, -1, 0, -1}, {}}, {2, 3, 3, 3}, 0);
    run(handle, "fold", {nchw, none, none, {2, 3}}, {1, 2, 4, 6}, -2);
    run(handle, "fold double", {nhwc, none, none, {2, 3}}, {1, 2, 4, 6}, -2, CUDNN_DATA_DOUBLE);
    run(handle, "fold unevenly", {nchw, none, none, {2, 2}}, {1, 2, 3, 3}, 0);
    run(handle, "pad and fold", {nchw, {0, 0, 1, 0}, {0, 1, 0, 1}, {2, 2}}, {1, 2, 3, 3}, 0);
    run(handle, "pad all and fold", {nhwc, {1, 1, 1, 1}, {1, 1, 1, 1}, {2, 2}}, {1, 2, 2, 4}, 0);
    run(handle, "fold 3-d", {nchw, {0, 0, 1, 0, 0}, {0, 1, 1, 0, 0}, {2, 2, 3}}, {1, 2, 2, 2, 3}, 0);
    run(handle, "unfold", {nchw, none, none, {2, 3}, unfold}, {1, 12, 2, 2}, -2);
    run(handle, "unfold unevenly", {nchw, none, none, {2, 2}, unfold}, {1, 9, 1, 2}, 0);
    run(handle, "unfold and pad", {nhwc, {0, 0, 1, 0}, {0, 0, 0, 1}, {2, 2}, unfold}, {1, 8, 2, 2}, -2);
    run(handle, "unfold and pad all", {nchw, {1, 1, 1, 1}, {0, 1, 0, 1}, {2, 2}, unfold}, {1, 8, 1, 2}, 0);
    run(handle, "unfold and crop", {nchw, {0, 0, -1, -1}, {0, -1, -1, 0}, {2, 2}, unfold}, {1, 12, 2, 2}, 0);
    otherDestinations(handle);
    foldFilter(handle);
    getter();
}
