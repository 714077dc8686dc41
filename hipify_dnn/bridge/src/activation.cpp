// Activation functions.
#include "activation/activation.cpp"
#include "activation/kernels.cpp"
#include "activation/miopen.cpp"
#include "activation/self_check.cpp"
