#include "staging.h"

namespace hipify_dnn {
namespace {

// Why the tensor cannot be used as it is, or null.
const char* reasonToCopy(const TensorView& tensor, miopenDataType_t type, Layout layout) {
    if (tensor.type != type) return "a tensor is converted to or from another data type";
    if (tensor.isDense(layout)) return nullptr;
    return tensor.isDenseInSomeOrder() ? "a tensor is copied to or from another layout"
                                       : "a tensor with gaps is copied to or from a dense one";
}

}  // namespace

TensorView stagedInput(Call& call, const TensorView& input, miopenDataType_t type, Layout layout) {
    const char* reason = reasonToCopy(input, type, layout);
    if (!reason) return input.dense(type, layout).withData(input.data);
    slowPath(reason);
    const TensorView copy = call.scratchLike(input, type, layout);
    blend(call, input, copy);
    return copy;
}

void stageInputs(Call& call, TensorView& first, TensorView& second, miopenDataType_t type, Layout layout) {
    first = stagedInput(call, first, type, layout);
    second = stagedInput(call, second, type, layout);
}

TensorView placeForResult(Call& call, const TensorView& output, Scaling scaling, miopenDataType_t type,
                          Layout layout, std::initializer_list<TensorView> distinctFrom) {
    const char* reason = reasonToCopy(output, type, layout);
    if (!scaling.isPlain())
        reason = "alpha is not 1 or beta is not 0, so the result is blended in afterwards";
    for (const TensorView& input : distinctFrom) {
        if (!reason && input.overlaps(output)) reason = "the call is in place, so the result is copied back";
    }
    if (!reason) return output.dense(type, layout).withData(output.data);
    slowPath(reason);
    return call.scratchLike(output, type, layout);
}

StagedOutput::StagedOutput(Call& call, const TensorView& output, Scaling scaling, miopenDataType_t type,
                           Layout layout, std::initializer_list<TensorView> distinctFrom)
    : view(placeForResult(call, output, scaling, type, layout, distinctFrom)),
      call_(call),
      output_(output),
      scaling_(scaling) {}

void StagedOutput::commit() const {
    if (view.data != output_.data) blend(call_, view, output_, scaling_);
}

}  // namespace hipify_dnn
