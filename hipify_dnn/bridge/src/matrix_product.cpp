// Matrix products, as steps of other families.
#include "matrix_product/matrix_product.cpp"
#include "matrix_product/kernel.cpp"
#include "matrix_product/rocblas.cpp"
