// Local response normalization and divisive normalization.
#include "lrn/calls.ipp"
#include "lrn/descriptor.ipp"
#include "lrn/divisive.ipp"
#include "lrn/general.ipp"
#include "lrn/miopen.ipp"
#include "lrn/routes.ipp"
#include "lrn/self_check.ipp"
#include "lrn/tuned.ipp"
