// Local response normalization across channels.
#include "lrn.h"

#include "../core/operand_checks.h"
#include "../kernels/planes.h"
#include "../kernels/staging.h"

using namespace hipify_dnn;

namespace {

// Why MIOpen cannot take these tensors as they are, or null.
const char* reasonForOwnKernel(const LrnWindow& window, const TensorView& x,
                               std::initializer_list<const TensorView*> others) {
    // MIOpen sums the squares of half data in half, which overflows from x = 256 on.
    if (x.type != miopenFloat) return "LRN of other than float runs on the bridge's kernel";
    if (x.dims[1] < window.size)
        return "MIOpen's LRN reads past a tensor with fewer channels than the window";
    // Its offsets are ints.
    if (x.count() > INT32_MAX) return "MIOpen's LRN takes fewer than 2^31 elements";
    bool dense = x.isDense();
    for (const TensorView* tensor : others) dense = dense && tensor->isDense();
    return dense ? nullptr : "LRN of other than dense NCHW runs on the bridge's kernel";
}

// k + alpha * the mean of the squares around a channel.
template <class Real>
__device__ Real divisorBase(const LrnWindow& window, const Planes& x, int64_t image, int64_t channel,
                            int64_t pixel) {
    const Reach reach(channel, window.behind(), window.ahead(), x.view.dims[1]);
    Real squares = 0;
    for (int64_t other = reach.begin; other < reach.end; ++other) {
        const Real value = x(image, other, pixel).load<Real>();
        squares += value * value;
    }
    return Real(window.k) + Real(window.alpha) / window.size * squares;
}

// One launch that blends result(image, channel, pixel) into each element. Neighbours are read, so a call
// in place goes through scratch.
template <class Result>
void writeEach(Call& call, const TensorView& output, Scaling scaling, bool inPlace, Result result) {
    const Planes target(inPlace ? call.scratchLike(output, output.type) : output);
    const Scaling direct = inPlace ? Scaling{} : scaling;
    const int64_t channels = output.dims[1], pixels = output.count(2);
    const bool channelsLast = target.view.strides[1] == 1;
    forEachIndex(call, output.count(), [=] __device__(int64_t index) {
        const int64_t image = index / (channels * pixels), within = index % (channels * pixels);
        const int64_t channel = channelsLast ? within % channels : within / pixels;
        const int64_t pixel = channelsLast ? within / channels : within % pixels;
        target(image, channel, pixel).blend(result(image, channel, pixel), direct);
    });
    if (inPlace) blend(call, target.view, output, scaling);
}

void forwardByKernel(Call& call, LrnWindow window, Planes x, const TensorView& y, Scaling scaling) {
    withReal(y.type, [&](auto zero) {
        using Real = decltype(zero);
        writeEach(call, y, scaling, y.overlaps(x.view),
                  [=] __device__(int64_t image, int64_t channel, int64_t pixel) {
                      const Real base = divisorBase<Real>(window, x, image, channel, pixel);
                      return x(image, channel, pixel).load<Real>() * Real(pow(base, Real(-window.beta)));
                  });
    });
}

void backwardByKernel(Call& call, LrnWindow window, Planes dy, Planes x, const TensorView& dx,
                      Scaling scaling) {
    const bool inPlace = dx.overlaps(dy.view) || dx.overlaps(x.view);
    withReal(dx.type, [&](auto zero) {
        using Real = decltype(zero);
        writeEach(call, dx, scaling, inPlace, [=] __device__(int64_t image, int64_t channel, int64_t pixel) {
            const Reach readers(channel, window.ahead(), window.behind(), x.view.dims[1]);
            Real direct = 0, throughDivisors = 0;
            for (int64_t other = readers.begin; other < readers.end; ++other) {
                const Real base = divisorBase<Real>(window, x, image, other, pixel);
                const Real scaled =
                    dy(image, other, pixel).load<Real>() * Real(pow(base, Real(-window.beta)));
                throughDivisors += scaled * x(image, other, pixel).load<Real>() / base;
                if (other == channel) direct = scaled;
            }
            const Real rate = 2 * Real(window.alpha) * Real(window.beta) / window.size;
            return direct - rate * x(image, channel, pixel).load<Real>() * throughDivisors;
        });
    });
}

LrnWindow checkedWindow(miopenLRNDescriptor_t descriptor, hipifyDnnLRNMode_t mode) {
    requireMember(mode, HIPIFY_DNN_LRN_CROSS_CHANNEL_DIM1, "the mode");
    return windowOf(descriptor);
}

miopenStatus_t setWindow(miopenLRNDescriptor_t descriptor, const LrnWindow& window) {
    return miopenSetLRNDescriptor(descriptor, miopenLRNCrossChannel, window.size, window.alpha, window.beta,
                                  window.k);
}

}  // namespace

