// Makes calls on a MIOpen whose results can be spoilt. Arguments: the scenario, and the fault.
// Each call's name goes to standard error ahead of the bridge's messages, and its tensors to standard output.
#include <dlfcn.h>

#include <algorithm>
#include <map>
#include <thread>

#include "core/self_check.h"
#include "cpu_device.h"
#include "tuned/oracle.h"

namespace {

// "none", "rounding", "nan", "slight", or "slight-but-naive", which spares the naive solver.
std::string fault;

// Changes the greatest element, which a ReLU lets pass.
miopenStatus_t spoil(miopenStatus_t status, miopenTensorDescriptor_t descriptor, void* data) {
    if (fault == "none") return status;
    const TensorView view = viewOf(descriptor, data, "the result");
    int64_t greatest = 0;
    for (int64_t i = 0; i < view.count(); ++i)
        if (at(view, i).load<double>() > at(view, greatest).load<double>()) greatest = i;
    const bool floats = view.type == miopenFloat, half = view.type == miopenHalf;
    const double rounding = floats ? 0x1p-22 : half ? 0x1p-10 : view.type == miopenBFloat16 ? 0x1p-7 : 0;
    const double slight = floats ? 2e-3 : half ? 0.1 : 0.25;
    const double share = fault == "nan" ? NAN : fault == "rounding" ? rounding : slight;
    at(view, greatest).store(at(view, greatest).load<double>() * (1 + share));
    return status;
}

}  // namespace

#define REAL(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))
using Desc = miopenTensorDescriptor_t;
using In = const void*;

#define SPOIL_PASS(function)                                                                              \
    miopenStatus_t function(miopenHandle_t h, Desc aDesc, In a, Desc bDesc, In b,                         \
                            miopenConvolutionDescriptor_t conv, Desc desc, void* result, void* workspace, \
                            size_t bytes, uint64_t solver) {                                              \
        const auto status =                                                                               \
            REAL(function)(h, aDesc, a, bDesc, b, conv, desc, result, workspace, bytes, solver);          \
        const bool spared = fault == "slight-but-naive" && solver >= 85 && solver <= 87;                  \
        return spared ? status : spoil(status, desc, result);                                             \
    }

SPOIL_PASS(miopenConvolutionForwardImmediate)
SPOIL_PASS(miopenConvolutionBackwardDataImmediate)
SPOIL_PASS(miopenConvolutionBackwardWeightsImmediate)

miopenStatus_t miopenBatchNormalizationForwardInference(miopenHandle_t h, miopenBatchNormMode_t mode, void* a,
                                                        void* b, Desc xDesc, In x, Desc desc, void* y,
                                                        Desc scaleDesc, void* scale, void* bias, void* mean,
                                                        void* variance, double epsilon) {
    return spoil(REAL(miopenBatchNormalizationForwardInference)(h, mode, a, b, xDesc, x, desc, y, scaleDesc,
                                                                scale, bias, mean, variance, epsilon),
                 desc, y);
}

miopenStatus_t miopenPoolingForward(miopenHandle_t h, miopenPoolingDescriptor_t pooling, In a, Desc xDesc,
                                    In x, In b, Desc desc, void* y, bool training, void* workspace,
                                    size_t bytes) {
    return spoil(REAL(miopenPoolingForward)(h, pooling, a, xDesc, x, b, desc, y, training, workspace, bytes),
                 desc, y);
}

miopenStatus_t miopenPoolingBackward(miopenHandle_t h, miopenPoolingDescriptor_t pooling, In a, Desc yDesc,
                                     In y, Desc dyDesc, In dy, Desc xDesc, In x, In b, Desc desc, void* dx,
                                     void* workspace) {
    return spoil(
        REAL(miopenPoolingBackward)(h, pooling, a, yDesc, y, dyDesc, dy, xDesc, x, b, desc, dx, workspace),
        desc, dx);
}

miopenStatus_t miopenSoftmaxForward_V2(miopenHandle_t h, In a, Desc xDesc, In x, In b, Desc desc, void* y,
                                       miopenSoftmaxAlgorithm_t algorithm, miopenSoftmaxMode_t mode) {
    return spoil(REAL(miopenSoftmaxForward_V2)(h, a, xDesc, x, b, desc, y, algorithm, mode), desc, y);
}

