// The descriptor, and arguments that are refused.
#include <cudnn.h>

#include "layer.h"

static void printDescriptor(const std::string& label, cudnnLRNDescriptor_t norm) {
    unsigned window = 0;
    double alpha = 0, beta = 0, k = 0;
    CHECK(cudnnGetLRNDescriptor(norm, &window, nullptr, nullptr, nullptr));
    CHECK(cudnnGetLRNDescriptor(norm, nullptr, &alpha, &beta, &k));
    printExact(label + " window", {window});
    print(label + " alpha", CUDNN_DATA_DOUBLE, {alpha});
    print(label + " beta and k", CUDNN_DATA_DOUBLE, {beta, k});
}

static void setDescriptor() {
    cudnnLRNDescriptor_t norm;
    CHECK(cudnnCreateLRNDescriptor(&norm));
    printDescriptor("default", norm);
    CHECK(cudnnSetLRNDescriptor(norm, CUDNN_LRN_MAX_N, 0.1, CUDNN_LRN_MIN_BETA, CUDNN_LRN_MIN_K));
    printStatus("empty window", cudnnSetLRNDescriptor(norm, CUDNN_LRN_MIN_N - 1, 1, 1, 1));
    printStatus("wide window", cudnnSetLRNDescriptor(norm, CUDNN_LRN_MAX_N + 1, 1, 1, 1));
    printStatus("small beta", cudnnSetLRNDescriptor(norm, 3, 1, CUDNN_LRN_MIN_BETA / 2, 1));
    printStatus("small k", cudnnSetLRNDescriptor(norm, 3, 1, 1, CUDNN_LRN_MIN_K / 2));
    printDescriptor("at the limits", norm);
    CHECK(cudnnDestroyLRNDescriptor(norm));
}

int main() {
    setDescriptor();
    Handle handle;
    Layer layer(handle, {CUDNN_DATA_FLOAT, {2, 7, 2, 3}});
    const Tensor shorter(CUDNN_DATA_FLOAT, {2, 7, 2, 2});
    layer.yDesc = layer.dxDesc = shorter.desc;
    printStatus("y of another shape", layer.forward());
    printStatus("dx of another shape", layer.backward());
    printStatus("divisive y of another shape", layer.divide());
    printStatus("divisive dx of another shape", layer.divideBackward());
}
