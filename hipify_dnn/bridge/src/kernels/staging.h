// Brings tensors into the form that MIOpen gets right, and results back. The usual case costs nothing.
#pragma once

#include "blend.h"

namespace hipify_dnn {

// The tensor itself if it is dense in this layout and has this type, otherwise a copy in scratch that is.
TensorView stagedInput(Call& call, const TensorView& input, miopenDataType_t type,
                       Layout layout = Layout::ChannelsFirst);

// The same for two tensors, which it replaces.
void stageInputs(Call& call, TensorView& first, TensorView& second, miopenDataType_t type, Layout layout);

// Where to compute an unscaled result that is dense in this layout and has this type: the output itself where
// that is right, otherwise scratch. The computation cannot run in place on any of `distinctFrom`.
TensorView placeForResult(Call& call, const TensorView& output, Scaling scaling, miopenDataType_t type,
                          Layout layout, std::initializer_list<TensorView> distinctFrom = {});

// Compute the unscaled result into `view`, which placeForResult gives, then commit.
class StagedOutput {
  public:
    StagedOutput(Call& call, const TensorView& output, Scaling scaling, miopenDataType_t type,
                 Layout layout = Layout::ChannelsFirst, std::initializer_list<TensorView> distinctFrom = {});

    void commit() const;

    const TensorView view;

  private:
    Call& call_;
    const TensorView output_;
    const Scaling scaling_;
};

}  // namespace hipify_dnn
