#include <cublas_v2.h>

HIPIFY_DNN_HANDLE(cusolverDnContext, cusolverDnHandle_t);
HIPIFY_DNN_HANDLE(cusolverSpContext, cusolverSpHandle_t);
