// Softmax.
#include "softmax/softmax.ipp"
#include "softmax/general.ipp"
#include "softmax/miopen.ipp"
#include "softmax/self_check.ipp"
#include "softmax/tuned.ipp"
