// Matrix products, as steps of other families.
#include "matrix_product/matrix_product.ipp"
#include "matrix_product/batches.ipp"
#include "matrix_product/kernel.ipp"
#include "matrix_product/rocblas.ipp"
