// Element-wise operations and transforms of tensors.
#include "tensor/ops.cpp"
#include "tensor/transform.cpp"
