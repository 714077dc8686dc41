// The tuned batch-norm kernels against the general ones, and their statistics against sums in double.
#include "oracle.h"

namespace {

constexpr auto kSpatial = HIPIFY_DNN_BATCHNORM_SPATIAL, kPerActivation = HIPIFY_DNN_BATCHNORM_PER_ACTIVATION;
constexpr auto kAlone = HIPIFY_DNN_BATCHNORM_OPS_BN, kRelu = HIPIFY_DNN_BATCHNORM_OPS_BN_ACTIVATION,
               kAddRelu = HIPIFY_DNN_BATCHNORM_OPS_BN_ADD_ACTIVATION;
constexpr double kEpsilon = 1e-5;

struct Setup {
    miopenDataType_t type;
    Dims dims;
    Layout layout;
    hipifyDnnBatchNormOps_t ops = kAlone;
    hipifyDnnBatchNormMode_t mode = kSpatial;
};

struct Layer : Setup {
    // `shifted` names the one tensor that does not start at a multiple of 16 bytes.
    explicit Layer(const Setup& setup, const std::string& shifted = "") : Setup(setup), shifted(shifted) {
        check(
            hipifyDnnSetActivationDescriptor(relu, HIPIFY_DNN_ACTIVATION_RELU, HIPIFY_DNN_PROPAGATE_NAN, 0));
    }

    miopenStatus_t infer() const {
        return hipifyDnnBatchNormalizationForwardInference(handle, mode, &alpha, &beta, x.desc, x.data,
                                                           y->desc, y->data, scale.desc, scale.data,
                                                           bias.data, mean.data, variance.data, kEpsilon);
    }

    miopenStatus_t train() const {
        return hipifyDnnBatchNormalizationForwardTrainingEx(
            handle, mode, ops, &alpha, &beta, x.desc, x.data, z.desc, z.data, y->desc, y->data, scale.desc,
            scale.data, bias.data, 0.25, mean.data, variance.data, kEpsilon, savedMean.data,
            savedInverse.data, relu, nullptr, 0, reserve.data, reserve.view.bytes());
    }

    miopenStatus_t differentiate() const {
        return hipifyDnnBatchNormalizationBackwardEx(
            handle, mode, ops, &alpha, &beta, &alpha, &beta, x.desc, x.data, nullptr, nullptr, dy.desc,
            dy.data, dz.desc, dz.data, dx->desc, dx->data, scale.desc, scale.data, bias.data, dScale.data,
            dBias.data, kEpsilon, saves ? savedMean.data : nullptr, saves ? savedInverse.data : nullptr, relu,
            nullptr, 0, reserve.data, reserve.view.bytes());
    }

    void compare(const std::string& what) const {
        if (ops == kAlone) expectTunedAgrees(what + ", inference", {y}, [&] { return infer(); });
        expectTunedAgrees(
            what + ", training", {y, &mean, &variance, &savedMean, &savedInverse, &reserve},
            [&] { return train(); }, 4);
        expectTunedAgrees(
            what + ", backward", {dx, &dz, &dScale, &dBias}, [&] { return differentiate(); }, 4);
    }

    Tensor tensor(const std::string& name) const {
        return Tensor(type, dims, layout, name == shifted, -1, 2);
    }

    Tensor parameter(double low = -2) const {
        Dims lengths = mode == kSpatial ? Dims(dims.size(), 1) : dims;
        lengths[0] = 1;
        lengths[1] = dims[1];
        return Tensor(miopenFloat, lengths, layout, 0, low, 2);
    }

