// What the user asks for through environment variables.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace hipify_dnn {

// Whether the variable is set to anything but 0.
bool isSwitchedOn(const char* variable);

// HIPIFY_DNN_DETERMINISTIC: no route may give bits that vary from run to run.
bool isDeterminismForced();

inline bool isSelfCheckOn() {
    static const bool on = isSwitchedOn("HIPIFY_DNN_SELF_CHECK");
    return on;
}

// Those that the self-check covers, and that HIPIFY_DNN_AVOID can keep off MIOpen.
enum class Family { Other, Convolution, BatchNorm, Pooling, Softmax, Activation, Lrn };

bool isAvoided(Family family);
bool isSolverAvoided(uint64_t number);

// The setting that avoids the solver, or else the family, besides all that is avoided already.
std::string settingThatAvoids(Family family, std::optional<uint64_t> solver);

}  // namespace hipify_dnn
