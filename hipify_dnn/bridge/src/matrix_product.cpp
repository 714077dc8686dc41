// Matrix products, as steps of other families.
#include "matrix_product/matrix_product.cpp"
