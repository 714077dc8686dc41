// Element-wise operations and transforms of tensors.
#include "tensor/kernels.ipp"
#include "tensor/miopen.ipp"
#include "tensor/ops.ipp"
#include "tensor/transform.ipp"
