// Reductions over axes.
#include "reduction/reduction.ipp"
#include "reduction/general.ipp"
#include "reduction/miopen.ipp"
#include "reduction/reduce_tensor.ipp"
#include "reduction/tuned.ipp"
