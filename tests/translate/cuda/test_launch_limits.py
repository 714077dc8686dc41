import pytest

from tests.translate.cuda.helpers import findings, translate


@pytest.mark.parametrize("statement", ["k<<<1, 1>>>();", "k << <1, 1 >> > ();", "cudaDeviceSynchronize();"])
def test_a_kernel_cannot_use_the_runtime(statement):
    assert findings(f"__global__ void f() {{ {statement} }}") == [("host-call-in-kernel", "error")]
    assert findings(f"__global__ void k() {{}} void f() {{ {statement} }}") == []


@pytest.mark.parametrize("bounds", ["Tile<1, 2>::n", "Tile<1, 2>::n, 16", "Tile<1, 2>::n, f(1, 2), 4"])
def test_launch_bounds_keep_only_the_number_of_threads(bounds):
    kernel = "__global__ void __launch_bounds__({}) k();"
    assert translate(kernel.format(bounds)).output == kernel.format("Tile<1, 2>::n")


@pytest.mark.parametrize(
    ("before", "amount", "is_reported"),
    [
        ("", "64 * 1024", False),
        ("", "64 * 1024 + 1", True),
        ("#define N 128\nconstexpr int bytes = N * N * sizeof(float);", "bytes", False),
        ("#define N 128\nconstexpr int bytes = N * N * sizeof(double);", "bytes", True),
        ("int bytes = 1;", "bytes", True),
        ("int bytes = p.sharedMemPerBlockOptin;", "bytes", False),
    ],
)
def test_dynamic_shared_memory(before, amount, is_reported):
    call = f"cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, {amount});"
    code = f"{before}\nvoid f() {{ {call} }}"
    assert findings(code) == [("large-shared-memory", "error")] * is_reported


def test_a_macros_qualifier_is_not_the_next_functions():
    assert findings("#define KERNEL __global__\nvoid launch() { k<<<1, 1>>>(); }") == []
