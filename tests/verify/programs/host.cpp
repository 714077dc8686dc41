// The host's compiler must agree with the CPU device on the name and layout of half.
#include <cuda_fp16.h>

float widened(__half value) { return __half2float(value); }
