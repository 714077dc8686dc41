import pytest

from tests.translate.cuda.helpers import body, translate


@pytest.mark.parametrize(
    "code",
    [
        "#ifdef __CUDA_ARCH__\n#define Q __host__ __device__\n#else\n#define Q[ @]\n#endif\n",
        "#ifndef __CUDA_ARCH__\n#define Q inline[ @]\n#define N\n#else\n#define Q __device__\n#endif\n",
        "#ifdef __CUDA_ARCH__\n__host__ __device__\n[#else\n@\n]#endif\nint f();\n",
        "#ifdef __CUDA_ARCH__\n__device__ int f();\n#endif\n",
    ],
)
def test_the_host_pass_gets_the_qualifier_too(code):
    before = code.partition("[")[0] + code.partition("]")[2]
    after = code.replace("[", "").replace("]", "").replace("@", "HIPIFY_DNN_HOST_DEVICE")
    assert body(translate(before)) == after.replace("__CUDA_ARCH__", "__HIP_DEVICE_COMPILE__")
