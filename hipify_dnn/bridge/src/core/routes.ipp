#include "routes.h"

#include <cstdlib>
#include <cstring>

namespace hipify_dnn {

bool isSkippedByTest(RouteKind kind) {
    const char* const words = std::getenv("HIPIFY_DNN_TEST_SKIP_ROUTES");
    if (!words || kind == RouteKind::General) return false;
    return std::strstr(words, kind == RouteKind::Tuned ? "tuned" : "miopen");
}

}  // namespace hipify_dnn