miopenStatus_t hipifyDnnCreateLRNDescriptor(miopenLRNDescriptor_t* normDesc) {
    return guarded(__func__, [&] {
        check(miopenCreateLRNDescriptor(notNull(normDesc, "the address for the descriptor")));
        const miopenStatus_t status = setWindow(*normDesc, {});
        if (status != miopenStatusSuccess) miopenDestroyLRNDescriptor(*normDesc);
        check(status);
    });
}

miopenStatus_t hipifyDnnDestroyLRNDescriptor(miopenLRNDescriptor_t lrnDesc) {
    return guarded(__func__, [&] { check(miopenDestroyLRNDescriptor(lrnDesc)); });
}

miopenStatus_t hipifyDnnSetLRNDescriptor(miopenLRNDescriptor_t normDesc, unsigned lrnN, double lrnAlpha,
                                         double lrnBeta, double lrnK) {
    return guarded(__func__, [&] {
        require(lrnN >= HIPIFY_DNN_LRN_MIN_N && lrnN <= HIPIFY_DNN_LRN_MAX_N, "lrnN is not between 1 and 16");
        require(lrnBeta >= HIPIFY_DNN_LRN_MIN_BETA, "lrnBeta is below 0.01");
        require(lrnK >= HIPIFY_DNN_LRN_MIN_K, "lrnK is below 1e-5");
        check(setWindow(notNull(normDesc, "the LRN descriptor"), {int(lrnN), lrnAlpha, lrnBeta, lrnK}));
    });
}

miopenStatus_t hipifyDnnGetLRNDescriptor(miopenLRNDescriptor_t normDesc, unsigned* lrnN, double* lrnAlpha,
                                         double* lrnBeta, double* lrnK) {
    return guarded(__func__, [&] {
        const LrnWindow window = windowOf(normDesc);
        setIfAsked(lrnN, window.size);
        setIfAsked(lrnAlpha, window.alpha);
        setIfAsked(lrnBeta, window.beta);
        setIfAsked(lrnK, window.k);
    });
}

miopenStatus_t hipifyDnnLRNCrossChannelForward(miopenHandle_t handle, miopenLRNDescriptor_t normDesc,
                                               hipifyDnnLRNMode_t lrnMode, const void* alpha,
                                               miopenTensorDescriptor_t xDesc, const void* x,
                                               const void* beta, miopenTensorDescriptor_t yDesc, void* y) {
    return guarded(__func__, handle, [&](Call& call) {
        const LrnWindow window = checkedWindow(normDesc, lrnMode);
        const TensorView input = checkedLrnInput(xDesc, x), output = viewLike(input, yDesc, y, "y");
        const Scaling scaling = readScaling(input.type, alpha, beta);
        if (const char* reason = reasonForOwnKernel(window, input, {&output})) {
            slowPath(reason);
            return forwardByKernel(call, window, Planes(input), output, scaling);
        }
        const StagedOutput result(call, output, scaling, miopenFloat, Layout::ChannelsFirst, {input});
        const miopenTensorDescriptor_t shape = describeFolded(call, input);
        check(miopenLRNForward(call.handle, normDesc, &kOne, shape, x, &kZero, shape, result.view.data, false,
                               nullptr));
        result.commit();
    });
}

miopenStatus_t hipifyDnnLRNCrossChannelBackward(miopenHandle_t handle, miopenLRNDescriptor_t normDesc,
                                                hipifyDnnLRNMode_t lrnMode, const void* alpha,
                                                miopenTensorDescriptor_t /*yDesc*/, const void* /*y*/,
                                                miopenTensorDescriptor_t dyDesc, const void* dy,
                                                miopenTensorDescriptor_t xDesc, const void* x,
                                                const void* beta, miopenTensorDescriptor_t dxDesc, void* dx) {
    return guarded(__func__, handle, [&](Call& call) {
        const LrnWindow window = checkedWindow(normDesc, lrnMode);
        const TensorView input = checkedLrnInput(xDesc, x);
        const TensorView dOutput = viewLike(input, dyDesc, dy, "dy", notSupported);
        const TensorView dInput = viewLike(input, dxDesc, dx, "dx", notSupported);
        const Scaling scaling = readScaling(input.type, alpha, beta);
        if (const char* reason = reasonForOwnKernel(window, input, {&dOutput, &dInput})) {
            slowPath(reason);
            return backwardByKernel(call, window, Planes(dOutput), Planes(input), dInput, scaling);
        }
        // cuDNN never reads the caller's y, which a later layer may have overwritten.
        slowPath("LRN backward runs forward again, for the y and the divisors that MIOpen needs");
        const StagedOutput result(call, dInput, scaling, miopenFloat, Layout::ChannelsFirst,
                                  {input, dOutput});
        const miopenTensorDescriptor_t shape = describeFolded(call, input);
        void* const y = call.scratch(input.bytes());
        void* const divisors = call.scratch(input.bytes());
        check(miopenLRNForward(call.handle, normDesc, &kOne, shape, x, &kZero, shape, y, true, divisors));
        check(miopenLRNBackward(call.handle, normDesc, &kOne, shape, y, shape, dy, shape, x, &kZero, shape,
                                result.view.data, divisors));
        result.commit();
    });
}
