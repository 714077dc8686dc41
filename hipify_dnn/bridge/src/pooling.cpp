// Pooling.
#include "pooling/calls.cpp"
#include "pooling/descriptor.cpp"
#include "pooling/general.cpp"
#include "pooling/miopen.cpp"
#include "pooling/routes.cpp"
#include "pooling/self_check.cpp"
#include "pooling/tuned.cpp"
