// Activation functions.
#include "activation/activation.ipp"
#include "activation/kernels.ipp"
#include "activation/miopen.ipp"
#include "activation/self_check.ipp"
