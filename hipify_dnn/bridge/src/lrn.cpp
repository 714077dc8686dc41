// Local response normalization and divisive normalization.
#include "lrn/calls.cpp"
#include "lrn/descriptor.cpp"
#include "lrn/divisive.cpp"
#include "lrn/general.cpp"
#include "lrn/miopen.cpp"
#include "lrn/routes.cpp"
#include "lrn/self_check.cpp"
#include "lrn/tuned.cpp"
