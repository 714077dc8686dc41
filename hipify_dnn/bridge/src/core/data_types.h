// cuDNN's data types, formats and scalars in MIOpen's terms.
#pragma once

#include "guard.h"

namespace hipify_dnn {

// NCHW and NHWC, at any rank.
enum class Layout { ChannelsFirst, ChannelsLast };

// Each refuses what MIOpen has no equivalent of.
miopenDataType_t toMiopen(hipifyDnnDataType_t type);
Layout toLayout(hipifyDnnTensorFormat_t format);
hipifyDnnDataType_t fromMiopen(miopenDataType_t type);
hipifyDnnTensorFormat_t fromLayout(Layout layout);

size_t sizeOf(miopenDataType_t type);

inline bool isFloatOrHalf(miopenDataType_t type) { return type == miopenFloat || type == miopenHalf; }

inline bool isFloating(miopenDataType_t type) {
    return isFloatOrHalf(type) || type == miopenBFloat16 || type == miopenDouble;
}

constexpr double kLargestHalf = 65504, kLargestBFloat16 = 0x1.fep127;

// What MIOpen is given where the bridge does the scaling itself.
inline constexpr float kOne = 1, kZero = 0;

// output = alpha * result + beta * output
struct Scaling {
    double alpha = 1, beta = 0;

    bool isPlain() const { return alpha == 1 && beta == 0; }
};

// cuDNN reads a double for double data, and a float for every other type.
double readScalar(miopenDataType_t type, const void* scalar, const char* name);
Scaling readScaling(miopenDataType_t type, const void* alpha, const void* beta);

}  // namespace hipify_dnn
