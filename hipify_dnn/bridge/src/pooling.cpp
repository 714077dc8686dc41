// Pooling.
#include "pooling/pooling.cpp"
#include "pooling/descriptor.cpp"
#include "pooling/kernels.cpp"
