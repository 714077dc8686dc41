// LRN on MIOpen.
#include "../kernels/planes.h"
#include "../kernels/staging.h"
#include "lrn.h"

namespace hipify_dnn {
namespace {

const char* whyNotMiopen(const LrnWindow& window, const TensorView& x, bool othersAreDense) {
    // MIOpen sums the squares of half data in half, which overflows from x = 256 on.
    if (x.type != miopenFloat) return "MIOpen's LRN is right only in float";
    if (x.dims[1] < window.size)
        return "MIOpen's LRN reads past a tensor with fewer channels than the window";
    // Its offsets are ints.
    if (x.count() > INT32_MAX) return "MIOpen's LRN takes fewer than 2^31 elements";
    return x.isDense() && othersAreDense ? nullptr : "MIOpen's LRN reads every tensor as dense NCHW";
}

miopenLRNDescriptor_t describe(Call& call, const LrnWindow& window) {
    const miopenLRNDescriptor_t descriptor =
        call.slot<Owned<miopenLRNDescriptor_t, miopenCreateLRNDescriptor, miopenDestroyLRNDescriptor>>();
    check(setWindow(descriptor, window));
    return descriptor;
}

}  // namespace

const char* whyMiopenCannotNormalize(const LrnForward& problem) {
    return whyNotMiopen(problem.window, problem.x, problem.y.isDense());
}

const char* whyMiopenCannotDifferentiate(const LrnBackward& problem) {
    return whyNotMiopen(problem.window, problem.x, problem.dy.isDense() && problem.dx.isDense());
}

void normalizeByMiopen(Call& call, const LrnForward& problem) {
    const auto& [window, x, y, scaling] = problem;
    const StagedOutput result(call, y, scaling, miopenFloat, Layout::ChannelsFirst, {x});
    const miopenTensorDescriptor_t shape = describeFolded(call, x);
    check(miopenLRNForward(call.handle, describe(call, window), &kOne, shape, x.data, &kZero, shape,
                           result.view.data, false, nullptr));
    result.commit();
}

void differentiateByMiopen(Call& call, const LrnBackward& problem) {
    const auto& [window, x, dy, dx, scaling] = problem;
    slowPath("LRN backward runs forward again, for the y and the divisors that MIOpen needs");
    const StagedOutput result(call, dx, scaling, miopenFloat, Layout::ChannelsFirst, {x, dy});
    const miopenLRNDescriptor_t descriptor = describe(call, window);
    const miopenTensorDescriptor_t shape = describeFolded(call, x);
    void* const y = call.scratch(x.bytes());
    void* const divisors = call.scratch(x.bytes());
    check(miopenLRNForward(call.handle, descriptor, &kOne, shape, x.data, &kZero, shape, y, true, divisors));
    check(miopenLRNBackward(call.handle, descriptor, &kOne, shape, y, shape, dy.data, shape, x.data, &kZero,
                            shape, result.view.data, divisors));
    result.commit();
}

}  // namespace hipify_dnn