    const std::string shifted;
    const Tensor x = tensor("x"), z = tensor("z"), dy = tensor("dy"), dz = tensor("dz");
    const Tensor ownY = tensor("y"), ownDx = tensor("dx"), *y = &ownY, *dx = &ownDx;
    const Tensor scale = parameter(0.5), bias = parameter(), mean = parameter(), variance = parameter(0.5);
    const Tensor savedMean = parameter(), savedInverse = parameter(), dScale = parameter(),
                 dBias = parameter();
    const Tensor reserve{miopenInt8, dims, kNhwc, shifted == "reserve"};
    const Owned<hipifyDnnActivationDescriptor_t, hipifyDnnCreateActivationDescriptor,
                hipifyDnnDestroyActivationDescriptor>
        relu;
    float alpha = 1, beta = 0;
    bool saves = true;
};

// Whole packs and single elements; a last tile and a last batch that are not full; several batches.
void compareShapes() {
    for (miopenDataType_t type : kTunedTypes) {
        for (Layout layout : {kNchw, kNhwc}) {
            for (const Dims& dims : {Dims{3, 72, 10, 8}, {7, 35, 9, 9}})
                Layer({type, dims, layout}).compare("shape");
        }
    }
    Layer({miopenFloat, {3, 1, 101, 131}, kNchw}).compare("one channel");
    Layer({miopenFloat, {2, 33, 50, 50}, kNchw}).compare("several batches");
    Layer({miopenHalf, {2, 3, 60, 70}, kNhwc}).compare("three channels");
    Layer({miopenHalf, {2, 8, 5, 11, 21}, kNhwc}).compare("five dimensions");
    Layer({miopenFloat, {33, 516, 1, 1}, kNchw}).compare("one pixel");
    for (Layout layout : {kNchw, kNhwc})
        Layer({miopenFloat, {41, 12, 5, 7}, layout, kAlone, kPerActivation}).compare("per activation");
}

void compareOptions(const Setup& setup) {
    Layer scaled(setup);
    scaled.alpha = 0.75, scaled.beta = -0.5;
    scaled.compare("alpha and beta");

    Layer inPlace(setup);
    inPlace.y = &inPlace.x, inPlace.dx = &inPlace.dy;
    inPlace.compare("in place");

    const Layer special(setup);
    special.ownY.fill(NAN);
    special.ownDx.fill(NAN);
    special.x.set(5, NAN);
    special.dy.set(1002, NAN);
    special.compare("NaN");
}

// A float keeps three digits of these values' deviation. The first element is the pivot of the sums.
void compareWithExactStatistics(const Dims& dims, Layout layout, double mean, double first) {
    const Layer layer({miopenFloat, dims, layout});
    Values x = layer.x.read();
    for (double& value : x) value += mean;
    x[0] = first;
    layer.x.write(x);
    x = layer.x.read();
    check(layer.train());

    double sum = 0, squares = 0;
    const int64_t pixels = dims[2] * dims[3], members = dims[0] * pixels;
    const auto member = [&](int64_t i) {
        return layout == kNhwc ? i * dims[1] : i / pixels * pixels * dims[1] + i % pixels;
    };
    for (int64_t i = 0; i < members; ++i) sum += x[member(i)];
    for (int64_t i = 0; i < members; ++i) squares += std::pow(x[member(i)] - sum / members, 2);
    const double inverse = 1 / std::sqrt(squares / members + kEpsilon);
    const double y = (x[member(7)] - sum / members) * inverse * layer.scale.read()[0] + layer.bias.read()[0];
    const std::string what = " for a mean of " + std::to_string(mean) + ", " + layer.x.name;
    expect("the deviation" + what, std::fabs(layer.savedInverse.read()[0] / inverse - 1) < 1e-5);
    expect("y" + what, std::fabs(layer.y->read()[member(7)] - y) < 5e-5);
}

// MIOpen would compile a kernel for each of these shapes.
void expectOwnKernels(hipifyDnnBatchNormMode_t mode, int64_t width) {
    const Layer layer({miopenFloat, {4, 4, 8, width}, kNchw, kAlone, mode});
    expectOwnKernel("training, " + layer.x.name, [&] { return layer.train(); });
    expectOwnKernel("backward, " + layer.x.name, [&] { return layer.differentiate(); });
}

}  // namespace

int main() {
    compareShapes();
    const Dims dims = {3, 24, 16, 15};
    compareOptions({miopenFloat, dims, kNchw});
    compareOptions({miopenHalf, dims, kNhwc, kAddRelu});
    for (miopenDataType_t type : kTunedTypes) {
        Layer({type, dims, kNchw, kRelu}).compare("ReLU");
        Layer({type, dims, kNhwc, kRelu}).compare("ReLU");
        Layer({type, dims, kNhwc, kAddRelu}).compare("sum and ReLU");
    }
    for (const char* name : {"x", "y", "z", "dy", "dx", "dz", "reserve"})
        Layer({miopenHalf, dims, kNhwc, kAddRelu}, name).compare(std::string("misaligned ") + name);
    for (Layout layout : {kNchw, kNhwc}) {
        Layer unsaved({miopenFloat, dims, layout});
        unsaved.saves = false;
        unsaved.compare("no saved statistics");
        for (const Dims& dims : {Dims{2, 4, 9, 9}, {5, 4, 40, 40}}) {
            compareWithExactStatistics(dims, layout, 1e4, 1e4);
            compareWithExactStatistics(dims, layout, 0, 1e3);
        }
    }
    for (auto mode : {kSpatial, kPerActivation}) {
        for (int64_t width : {8, 200}) expectOwnKernels(mode, width);
    }
}
