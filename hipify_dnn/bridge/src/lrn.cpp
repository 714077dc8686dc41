// Local response normalization and divisive normalization.
#include "lrn/lrn.cpp"
#include "lrn/divisive.cpp"
