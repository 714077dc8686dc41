// Element-wise operations and transforms of tensors.
#include "tensor/kernels.cpp"
#include "tensor/miopen.cpp"
#include "tensor/ops.cpp"
#include "tensor/transform.cpp"
