// The statuses and defaults of the graph API's descriptors, from tensors to the operation graph.
#include "outcomes.h"

using Kind = Operand::Kind;

struct OpenTensor : Backend {
    OpenTensor(const Shape& shape = {2, 3, 4, 5}, const Shape& strides = {60, 20, 5, 1},
               int64_t alignment = 16)
        : Backend(CUDNN_BACKEND_TENSOR_DESCRIPTOR) {
        if (!shape.empty()) set(CUDNN_ATTR_TENSOR_DIMENSIONS, shape);
        if (!strides.empty()) set(CUDNN_ATTR_TENSOR_STRIDES, strides);
        if (alignment) set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, alignment);
    }
};

static void setters() {
    OpenTensor tensor;
    const int64_t numbers[] = {1, 2};
    const auto set = [&](const char* label, cudnnBackendDescriptor_t descriptor, Backend::Name name,
                         cudnnBackendAttributeType_t type, int64_t count, const void* values) {
        printOutcome(label, cudnnBackendSetAttribute(descriptor, name, type, count, values));
    };
    const auto uid = CUDNN_ATTR_TENSOR_UNIQUE_ID;
    set("set", tensor.raw, uid, CUDNN_TYPE_INT64, 1, numbers);
    set("set again", tensor.raw, uid, CUDNN_TYPE_INT64, 1, numbers + 1);
    set("set another type", tensor.raw, uid, CUDNN_TYPE_INT32, 1, numbers);
    set("set no element", tensor.raw, uid, CUDNN_TYPE_INT64, 0, numbers);
    set("set two elements", tensor.raw, uid, CUDNN_TYPE_INT64, 2, numbers);
    set("set a negative count", tensor.raw, uid, CUDNN_TYPE_INT64, -1, numbers);
    set("set no lengths", tensor.raw, CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, 0, numbers);
    set("set a null array", tensor.raw, uid, CUDNN_TYPE_INT64, 1, nullptr);
    set("set a null descriptor", nullptr, uid, CUDNN_TYPE_INT64, 1, numbers);
    set("set another's attribute", tensor.raw, CUDNN_ATTR_POINTWISE_AXIS, CUDNN_TYPE_INT64, 1, numbers);
    CHECK(tensor.finalize());
    set("set after finalizing", tensor.raw, uid, CUDNN_TYPE_INT64, 1, numbers);
    printExact("the last value", {get<int64_t>(tensor, uid, CUDNN_TYPE_INT64)});
    printOutcome("finalize twice", tensor.finalize());
    printOutcome("initialize", cudnnBackendInitialize(tensor.raw));
    set("set after initializing", tensor.raw, uid, CUDNN_TYPE_INT64, 1, numbers);
    printOutcome("finalize after initializing", tensor.finalize());
    printOutcome("finalize null", cudnnBackendFinalize(nullptr));
    printOutcome("destroy null", cudnnBackendDestroyDescriptor(nullptr));

    Backend knob(CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR), pointwise(CUDNN_BACKEND_POINTWISE_DESCRIPTOR);
    set("set what is only read", knob.raw, CUDNN_ATTR_KNOB_INFO_STRIDE, CUDNN_TYPE_INT64, 1, numbers);
    const auto clip = CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP;
    set("a clip as float", pointwise.raw, clip, CUDNN_TYPE_FLOAT, 1, numbers);
    set("a clip as double", pointwise.raw, clip, CUDNN_TYPE_DOUBLE, 1, numbers);
    set("a clip as integer", pointwise.raw, clip, CUDNN_TYPE_INT64, 1, numbers);
    Backend forward(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR);
    const cudnnBackendDescriptor_t none = nullptr;
    set("a null child", forward.raw, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
        CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &none);
}

