// Reductions over axes.
#include "reduction/reduction.cpp"
#include "reduction/reduce_tensor.cpp"
