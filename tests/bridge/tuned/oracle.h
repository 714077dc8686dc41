// Compares a tuned kernel with the general one. Each expectation prints a line, "ok ..." if it is met.
#pragma once

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <random>
#include <string>
#include <vector>

#include "core/scratch.h"
#include "kernels/element.h"

using namespace hipify_dnn;

using Dims = std::vector<int64_t>;
using Values = std::vector<double>;

constexpr miopenDataType_t kTunedTypes[] = {miopenFloat, miopenHalf, miopenBFloat16};
constexpr Layout kNchw = Layout::ChannelsFirst, kNhwc = Layout::ChannelsLast;

inline const Owned<miopenHandle_t, hipifyDnnCreate, hipifyDnnDestroy> handle;

inline void expect(const std::string& what, bool holds) {
    std::printf("%s %s\n", holds ? "ok" : "WRONG", what.c_str());
}

// A dense tensor of seeded random values from `low` to `high`. It starts `misalignment` elements into its
// memory and ends with it, so that the CPU device sees an overrun.
class Tensor {
  public:
    Tensor(miopenDataType_t type, const Dims& dims, Layout layout = kNchw, int misalignment = 0,
           double low = -2, double high = 2)
        : view(shape(type, dims, layout)), memory_(view.bytes() + misalignment * sizeOf(type)) {
        data = view.data = static_cast<char*>(memory_.data()) + misalignment * sizeOf(type);
        setDescriptor(desc, view);
        name += type == miopenFloat ? "float" : type == miopenHalf ? "half" : "type " + std::to_string(type);
        for (int64_t length : dims) name += " " + std::to_string(length);
        name += (layout == kNhwc ? " NHWC +" : " NCHW +") + std::to_string(misalignment);
        static std::mt19937 random;
        for (int64_t i = 0; i < view.count(); ++i) set(i, low + (high - low) * 0x1p-32 * random());
    }

    // These count in the order of memory.
    void set(int64_t index, double value) const { at(view, index).store(value); }

    void write(const Values& values) const {
        for (size_t i = 0; i < values.size(); ++i) set(i, values[i]);
    }

    Values read() const {
        Values values(view.count());
        for (size_t i = 0; i < values.size(); ++i) values[i] = at(view, i).load<double>();
        return values;
    }

    void fill(double value) const { write(Values(view.count(), value)); }

    TensorView view;
    void* data;
    const OwnedTensorDescriptor desc;
    std::string name;

  private:
    static TensorView shape(miopenDataType_t type, const Dims& dims, Layout layout) {
        TensorView view;
        for (int64_t length : dims) view.dims[view.rank++] = length;
        return view.dense(type, layout);
    }

    const DeviceBuffer memory_;
};

// Whether each value is within `slack` times a rounding of this type, of itself or of the typical value.
// Infinities and NaN must be the same.
inline bool agree(const Values& found, const Values& wanted, miopenDataType_t type, double slack) {
    const double rounding = type == miopenHalf       ? 0x1p-10
                            : type == miopenBFloat16 ? 0x1p-7
                            : type == miopenFloat    ? 0x1p-19
                            : type == miopenDouble   ? 0x1p-45
                                                     : 0;
    double typical = 0;
    for (double value : wanted) typical += std::fabs(value) < 1e30 ? std::fabs(value) / wanted.size() : 0;
    const double least = type == miopenHalf ? 0x1p-14 : 0;  // Below it half is subnormal.
    for (size_t i = 0; i < wanted.size(); ++i) {
        if (found[i] == wanted[i] || (std::isnan(found[i]) && std::isnan(wanted[i]))) continue;
        const double scale = std::fmax(std::fabs(wanted[i]), std::fmax(typical, least));
        if (std::isfinite(wanted[i]) && std::fabs(found[i] - wanted[i]) <= slack * rounding * scale) continue;
        std::printf("element %zu is %.9g and not %.9g\n", i, found[i], wanted[i]);
        return false;
    }
    return true;
}

// Makes the call on the general route, puts the outputs back as they were, and makes it on a tuned route.
// The two must end with different kernels, and agree.
inline void expectTunedAgrees(const std::string& what, const std::vector<const Tensor*>& outputs,
                              const std::function<miopenStatus_t()>& call, double slack = 1) {
    std::vector<Values> before, wanted;
    for (const Tensor* output : outputs) before.push_back(output->read());
    setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "miopen,tuned", 1);
    bool holds = call() == miopenStatusSuccess;
    const void* const generalKernel = cpuDeviceLastKernel;
    for (const Tensor* output : outputs) wanted.push_back(output->read());
    for (size_t i = 0; i < outputs.size(); ++i) outputs[i]->write(before[i]);

    setenv("HIPIFY_DNN_TEST_SKIP_ROUTES", "miopen", 1);
    holds &= call() == miopenStatusSuccess;
    unsetenv("HIPIFY_DNN_TEST_SKIP_ROUTES");
    for (size_t i = 0; i < outputs.size(); ++i)
        holds &= agree(outputs[i]->read(), wanted[i], outputs[i]->view.type, slack);
    const bool tuned = cpuDeviceLastKernel != generalKernel;
    expect(what + ", " + outputs[0]->name + (tuned ? "" : ": no tuned kernel ran"), holds && tuned);
}

// On its usual route, the call ends with a kernel of the bridge's, and not with one that MIOpen compiles.
inline void expectOwnKernel(const std::string& what, const std::function<miopenStatus_t()>& call) {
    cpuDeviceLastKernel = nullptr;
    expect(what + " runs on the bridge's kernel", call() == miopenStatusSuccess && cpuDeviceLastKernel);
}
