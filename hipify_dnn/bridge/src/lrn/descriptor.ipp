// The LRN descriptor.
#include "lrn.h"

namespace hipify_dnn {

LrnWindow windowOf(miopenLRNDescriptor_t descriptor) {
    miopenLRNMode_t mode;
    unsigned size;
    LrnWindow window;
    check(miopenGetLRNDescriptor(notNull(descriptor, "the LRN descriptor"), &mode, &size, &window.alpha,
                                 &window.beta, &window.k));
    window.size = int(size);
    return window;
}

miopenStatus_t setWindow(miopenLRNDescriptor_t descriptor, const LrnWindow& window) {
    return miopenSetLRNDescriptor(descriptor, miopenLRNCrossChannel, window.size, window.alpha, window.beta,
                                  window.k);
}

}  // namespace hipify_dnn

using namespace hipify_dnn;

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
