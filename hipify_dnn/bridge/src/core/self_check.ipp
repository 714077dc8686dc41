#include "self_check.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <sstream>

#include "cache.h"
#include "messages.h"
#include "scratch.h"

namespace hipify_dnn {
namespace {

// For all threads and handles, since some programs make a handle for each call.
class CheckedShapes {
  public:
    // Returns the earlier state.
    bool mark(const std::string& shape, bool checked) {
        int device = 0;
        check(hipGetDevice(&device));
        const std::lock_guard<std::mutex> lock(mutex_);
        return std::exchange(*shapes_.get({device, shape}, false), checked);
    }

  private:
    // Far above any network's needs; it bounds a program whose shapes never repeat.
    static constexpr size_t kMostShapes = 8192;

    std::mutex mutex_;
    Cache<std::pair<int, std::string>, bool, kMostShapes> shapes_;
};

// Never destroyed, since static destructors may still call the bridge.
CheckedShapes& checkedShapes() {
    static CheckedShapes& instance = *new CheckedShapes;
    return instance;
}

struct NumberFormat {
    const char* name;
    // `least` is the difference that never counts: GPUs may flush subnormal floats to 0.
    double least, largest;
};

NumberFormat numberFormatOf(miopenDataType_t type) {
    switch (type) {
        case miopenFloat:
            return {"float", FLT_MIN, FLT_MAX};
        case miopenHalf:
            return {"half", 0x1p-22, kLargestHalf};
        case miopenBFloat16:
            return {"bfloat16", FLT_MIN, kLargestBFloat16};
        case miopenInt8:
            return {"int8", 1, 128};
        default:
            return {"double", DBL_MIN, DBL_MAX};
    }
}

std::string tensorText(const TensorView& tensor) {
    const std::string layout = tensor.isDense() ? "NCHW"
                               : tensor.isDense(Layout::ChannelsLast)
                                   ? "NHWC"
                                   : "with strides " + lengthsText(tensor.strides, tensor.rank);
    return numberFormatOf(tensor.type).name + (" " + lengthsText(tensor.dims, tensor.rank)) + " " + layout;
}

std::string shapeText(const Subject& subject) {
    std::string text;
    for (const auto& [name, tensor] : subject.operands) {
        text += name + (" " + tensorText(tensor));
        text += &tensor != &subject.result && tensor.data == subject.result.data ? " in place, " : ", ";
    }
    text += subject.parameters;
    if (subject.scaling.alpha != 1) text += subject.scaling.alpha == 0 ? ", alpha 0" : ", alpha not 1";
    if (subject.scaling.beta != 0) text += ", beta not 0";
    return subject.solverName.empty() ? text : text + ", " + subject.solverName;
}

// What MIOpen's route must give.
struct Expectation {
    std::string shape, remedy;
    TensorView result;
    Allowance allowance;
    HostTensor wanted;
};

// It runs ahead of MIOpen and on a copy of the result, which beta's term and a call in place read.
HostTensor generalResult(Call& call, TensorView& result, const CheckSteps& steps) {
    // Not scratch, which would stay with the handle.
    const DeviceBuffer copy(result.bytes());
    check(hipMemcpyAsync(copy.data(), result.data, copy.bytes(), hipMemcpyDeviceToDevice, call.stream));
    result.data = copy.data();
    const ScratchScope scope(call);
    steps.runGeneral();
    return HostTensor(call, result);
}

// How far apart they are. Near the end of the range one may overflow and the other not.
double distance(double found, double wanted, double largest) {
    if (std::isnan(found) || std::isnan(wanted))
        return std::isnan(found) == std::isnan(wanted) ? 0 : INFINITY;
    return std::abs(std::clamp(found, -largest, largest) - std::clamp(wanted, -largest, largest));
}

void compare(const HostTensor& result, const Expectation& expectation) {
    const Allowance& allowance = expectation.allowance;
    const HostTensor& wanted = expectation.wanted;
    const NumberFormat format = numberFormatOf(result.view.type);
    const double allowed =
        format.least + allowance.tolerance * std::max(allowance.scale, wanted.magnitudes().largest);
    int64_t wrong = 0, worstOffset = 0;
    double worst = 0;
    HostTensor::Position worstPosition{};
    result.forEach([&](int64_t offset, const HostTensor::Position& position) {
        const double found = result.at(offset), apart = distance(found, wanted.at(offset), format.largest);
        if (!(apart > allowed) || (allowance.excusesNonFinite && !std::isfinite(found))) return;
        ++wrong;
        if (apart > worst) worst = apart, worstOffset = offset, worstPosition = position;
    });
    if (wrong == 0) return;

    std::ostringstream line;
    line << "hipify-dnn: self-check: " << runningEntryPoint() << ": " << expectation.shape << ": " << wrong
         << " of " << result.view.count() << " results differ by more than " << allowed << "; at ";
    for (int axis = 0; axis < result.view.rank; ++axis) line << '[' << worstPosition[axis] << ']';
    line << " MIOpen gives " << result.at(worstOffset) << " and the bridge's kernel "
         << wanted.at(worstOffset) << "; set " << expectation.remedy << " to avoid it\n";
    // Not through printOnce, whose limit other messages may have used up.
    std::fputs(line.str().c_str(), stderr);
}

// Runs a part of the check so that the program sees nothing of it, not even its failure.
template <class Part>
void runUnseen(Part part) {
    const MutedSlowPaths muted;
    const RelaxedCapture relaxed;
    const bool programHasError = hipPeekAtLastError() != hipSuccess;
    try {
        part();
    } catch (const std::exception& error) {
        if (!programHasError) (void)hipGetLastError();
        char line[256];
        std::snprintf(line, sizeof line, "not self-checked: %s: %s", runningEntryPoint(), error.what());
        printOnce(line);
    }
}

// Empty if the shape has been checked. A shape that cannot be checked now is left for its next call.
std::optional<Expectation> expectationOf(Call& call, Family family, const CheckSteps& steps) {
    const Subject subject = steps.describe();
    const std::string shape = shapeText(subject);
    if (checkedShapes().mark(shape, true)) return std::nullopt;
    try {
        requireSupported(!captureOf(call.stream), "the stream is being captured");
        const TensorView result = subject.result;
        return Expectation{shape, settingThatAvoids(family, subject.avoidableSolver), result, steps.allow(),
                           generalResult(call, subject.result, steps)};
    } catch (...) {
        checkedShapes().mark(shape, false);
        throw;
    }
}

}  // namespace

double toleranceFor(miopenDataType_t type, int64_t terms) {
    // Sums are formed in float, in any order, and their roundings add up like a random walk.
    const double inFloat = FLT_EPSILON * (256 + 32 * std::sqrt(double(terms)));
    const double spacing = type == miopenHalf ? 0x1p-10 : type == miopenBFloat16 ? 0x1p-7 : 0;
    return inFloat + 4 * spacing;
}

void runCheckSteps(Call& call, Family family, const CheckSteps& steps) {
    std::optional<Expectation> expectation;
    runUnseen([&] {
        if (auto made = expectationOf(call, family, steps)) expectation.emplace(std::move(*made));
    });
    steps.runMiopen();
    if (expectation) runUnseen([&] { compare(HostTensor(call, expectation->result), *expectation); });
}

}  // namespace hipify_dnn
