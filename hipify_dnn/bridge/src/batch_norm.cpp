// Batch normalization, and the Normalization calls.
#include "batch_norm/batch_norm.cpp"
#include "batch_norm/kernels.cpp"
#include "batch_norm/normalization.cpp"
#include "batch_norm/routes.cpp"
