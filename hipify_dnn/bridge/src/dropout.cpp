// Dropout.
#include "dropout/dropout.ipp"
#include "dropout/kernels.ipp"