miopenStatus_t miopenSoftmaxBackward_V2(miopenHandle_t h, In a, Desc yDesc, In y, Desc dyDesc, In dy, In b,
                                        Desc desc, void* dx, miopenSoftmaxAlgorithm_t algorithm,
                                        miopenSoftmaxMode_t mode) {
    return spoil(REAL(miopenSoftmaxBackward_V2)(h, a, yDesc, y, dyDesc, dy, b, desc, dx, algorithm, mode),
                 desc, dx);
}

miopenStatus_t miopenActivationForward(miopenHandle_t h, miopenActivationDescriptor_t activation, In a,
                                       Desc xDesc, In x, In b, Desc desc, void* y) {
    return spoil(REAL(miopenActivationForward)(h, activation, a, xDesc, x, b, desc, y), desc, y);
}

miopenStatus_t miopenActivationBackward(miopenHandle_t h, miopenActivationDescriptor_t activation, In a,
                                        Desc yDesc, In y, Desc dyDesc, In dy, Desc xDesc, In x, In b,
                                        Desc desc, void* dx) {
    return spoil(
        REAL(miopenActivationBackward)(h, activation, a, yDesc, y, dyDesc, dy, xDesc, x, b, desc, dx), desc,
        dx);
}

miopenStatus_t miopenLRNForward(miopenHandle_t h, miopenLRNDescriptor_t lrn, In a, Desc xDesc, In x, In b,
                                Desc desc, void* y, bool training, void* workspace) {
    const auto status = REAL(miopenLRNForward)(h, lrn, a, xDesc, x, b, desc, y, training, workspace);
    return training ? status : spoil(status, desc, y);
}

miopenStatus_t miopenLRNBackward(miopenHandle_t h, miopenLRNDescriptor_t lrn, In a, Desc yDesc, In y,
                                 Desc dyDesc, In dy, Desc xDesc, In x, In b, Desc desc, void* dx,
                                 In workspace) {
    return spoil(REAL(miopenLRNBackward)(h, lrn, a, yDesc, y, dyDesc, dy, xDesc, x, b, desc, dx, workspace),
                 desc, dx);
}

namespace {

// Prints what the call waited for and copied, and then the tensors.
void observe(const std::string& name, std::initializer_list<const Tensor*> tensors,
             const std::function<miopenStatus_t()>& call) {
    std::fprintf(stderr, "call %s\n", name.c_str());
    cpuDeviceResetCounts();
    check(call());
    check(hipGetLastError());
    std::printf("%s: %ld", name.c_str(), cpuDeviceCounts().synchronisations);
    for (const Tensor* tensor : tensors)
        for (double value : tensor->read()) std::printf(" %.9g", value);
    std::printf("\n");
}

struct Activator {
    explicit Activator(hipifyDnnActivationMode_t mode) {
        check(hipifyDnnSetActivationDescriptor(descriptor, mode, HIPIFY_DNN_NOT_PROPAGATE_NAN, 0));
    }

    miopenStatus_t forward(const Tensor& x, const Tensor& y, miopenHandle_t on = handle) const {
        return hipifyDnnActivationForward(on, descriptor, &kOne, x.desc, x.data, &kZero, y.desc, y.data);
    }

    const Owned<hipifyDnnActivationDescriptor_t, hipifyDnnCreateActivationDescriptor,
                hipifyDnnDestroyActivationDescriptor>
        descriptor;
};

struct Layer {
    Layer(miopenDataType_t type, Layout layout, int groups, miopenDataType_t yType,
          hipifyDnnConvolutionMode_t mode = HIPIFY_DNN_CROSS_CORRELATION, int images = 2, int width = 6)
        : x(type, {images, 4, 5, width}, layout),
          w(type, {8, 4 / groups, 3, 3}, layout),
          y(yType, {images, 8, 5, width}, layout) {
        setDescriptor(filter, w.view, layout);
        check(hipifyDnnSetConvolution2dDescriptor(conv, 1, 1, 1, 1, 1, 1, mode, HIPIFY_DNN_DATA_FLOAT));
        check(hipifyDnnSetConvolutionGroupCount(conv, groups));
    }

    void forward(const std::string& name) const {
        observe("convolution forward " + name, {&y, &x, &w}, [&] {
            return hipifyDnnConvolutionForward(handle, &alpha, x.desc, x.data, filter, w.data, conv,
                                               kAlgorithm, nullptr, 0, &beta, y.desc, y.data);
        });
    }