static void getters() {
    OpenTensor tensor;
    const auto lengths = [&](const char* label, cudnnBackendAttributeType_t type, int64_t wanted,
                             bool hasArray) {
        int64_t count = -1, found[5] = {};
        printOutcome(label, cudnnBackendGetAttribute(tensor.raw, CUDNN_ATTR_TENSOR_DIMENSIONS, type, wanted,
                                                     &count, hasArray ? found : nullptr));
        printExact(std::string(label) + " gives", {count, found[0], found[1], found[2], found[3], found[4]});
    };
    lengths("get before finalizing", CUDNN_TYPE_INT64, 4, true);
    CHECK(tensor.finalize());
    lengths("get the count", CUDNN_TYPE_INT64, 0, false);
    lengths("get the count with room", CUDNN_TYPE_INT64, 2, false);
    lengths("get fewer", CUDNN_TYPE_INT64, 2, true);
    lengths("get more", CUDNN_TYPE_INT64, 5, true);
    lengths("get a negative count", CUDNN_TYPE_INT64, -1, true);
    lengths("get another type", CUDNN_TYPE_FLOAT, 4, true);
    printExact("a tensor's defaults",
               {get<int64_t>(tensor, CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64),
                get<cudnnDataType_t>(tensor, CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE),
                // hipify-dnn: ignore[DNN002]
                get<int64_t>(tensor, CUDNN_ATTR_TENSOR_VECTOR_COUNT, CUDNN_TYPE_INT64),
                get<int64_t>(tensor, CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION, CUDNN_TYPE_INT64),
                get<bool>(tensor, CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN),
                get<bool>(tensor, CUDNN_ATTR_TENSOR_IS_BY_VALUE, CUDNN_TYPE_BOOLEAN)});

    Backend resample(CUDNN_BACKEND_RESAMPLE_DESCRIPTOR);
    resample.set(CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS, int64_t{2})
        .set(CUDNN_ATTR_RESAMPLE_WINDOW_DIMS, Shape{3, 2});
    resample.set(CUDNN_ATTR_RESAMPLE_MODE, CUDNN_TYPE_RESAMPLE_MODE, CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING);
    resample.set(CUDNN_ATTR_RESAMPLE_PRE_PADDINGS, Shape{0, 0})
        .set(CUDNN_ATTR_RESAMPLE_POST_PADDINGS, Shape{0, 0});
    CHECK(resample.set(CUDNN_ATTR_RESAMPLE_STRIDES, Shape{1, 1}).finalize());
    cudnnFraction_t window[2] = {};
    CHECK(cudnnBackendGetAttribute(resample.raw, CUDNN_ATTR_RESAMPLE_WINDOW_DIMS, CUDNN_TYPE_FRACTION, 2,
                                   nullptr, window));
    printExact("integers as fractions",
               {window[0].numerator, window[0].denominator, window[1].numerator, window[1].denominator});
}

static void tensors() {
    printOutcome("no lengths", OpenTensor({}, {1}).finalize());
    printOutcome("no strides", OpenTensor({1}, {}).finalize());
    printOutcome("too few strides", OpenTensor({2, 2}, {1}).finalize());
    printOutcome("a length of 0", OpenTensor({0, 2}, {2, 1}).finalize());
    printOutcome("a negative length", OpenTensor({-1, 2}, {2, 1}).finalize());
    printOutcome("a stride of 0", OpenTensor({2, 2}, {0, 1}).finalize());
    printOutcome("a negative stride", OpenTensor({2, 2}, {-2, 1}).finalize());
    for (size_t rank : {1, 8, 9})
        printOutcome("rank " + std::to_string(rank), OpenTensor(Shape(rank, 1), Shape(rank, 1)).finalize());
    for (int64_t bytes : {0, -4, 2, 4, 12})
        printOutcome("alignment " + std::to_string(bytes), OpenTensor({1}, {1}, bytes).finalize());
    printOutcome("several elements by value",
                 OpenTensor().set(CUDNN_ATTR_TENSOR_IS_BY_VALUE, true).finalize());
    for (int type = 0; type < 22; ++type) {
        printOutcome("type " + std::to_string(type),
                     OpenTensor().set(CUDNN_ATTR_TENSOR_DATA_TYPE, cudnnDataType_t(type)).finalize());
    }
}

struct Window : Backend {
    Window(int64_t rank, const Shape& strides, const Shape& padding)
        : Backend(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR) {
        set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, rank).set(CUDNN_ATTR_CONVOLUTION_DILATIONS, Shape{1, 1});
        if (!strides.empty()) set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, strides);
        if (!padding.empty()) set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, padding);
    }
};

static void settings() {
    printOutcome("no padding", Window(2, {1, 1}, {}).finalize());
    printOutcome("no filter strides", Window(2, {}, {0, 0}).finalize());
    printOutcome("a filter stride of 0", Window(2, {1, 0}, {0, 0}).finalize());
    printOutcome("negative padding", Window(2, {1, 1}, {0, -1}).finalize());
    printOutcome("too many paddings", Window(2, {1, 1}, {0, 0, 0}).finalize());
    printOutcome("another spatial rank", Window(3, {1, 1}, {0, 0}).finalize());
    for (double probability : {-0.5, 1.0, 2.0}) {
        Backend rng(CUDNN_BACKEND_RNG_DESCRIPTOR);
        printOutcome("probability " + std::to_string(probability),
                     rng.set(CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY, probability).finalize());
    }
    Backend pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
    pack.set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, static_cast<void*>(&pack));
    printOutcome("more ids than pointers",
                 pack.set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, Shape{1, 2}).finalize());
    printOutcome("finalize after a refusal",
                 pack.set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, Shape{1}).finalize());
}

static Operand real(int64_t uid, const Shape& shape = {2, 8, 4, 4}) {
    return Operand(uid, Kind::Device, kFloat, shape, {});
}

static Operand unreal(int64_t uid, cudnnDataType_t type = kFloat) {
    return Operand(uid, Kind::Virtual, type, {2, 8, 4, 4}, {});
}

