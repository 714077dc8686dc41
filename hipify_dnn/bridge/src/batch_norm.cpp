// Batch normalization, and the Normalization calls.
#include "batch_norm/calls.cpp"
#include "batch_norm/general.cpp"
#include "batch_norm/miopen.cpp"
#include "batch_norm/normalization.cpp"
#include "batch_norm/routes.cpp"
#include "batch_norm/self_check.cpp"
#include "batch_norm/tuned.cpp"
