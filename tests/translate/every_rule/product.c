#include <cublas_v2.h>

struct Product {
    cublasOperation_t op;
};

void multiply(cublasHandle_t handle) {
    struct Product product = {0};
    cublasSgemv(handle, 1, m, n, &one, a, m, x, 1, &zero, y, 1);
}

void normalise(void) { cudnnSoftmaxForward(h, algorithm, mode, &one, xd, x, &zero, yd, y); }
