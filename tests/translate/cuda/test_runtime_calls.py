import pytest

from tests.translate.cuda.helpers import KERNEL, findings, in_device_function


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cudaEventCreate(&e);", "hipEventCreate(&e);"),
        ("cudaEventCreate(&e, flags);", "hipEventCreateWithFlags(&e, flags);"),
        ("cudaGraphInstantiate(&x, g, 0);", "hipGraphInstantiateWithFlags(&x, g, 0);"),
        ("cudaGraphInstantiate(&x, g, NULL, NULL, 0);", "hipGraphInstantiate(&x, g, NULL, NULL, 0);"),
        ("cudaMallocHost(&p, n);", "hipHostMalloc(&p, n, hipHostMallocDefault);"),
        ("CHECK(cudaProfilerStart());", "CHECK((hipSuccess));"),
        ("cudaThreadSynchronize();", "hipDeviceSynchronize();"),
        ("cudaFuncSetCacheConfig(k<1, T<2>>, c);", "hipFuncSetCacheConfig((const void*)(k<1, T<2>>), c);"),
        ("cudaLaunchKernel(k<1, 2>, g, b, a);", "hipLaunchKernel((const void*)(k<1, 2>), g, b, a, 0, 0);"),
        (
            "cudaMallocHost(a < b ? p : q, c > d);",
            "hipHostMalloc(a < b ? p : q, c > d, hipHostMallocDefault);",
        ),
        ("cudaMallocHost(&p, size<a, b>(n));", "hipHostMalloc(&p, size<a, b>(n), hipHostMallocDefault);"),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("nvcuda::wmma::fill_fragment(sum, 0);", [("unsupported-cuda", "error")]),
        ("ncclAllReduce(x, x, n, ncclFloat, ncclSum, ranks, 0);", []),
        ("ncclCommSplit(ranks, 0, 0, &part, NULL);", [("behaviour-differs", "warning")]),
        ("cudaLaunchKernelEx(&config, kernel);", [("behaviour-differs", "warning")]),
        ("curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);", [("behaviour-differs", "warning")]),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected
