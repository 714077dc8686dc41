#include "determinism.h"

#include <cstdlib>
#include <cstring>

namespace hipify_dnn {

bool isDeterminismForced() {
    const char* const value = std::getenv("HIPIFY_DNN_DETERMINISTIC");
    return value && *value && std::strcmp(value, "0") != 0;
}

}  // namespace hipify_dnn
