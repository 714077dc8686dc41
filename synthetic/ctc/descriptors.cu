// Every setter of the CTC loss descriptor, read back through every getter, and calls that are refused.
#include "ctc_batch.h"

static void printSettings(const std::string& label, cudnnCTCLossDescriptor_t ctc) {
    cudnnDataType_t type;
    cudnnLossNormalizationMode_t normalization;
    cudnnNanPropagation_t nanMode;
    cudnnCTCGradMode_t gradientMode;
    int maxLabelLength = -1;
    CHECK(cudnnGetCTCLossDescriptor(ctc, &type));
    printExact(label + ", plain getter", {type});
    CHECK(cudnnGetCTCLossDescriptorEx(ctc, &type, &normalization, &nanMode));
    printExact(label + ", Ex getter", {type, normalization, nanMode});
    CHECK(cudnnGetCTCLossDescriptor_v8(ctc, &type, &normalization, &nanMode, &maxLabelLength));
    printExact(label + ", v8 getter", {type, normalization, nanMode, maxLabelLength});
    CHECK(cudnnGetCTCLossDescriptor_v9(ctc, &type, &normalization, &gradientMode, &maxLabelLength));
    printExact(label + ", v9 getter", {type, normalization, gradientMode, maxLabelLength});
}

// The second label does not fit, which shows the gradient mode.
static void printEffect(const std::string& label, cudnnHandle_t handle, cudnnCTCLossDescriptor_t ctc) {
    Random random(9);
    CtcBatch batch({6, 3, 5}, {{6, {1, 2, 2}}, {2, {3, 3}}, {5, {4, 1}}}, random);
    printSettings(label, ctc);
    CHECK(batch.withHostLabels(handle, ctc));
    batch.print(label);
}

static void refusals(cudnnHandle_t handle, cudnnCTCLossDescriptor_t ctc) {
    Random random(10);
    CtcBatch batch({6, 1, 5}, {{6, {1, 2}}}, random);
    const Tensor otherShape(CUDNN_DATA_FLOAT, {6, 1, 4});
    const Workspace workspace(1 << 16);
    printStatus(
        "gradients of another shape",
        cudnnCTCLoss(handle, batch.input.desc, batch.input.data, batch.labels.data(),
                     batch.labelLengths.data(), batch.inputLengths.data(), batch.costs.data, otherShape.desc,
                     batch.gradients.data, batch.algo, ctc, workspace.data, workspace.bytes));
    batch.inputLengths = {7};
    printStatus("an input longer than the tensor", batch.withHostLabels(handle, ctc));
    printStatus("double", cudnnSetCTCLossDescriptor(ctc, CUDNN_DATA_DOUBLE));
    batch.inputLengths = {6};
    printStatus("float data for a double loss", batch.withHostLabels(handle, ctc));
    printStatus("half", cudnnSetCTCLossDescriptor(ctc, CUDNN_DATA_HALF));
}

int main() {
    Handle handle;
    CtcDescriptor ctc;
    const cudnnLossNormalizationMode_t softmax = CUDNN_LOSS_NORMALIZATION_SOFTMAX;
    printSettings("new", ctc);
    CHECK(cudnnSetCTCLossDescriptor(ctc, CUDNN_DATA_FLOAT));
    printEffect("plain setter", handle, ctc);
    CHECK(cudnnSetCTCLossDescriptorEx(ctc, CUDNN_DATA_FLOAT, softmax, CUDNN_PROPAGATE_NAN));
    printEffect("Ex setter", handle, ctc);
    CHECK(cudnnSetCTCLossDescriptor_v8(ctc, CUDNN_DATA_FLOAT, softmax, CUDNN_NOT_PROPAGATE_NAN, 7));
    printEffect("v8 setter", handle, ctc);
    CHECK(cudnnSetCTCLossDescriptor_v9(ctc, CUDNN_DATA_FLOAT, softmax, CUDNN_CTC_SKIP_OOB_GRADIENTS, 9));
    printEffect("v9 setter", handle, ctc);
    CHECK(cudnnSetCTCLossDescriptor(ctc, CUDNN_DATA_FLOAT));
    printEffect("plain setter again", handle, ctc);
    refusals(handle, ctc);
}
