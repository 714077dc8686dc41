import pytest

from tests.translate.cuda.helpers import findings


@pytest.mark.parametrize(
    ("statements", "is_reported"),
    [
        ("__shared__ volatile int ready; while (!ready);", True),
        ("__shared__ int ready; while (atomicAdd(&ready, 0) == 0) { __nanosleep(20); }", True),
        ("__shared__ int ready; do {} while (*(volatile int*)&ready == 0);", True),
        ("while (atomicCAS(lock, 0, 1) != 0) continue;", True),
        ("if (threadIdx.x == 0) { while (atomicCAS(lock, 0, 1) != 0); }", False),
        ("int old = *lock; do { old++; } while (atomicCAS(lock, old, old + 1) != old);", False),
        ("__shared__ int keys[8]; int i = 0; while (keys[i++] < 3);", False),
        ("while (*(volatile int*)lock < gridDim.x);", False),
    ],
)
def test_findings(statements, is_reported):
    kernel = f"__global__ void f(int* lock) {{ {statements} }}"
    assert findings(kernel) == [("spin-wait", "error")] * is_reported
