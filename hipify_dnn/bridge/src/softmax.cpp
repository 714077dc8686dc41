// Softmax.
#include "softmax/softmax.cpp"
#include "softmax/general.cpp"
#include "softmax/miopen.cpp"
#include "softmax/self_check.cpp"
#include "softmax/tuned.cpp"
