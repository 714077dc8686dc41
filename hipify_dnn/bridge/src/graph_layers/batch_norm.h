// Batch-norm nodes on the batch-norm family. Their shapes have been checked.
#pragma once

#include "layers.h"

namespace hipify_dnn::graph::layers {

Layer planBatchNorm(const Site& site, const NormForward& node);
Layer planBatchNorm(const Site& site, const NormBackward& node);

}  // namespace hipify_dnn::graph::layers
