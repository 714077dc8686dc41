// What the cases and the driver share.
#pragma once

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <vector>

enum Type { kHalf, kBFloat16, kFloat, kDouble };

constexpr size_t bytesOf(Type type) { return type == kDouble ? 8 : type == kFloat ? 4 : 2; }

// The small sizes are for the sanitizers. Round ones suit 16-byte accesses, and ragged ones do not.
enum class Sizes { Full, Round, Ragged };

// A case's memory. Each library gets the same inputs, and outputs of its own that start out the same.
// Values are uniform between low and high.
void* input(size_t count, Type type, float low = -2, float high = 2);
void* output(size_t count, Type type, float low, float high);
void* workspace(size_t bytes);
// Whether this library is the first to prepare the case, and so may compute inputs for both.
bool preparesInputs();
// The least traffic that the call needs. The case adds to it.
inline double bytesMoved;

using Run = std::function<void()>;

struct Case {
    std::string call, shape, variant;
    Type type;
    // Makes the descriptors and memory, and returns the call to measure.
    std::function<Run(Sizes)> prepare;
    bool isRandom = false;  // The libraries draw different numbers, so only norms are compared.
    int inPlainStep = 0, inFusedStep = 0;  // How often a training step of ResNet-50 makes the call.
};

// One file of cases/, compiled against each library.
std::vector<Case> cudnnCases(), hipifyDnnCases();

// The functions that the bridge asked the stand-in for MIOpen to compute with.
inline std::set<std::string> miopenCalls;
