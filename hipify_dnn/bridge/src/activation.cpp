// Activation functions.
#include "activation/activation.cpp"
#include "activation/kernels.cpp"
#include "activation/miopen.cpp"
