// Batch normalization, and the Normalization calls.
#include "batch_norm/calls.ipp"
#include "batch_norm/general.ipp"
#include "batch_norm/miopen.ipp"
#include "batch_norm/normalization.ipp"
#include "batch_norm/routes.ipp"
#include "batch_norm/self_check.ipp"
#include "batch_norm/tuned.ipp"
