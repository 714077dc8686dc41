#include "packed_view.h"

#include <algorithm>
#include <vector>

#include "kernels.h"

namespace hipify_dnn {

const char* whyNotPacked(std::initializer_list<TensorView> views) {
    if (const char* reason = whyNotTuned(*views.begin())) return reason;
    if (!std::all_of(views.begin(), views.end(), hasSmallOffsets)) return kTooLargeToTune;
    std::vector<TensorView> simplified(views);
    simplifyTogether(simplified.data(), int(simplified.size()));
    if (simplified[0].rank <= kMostPackedAxes) return nullptr;
    return "the tensors' strides leave more than three axes for the tuned kernel to walk";
}

}  // namespace hipify_dnn
