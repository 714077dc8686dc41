import pytest

from tests.translate.cuda.helpers import body, translate


@pytest.mark.parametrize(
    ("before", "after", "plain"),
    [
        ("uint3 i = threadIdx;", "uint3 i = HIPIFY_DNN_WHOLE(threadIdx);", False),
        ("uint3 n = gridDim;", "uint3 n = make_uint3(gridDim.x, gridDim.y, gridDim.z);", True),
        ("g(blockIdx, blockDim);", "g(HIPIFY_DNN_WHOLE(blockIdx), blockDim);", False),
        ("dim3 i = threadIdx; int n = blockIdx.x;", None, False),
        ("int threadIdx = 0; g(threadIdx);", None, False),
    ],
)
def test_statements(before, after, plain):
    kernel = "__global__ void f() {{ {} }}"
    assert body(translate(kernel.format(before), plain=plain)) == kernel.format(after or before)
