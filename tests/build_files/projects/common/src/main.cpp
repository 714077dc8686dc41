#include <cudnn.h>

#include "app.h"

int main() {
    cudaFree(nullptr);  // HIP warns of a dropped status, which must not fail a build with -Werror.
    return cudnnGetVersion() == 0 || scale(nullptr, 1) != cudaSuccess;
}
