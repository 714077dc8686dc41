// The switch that makes every call repeatable.
#pragma once

namespace hipify_dnn {

// Whether HIPIFY_DNN_DETERMINISTIC is set. No route may then give bits that vary from run to run.
bool isDeterminismForced();

}  // namespace hipify_dnn
