/* A C++ file includes this if it uses rocThrust or hipCUB, which only a HIP compiler can read. A ported CMake
 * project looks for the line, and gives the file to that compiler.
 * Header only; part of hipify-dnn, MIT licence. */
#ifdef __HIP__
#include <hip/hip_runtime.h>

#include "hipify_dnn_dialect.h"
#endif
