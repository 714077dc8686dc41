// Softmax.
#include "softmax/softmax.cpp"
