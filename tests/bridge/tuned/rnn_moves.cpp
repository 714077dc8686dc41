// The copies of an RNN's weights and padded sequences, four elements at a time against one at a time.
#include "rnn_step.h"

namespace {

void checkMoves(miopenDataType_t type, hipifyDnnRNNBiasMode_t bias, int misalignment) {
    RnnLayout net(HIPIFY_DNN_LSTM, type, 4, 2, bias);
    net.setLengths(4, {2, 0, 4, 3});
    check(net.askForSizes());
    const RnnStep step(net, 4, 4, misalignment);
    setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "tuned", 1);
    const std::vector<Values> wanted = step.run();
    const void* const generalKernel = cpuDeviceLastKernel;
    unsetenv("HIPIFY_DNN_TEST_SKIP_ROUTES");
    const std::string what = "type " + std::to_string(type) + ", bias mode " + std::to_string(bias) + ", +" +
                             std::to_string(misalignment);
    expect(what + " agrees", step.gives(wanted, 1));
    expect(what + " takes quads only if aligned",
           (cpuDeviceLastKernel != generalKernel) == (misalignment == 0));
}

}  // namespace

int main() {
    for (miopenDataType_t type : kTunedTypes) checkMoves(type, HIPIFY_DNN_RNN_DOUBLE_BIAS, 0);
    checkMoves(miopenFloat, HIPIFY_DNN_RNN_SINGLE_REC_BIAS, 0);
    checkMoves(miopenFloat, HIPIFY_DNN_RNN_DOUBLE_BIAS, 2);
}
