#include <nvToolsExt.h>
#include <thrust/device_vector.h>

int main() {
    nvtxRangePushA("fill");
    cudaFree(nullptr);  // HIP warns of a dropped status, which must not fail a build with -Werror.
    const thrust::device_vector<int> values(4, 1);
    return nvtxRangePop();
}