static void convolution(const char* label, const Backend* x, const Shape& yShape) {
    Window window(2, {2, 2}, {});
    CHECK(window.finalize());
    Backend forward(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR);
    forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, window);
    forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, x);
    forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, real(2, {8, 8, 3, 3}));
    const cudnnStatus_t status =
        forward.set(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, real(3, yShape)).finalize();
    printOutcome(label, status);
    if (status != CUDNN_STATUS_SUCCESS) return;
    print("alpha and beta", kDouble,
          {get<double>(forward, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_TYPE_DOUBLE),
           get<double>(forward, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA, CUDNN_TYPE_DOUBLE)});
    Backend filter(CUDNN_BACKEND_TENSOR_DESCRIPTOR);
    const int64_t count = getChild(forward, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, filter);
    // cuDNN puts an axis for the groups in front.
    int64_t rank = 1, lengths[8] = {};
    CHECK(cudnnBackendGetAttribute(filter.raw, CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, 8, &rank,
                                   lengths));
    printExact("a child outlives its original", {count, lengths[rank - 1]});
}

static void operations() {
    const Operand x = real(1, {2, 8, 9, 9});
    const OpenTensor open({2, 8, 9, 9}, {648, 81, 9, 1});
    convolution("a convolution", &x, {2, 8, 4, 4});
    convolution("too small a result", &x, {2, 8, 3, 4});
    convolution("too large a result", &x, {2, 8, 4, 5});
    convolution("no input", nullptr, {2, 8, 4, 4});
    convolution("an open input", &open, {2, 8, 4, 4});

    Backend matmul(CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR);
    matmul.set(CUDNN_ATTR_OPERATION_MATMUL_ADESC, real(1, {1, 2, 3}))
        .set(CUDNN_ATTR_OPERATION_MATMUL_BDESC, real(2, {1, 3, 4}));
    printOutcome("a product of another shape",
                 matmul.set(CUDNN_ATTR_OPERATION_MATMUL_CDESC, real(3, {1, 2, 5})).finalize());
    printOutcome("a product", matmul.set(CUDNN_ATTR_OPERATION_MATMUL_CDESC, real(3, {1, 2, 4})).finalize());

    Backend reduction(CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR);
    reduction.set(CUDNN_ATTR_OPERATION_REDUCTION_XDESC, x);
    printOutcome("a reduction to no divisor",
                 reduction.set(CUDNN_ATTR_OPERATION_REDUCTION_YDESC, real(2, {2, 3, 1, 1})).finalize());
    printOutcome("a reduction to a divisor",
                 reduction.set(CUDNN_ATTR_OPERATION_REDUCTION_YDESC, real(2, {2, 4, 1, 1})).finalize());

    Backend reshape(CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR);
    printOutcome("a reshape to nothing", reshape.set(CUDNN_ATTR_OPERATION_RESHAPE_XDESC, x).finalize());
    printOutcome("a reshape to fewer", reshape.set(CUDNN_ATTR_OPERATION_RESHAPE_YDESC, real(2)).finalize());

    Backend sum(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR);
    sum.set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, real(1)).set(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, real(2));
    printOutcome("a sum of one operand", sum.finalize());
    Backend graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
    printOutcome("an open operation", setChild(graph, CUDNN_ATTR_OPERATIONGRAPH_OPS, sum));
    printOutcome("no operation", graph.finalize());
}

static void graphOf(const char* label, const Relu& first, const Relu& second) {
    const cudnnBackendDescriptor_t both[] = {first.raw, second.raw};
    Backend graph(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
    printOutcome(label,
                 graph.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_TYPE_BACKEND_DESCRIPTOR, 2, both).finalize());
}

static void graphs() {
    graphOf("a chain", {real(1), unreal(2)}, {unreal(2), real(3)});
    graphOf("a chain backwards", {unreal(2), real(3)}, {real(1), unreal(2)});
    graphOf("two parts", {real(1), real(2)}, {real(3), real(4)});
    graphOf("in place", {real(1), real(1)}, {real(1), real(2)});
    graphOf("a cycle", {unreal(1), unreal(2)}, {unreal(2), unreal(1)});
    graphOf("a cycle through memory", {real(1), unreal(2)}, {unreal(2), real(1)});
    graphOf("two writers", {real(1), real(2)}, {real(3), real(2)});
    graphOf("virtual and not", {real(1), unreal(2)}, {real(2), real(3)});
    graphOf("an id with two types", {real(1), unreal(2)}, {unreal(2, kHalf), real(3)});
    graphOf("an input with two shapes", {real(1), real(2)}, {real(1, {1, 8, 4, 4}), real(3, {1, 8, 4, 4})});
    graphOf("a virtual input", {unreal(1), unreal(2)}, {unreal(2), real(3)});
}

int main() {
    setters();
    getters();
    tensors();
    settings();
    operations();
    graphs();
}
