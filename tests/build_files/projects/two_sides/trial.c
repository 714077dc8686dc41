#include <cuda_runtime_api.h>

int main(void) { return cudaSuccess; }
