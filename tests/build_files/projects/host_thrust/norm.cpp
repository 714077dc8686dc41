#include <thrust/complex.h>

float norm() { return thrust::norm(thrust::complex<float>(REAL_PART, 4)); }
