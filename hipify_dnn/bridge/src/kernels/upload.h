// Small tables that the host computes and kernels read.
#pragma once

#include <vector>

#include "../core/call.h"

namespace hipify_dnn {

// A copy in scratch. Kernel arguments carry it, so nothing waits and a captured graph keeps it.
const int* upload(Call& call, const std::vector<int>& values);

}  // namespace hipify_dnn
