// Dropout.
#include "dropout/dropout.cpp"
#include "dropout/kernels.cpp"
