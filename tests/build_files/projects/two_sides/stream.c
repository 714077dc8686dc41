#include <cuda_runtime_api.h>

STREAM class; /* Not C++. */
