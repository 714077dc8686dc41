// Pooling.
#include "pooling/calls.ipp"
#include "pooling/descriptor.ipp"
#include "pooling/general.ipp"
#include "pooling/miopen.ipp"
#include "pooling/routes.ipp"
#include "pooling/self_check.ipp"
#include "pooling/tuned.ipp"
