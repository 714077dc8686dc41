import pytest

from tests.translate.cuda.helpers import translate

STUB = "__host__ __attribute__((weak)) int f(int n) { __builtin_trap(); }"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            'extern "C" {\n__device__ int f(int n) {}\n}',
            f'extern "C" {{ {STUB}\n__device__ int f(int n) {{}}\n}}',
        ),
        (
            'extern "C" __device__ int f(int n) {}',
            f'extern "C" {STUB} extern "C" __device__ int f(int n) {{}}',
        ),
        ('extern "C" __device__ inline int f(int n) {} extern "C" __device__ int g();', None),
        ('// extern "C" __device__ int f(int n) {}', None),
    ],
)
def test_a_device_function_with_c_linkage_keeps_its_host_symbol(before, after):
    assert translate(f"{before}\ncudaError_t e;").output == f"{after or before}\nhipError_t e;"
