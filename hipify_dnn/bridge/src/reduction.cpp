// Reductions over axes.
#include "reduction/reduction.cpp"
#include "reduction/general.cpp"
#include "reduction/miopen.cpp"
#include "reduction/reduce_tensor.cpp"
#include "reduction/tuned.cpp"