    void backwardData(const std::string& name) const {
        observe("convolution data " + name, {&x, &w, &y}, [&] {
            return hipifyDnnConvolutionBackwardData(handle, &alpha, filter, w.data, y.desc, y.data, conv,
                                                    HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1, nullptr, 0, &beta,
                                                    x.desc, x.data);
        });
    }

    void backwardFilter(const std::string& name) const {
        observe("convolution filter " + name, {&w, &x, &y}, [&] {
            return hipifyDnnConvolutionBackwardFilter(handle, &alpha, x.desc, x.data, y.desc, y.data, conv,
                                                      HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1, nullptr, 0,
                                                      &beta, filter, w.data);
        });
    }

    // y is also the residual.
    void fused(const std::string& name) const {
        const Tensor bias(y.view.type, {1, 8, 1, 1});
        const Activator relu(HIPIFY_DNN_ACTIVATION_RELU);
        observe("convolution fused " + name, {&y, &x, &w, &bias}, [&] {
            return hipifyDnnConvolutionBiasActivationForward(
                handle, &alpha, x.desc, x.data, filter, w.data, conv, kAlgorithm, nullptr, 0, &beta, y.desc,
                y.data, bias.desc, bias.data, relu.descriptor, y.desc, y.data);
        });
    }

    static constexpr auto kAlgorithm = HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT;
    const Tensor x, w, y;
    const Owned<hipifyDnnFilterDescriptor_t, hipifyDnnCreateFilterDescriptor,
                hipifyDnnDestroyFilterDescriptor>
        filter;
    const Owned<hipifyDnnConvolutionDescriptor_t, hipifyDnnCreateConvolutionDescriptor,
                hipifyDnnDestroyConvolutionDescriptor>
        conv;
    float alpha = 1, beta = 0;
};

void convolutions() {
    for (const auto pass : {&Layer::forward, &Layer::backwardData, &Layer::backwardFilter, &Layer::fused}) {
        (Layer(miopenFloat, kNchw, 1, miopenFloat).*pass)("float");
        (Layer(miopenHalf, kNchw, 1, miopenHalf).*pass)("half");
        (Layer(miopenBFloat16, kNchw, 1, miopenBFloat16).*pass)("bfloat16");
        Layer layer(miopenFloat, kNhwc, 2, miopenFloat, HIPIFY_DNN_CONVOLUTION);
        layer.alpha = 0.75, layer.beta = -0.5;
        (layer.*pass)("grouped, flipped, NHWC and blended");
    }
    for (const auto pass : {&Layer::forward, &Layer::fused}) {
        (Layer(miopenInt8, kNchw, 1, miopenInt8).*pass)("int8");
        (Layer(miopenInt8, kNchw, 1, miopenFloat).*pass)("int8 to float");
    }
}

void poolings(miopenDataType_t type, const std::string& name) {
    const Tensor x(type, {2, 3, 4, 6}), y(type, {2, 3, 2, 3});
    const Owned<hipifyDnnPoolingDescriptor_t, hipifyDnnCreatePoolingDescriptor,
                hipifyDnnDestroyPoolingDescriptor>
        pooling;
    const auto forward = [&] {
        return hipifyDnnPoolingForward(handle, pooling, &kOne, x.desc, x.data, &kZero, y.desc, y.data);
    };
    const auto choose = [&](hipifyDnnPoolingMode_t mode) {
        check(hipifyDnnSetPooling2dDescriptor(pooling, mode, HIPIFY_DNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2));
    };
    choose(HIPIFY_DNN_POOLING_MAX);
    observe("pooling maximum " + name, {&y, &x}, forward);
    choose(HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING);
    observe("pooling average " + name, {&y, &x}, forward);
    const Tensor dy(type, {2, 3, 2, 3});
    observe("pooling backward " + name, {&x, &dy}, [&] {
        return hipifyDnnPoolingBackward(handle, pooling, &kOne, y.desc, y.data, dy.desc, dy.data, x.desc,
                                        x.data, &kZero, x.desc, x.data);
    });
}

// Each of these calls is in place, on a tensor of its own.
void callsInPlace(miopenDataType_t type, const std::string& name) {
    const auto inPlace = [&](const std::string& call, const Dims& dims, auto body) {
        const Tensor t(type, dims), saved(type, dims, kNchw, 0, 0.1, 0.5);
        observe(call + " " + name, {&t, &saved}, [&] { return body(t.desc, t.data, saved.data); });
    };
    const Dims rows = {3, 8, 1, 1}, images = {2, 8, 3, 4};
    const Tensor numbers(miopenFloat, {1, 8, 1, 1}, kNchw, 0, 0.5, 2);
    inPlace("batch-norm inference", images, [&](Desc d, void* t, In) {
        return hipifyDnnBatchNormalizationForwardInference(handle, HIPIFY_DNN_BATCHNORM_SPATIAL, &kOne,
                                                           &kZero, d, t, d, t, numbers.desc, numbers.data,
                                                           numbers.data, numbers.data, numbers.data, 1e-5);
    });
    const Activator tanh(HIPIFY_DNN_ACTIVATION_TANH);
    inPlace("activation forward", images, [&](Desc d, void* t, In) {
        return hipifyDnnActivationForward(handle, tanh.descriptor, &kOne, d, t, &kZero, d, t);
    });
    inPlace("activation backward", images, [&](Desc d, void* t, In y) {
        return hipifyDnnActivationBackward(handle, tanh.descriptor, &kOne, d, y, d, t, d, y, &kZero, d, t);
    });
    constexpr auto kAccurate = HIPIFY_DNN_SOFTMAX_ACCURATE;
    constexpr auto kChannel = HIPIFY_DNN_SOFTMAX_MODE_CHANNEL;
    inPlace("softmax forward", rows, [&](Desc d, void* t, In) {
        return hipifyDnnSoftmaxForward(handle, kAccurate, kChannel, &kOne, d, t, &kZero, d, t);
    });
    if (type != miopenFloat) return;

    inPlace("softmax backward", rows, [&](Desc d, void* t, In y) {
        return hipifyDnnSoftmaxBackward(handle, kAccurate, kChannel, &kOne, d, y, d, t, &kZero, d, t);
    });
    const Owned<miopenLRNDescriptor_t, hipifyDnnCreateLRNDescriptor, hipifyDnnDestroyLRNDescriptor> lrn;
    check(hipifyDnnSetLRNDescriptor(lrn, 7, 0.8, 0.75, 1.5));
    constexpr auto kAcross = HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1;
    const float beta = 0.5;
    inPlace("lrn forward", images, [&](Desc d, void* t, In) {
        return hipifyDnnLRNCrossChannelForward(handle, lrn, kAcross, &kOne, d, t, &beta, d, t);
    });
    inPlace("lrn backward", images, [&](Desc d, void* t, In x) {
        return hipifyDnnLRNCrossChannelBackward(handle, lrn, kAcross, &kOne, d, x, d, t, d, x, &beta, d, t);
    });
}

void families() {
    convolutions();
    for (const auto calls : {poolings, callsInPlace}) calls(miopenFloat, "float"), calls(miopenHalf, "half");
}

void repeats() {
    Layer layer(miopenFloat, kNchw, 1, miopenFloat);
    layer.forward("first");
    layer.forward("again");
    layer.alpha = 0.5;
    layer.forward("scaled");
    layer.alpha = 0.25;
    layer.forward("scaled otherwise");
}

// The padding's zeros times infinity are NaN in a GEMM solver, and are left out by the definition.
void specialValues() {
    for (const auto pass : {&Layer::forward, &Layer::fused}) {
        const Layer layer(miopenFloat, kNchw, 1, miopenFloat);
        layer.y.fill(NAN);
        layer.w.set(0, INFINITY);
        layer.x.set(100, NAN);
        (layer.*pass)("with NaN and infinity");
    }
    const Tensor x(miopenFloat, {2, 8, 3, 4});
    x.write({NAN, INFINITY, -INFINITY});
    observe("tanh", {&x}, [&] { return Activator(HIPIFY_DNN_ACTIVATION_TANH).forward(x, x); });
}

// Equal terms make the roundings all go one way. The batches are the largest that a solver sums in 16 bits.
void longSums() {
    const auto sumOver = [](miopenDataType_t type, int images, int width, double term) {
        const Layer layer(type, kNchw, 4, type, HIPIFY_DNN_CROSS_CORRELATION, images, width);
        layer.x.fill(term), layer.y.fill(term);
        layer.backwardFilter(layer.x.name);
    };
    sumOver(miopenFloat, 2, 2000, 0.1);
    sumOver(miopenHalf, 64, 7, 0.875);
    sumOver(miopenBFloat16, 8, 7, 0.875);

    const Tensor x(miopenHalf, {2, 1024, 1, 1}), y(miopenHalf, {2, 1024, 1, 1});
    observe("softmax", {}, [&] {
        return hipifyDnnSoftmaxForward(handle, HIPIFY_DNN_SOFTMAX_ACCURATE, HIPIFY_DNN_SOFTMAX_MODE_CHANNEL,
                                       &kOne, x.desc, x.data, &kZero, y.desc, y.data);
    });
    const Tensor planes(miopenHalf, {1, 2, 16, 16}), means(miopenHalf, {1, 2, 1, 1});
    planes.fill(0.7);
    const Owned<hipifyDnnPoolingDescriptor_t, hipifyDnnCreatePoolingDescriptor,
                hipifyDnnDestroyPoolingDescriptor>
        pooling;
    check(hipifyDnnSetPooling2dDescriptor(pooling, HIPIFY_DNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
                                          HIPIFY_DNN_NOT_PROPAGATE_NAN, 16, 16, 0, 0, 1, 1));
    observe("average", {}, [&] {
        return hipifyDnnPoolingForward(handle, pooling, &kOne, planes.desc, planes.data, &kZero, means.desc,
                                       means.data);
    });
}

void obstacles() {
    const Tensor x(miopenFloat, {2, 8, 3, 4}), y(miopenFloat, {2, 8, 3, 4});
    const auto forward = [&] { return Activator(HIPIFY_DNN_ACTIVATION_TANH).forward(x, y); };
    hipStream_t stream = nullptr;
    hipGraph_t graph = nullptr;
    check(hipStreamCreate(&stream));
    check(miopenSetStream(handle, stream));
    check(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
    observe("captured", {}, forward);
    if (cpuDeviceCounts().launches != 1) std::abort();
    check(hipStreamEndCapture(stream, &graph));
    check(hipGraphDestroy(graph));
    y.fill(0);
    cpuDeviceFailAllocation(1);
    observe("short of memory", {&y}, forward);
    observe("free", {&y}, forward);
    check(miopenSetStream(handle, nullptr));
    check(hipStreamDestroy(stream));
}

void threads() {
    const Tensor x(miopenFloat, {2, 8, 3, 4}),
        ys[] = {{miopenFloat, {2, 8, 3, 4}}, {miopenFloat, {2, 8, 3, 4}}, {miopenFloat, {2, 8, 3, 4}}};
    observe("threads", {}, [&] {
        std::vector<std::thread> running;
        for (const Tensor& y : ys) {
            running.emplace_back([&] {
                const Owned<miopenHandle_t, hipifyDnnCreate, hipifyDnnDestroy> own;
                check(Activator(HIPIFY_DNN_ACTIVATION_TANH).forward(x, y, own));
            });
        }
        for (std::thread& thread : running) thread.join();
        return miopenStatusSuccess;
    });
}

// An operation that has as many shapes as one likes, and no work.
struct Numbered {
    int number;
    TensorView result;
};

Subject subjectOf(Call&, Numbered& numbered) {
    return {numbered.result, {}, {}, std::to_string(numbered.number)};
}

Allowance allowanceOf(Call&, const Numbered&) { return {0}; }

void manyShapes() {
    const auto idle = [](Call&, const Numbered&) {};
    const Route<Numbered> routes[] = {{RouteKind::Miopen, takesAll, idle, Family::Pooling, runChecked},
                                      {RouteKind::General, takesAll, idle}};
    const Tensor result(miopenFloat, {1, 1, 1, 1});
    const auto run = [&](const char* name, int first, int count) {
        observe(name, {}, [&] {
            return guarded("probe", handle, [&](Call& call) {
                for (int i = 0; i < count; ++i) runRoute(call, routes, {first + i, result.view});
            });
        });
    };
    run("one too many", 0, 8193);
    run("the newest", 1, 8192);
    run("the oldest", 0, 1);
}

}  // namespace

int main(int, char** arguments) {
    const std::map<std::string, void (*)()> scenarios = {
        {"families", families},     {"repeats", repeats},     {"special values", specialValues},
        {"long sums", longSums},    {"obstacles", obstacles}, {"threads", threads},
        {"many shapes", manyShapes}};
    fault = arguments[2];
    scenarios.at(arguments[1])();
}
