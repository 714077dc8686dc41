// The CTC loss on its tuned route and on MIOpen's, against the general one.
#include "oracle.h"

namespace {

using Label = std::vector<int>;

struct Sample {
    int steps;
    Label label;
};

Label randomLabel(int length, int classes) {
    static std::mt19937 random;
    Label label(length);
    for (int& symbol : label) symbol = 1 + random() % (classes - 1);
    return label;
}

struct Problem {
    Problem(miopenDataType_t type, bool softmax, int steps, int classes, const std::vector<Sample>& samples,
            int misalignment = 0)
        : input(type, {steps, int64_t(samples.size()), classes}, kNchw, 0, softmax ? -4 : 0.01,
                softmax ? 4 : 1),
          gradients(type, {steps, int64_t(samples.size()), classes}, kNchw, misalignment),
          costs(type, {int64_t(samples.size())}),
          mode(softmax ? " of activations" : " of probabilities") {
        check(hipifyDnnSetCTCLossDescriptorEx(
            descriptor, fromMiopen(type),
            softmax ? HIPIFY_DNN_LOSS_NORMALIZATION_SOFTMAX : HIPIFY_DNN_LOSS_NORMALIZATION_NONE,
            HIPIFY_DNN_NOT_PROPAGATE_NAN));
        for (const Sample& sample : samples) {
            labels.insert(labels.end(), sample.label.begin(), sample.label.end());
            labelLengths.push_back(int(sample.label.size()));
            inputLengths.push_back(sample.steps);
        }
    }

    void set(int step, int sample, int symbol, double value) const {
        input.set((step * input.view.dims[1] + sample) * input.view.dims[2] + symbol, value);
    }

    miopenStatus_t run(void* gradientsData) const {
        return hipifyDnnCTCLoss(handle, input.desc, input.data, labels.data(), labelLengths.data(),
                                inputLengths.data(), costs.data, gradients.desc, gradientsData,
                                HIPIFY_DNN_CTC_LOSS_ALGO_DETERMINISTIC, descriptor, nullptr, 0);
    }

    void checkTuned(const std::string& what) const {
        expectTunedAgrees(what + mode, {&gradients, &costs}, [&] { return run(gradients.data); }, 16);
        expectTunedAgrees(what + mode + ", costs only", {&costs}, [&] { return run(nullptr); });
    }

    void checkMiopen(const std::string& what) const {
        const Values before = gradients.read();
        setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "miopen,tuned", 1);
        check(run(gradients.data));
        const Values wantedGradients = gradients.read(), wantedCosts = costs.read();
        gradients.write(before), costs.fill(-1);
        setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "tuned", 1);
        check(run(gradients.data));
        unsetenv("HIPIFY_DNN_TEST_SKIP_ROUTES");
        expect(what + mode + " on MIOpen", agree(gradients.read(), wantedGradients, miopenFloat, 64) &&
                                               agree(costs.read(), wantedCosts, miopenFloat, 4));
    }

    const Tensor input, gradients, costs;
    const std::string mode;
    const Owned<hipifyDnnCTCLossDescriptor_t, hipifyDnnCreateCTCLossDescriptor,
                hipifyDnnDestroyCTCLossDescriptor>
        descriptor;
    std::vector<int> labels, labelLengths, inputLengths;
};

void checkSpecialCases(miopenDataType_t type, bool softmax) {
    const std::vector<Sample> samples = {{9, {1, 2, 2, 1}}, {4, {3, 3, 4}},    {2, {1, 1}}, {6, {}},
                                         {0, {}},           {7, {2, 0, 2, 3}}, {5, {1, 2}}, {5, {1, 2}},
                                         {5, {1, 2}},       {1, {4}}};
    const Problem problem(type, softmax, 10, 5, samples, 1);
    const double zero = softmax ? -INFINITY : 0;
    // No path is left in one sample, and only some in the next. NaN lies on the paths of a third.
    problem.set(0, 6, 0, zero), problem.set(0, 6, 1, zero), problem.set(2, 7, 0, zero),
        problem.set(2, 8, 1, NAN);
    if (!softmax) problem.set(0, 7, 2, NAN), problem.set(0, 9, 4, -0.5);
    problem.checkTuned("special cases");
    if (type == miopenFloat) problem.checkMiopen("special cases");
}

// The general kernels' logarithms lose digits as they grow, so long inputs are held to it in float only.
void checkLongInputs(bool softmax) {
    Problem(miopenFloat, softmax, 150, 30, {{150, randomLabel(70, 30)}, {101, randomLabel(16, 3)}})
        .checkTuned("paths far below the least float");
}

}  // namespace

int main() {
    for (bool softmax : {false, true}) {
        for (miopenDataType_t type : {miopenFloat, miopenDouble}) {
            checkSpecialCases(type, softmax);
            Problem(type, softmax, 5, 1102, {{5, {1101, 7, 0}}, {3, {600}}}).checkTuned("many classes");
        }
        checkLongInputs(softmax);
    }
    Problem(miopenFloat, true, 530, 64, {{530, randomLabel(511, 64)}}).checkTuned("the longest label");
}
