// cuBLASLt. Its statuses are hipBLAS's, and a machine without that header has no program that calls it.
#if __has_include(<hipblas/hipblas.h>)
#include "lt/algorithms.ipp"
#include "lt/descriptors.ipp"
#include "lt/epilogue.ipp"
#include "lt/handle.ipp"
#include "lt/matmul.ipp"
#include "lt/operands.ipp"
#include "lt/transform.ipp"
#endif
