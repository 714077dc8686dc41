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
        ("if (threadIdx.x) while (!*flag); else *flag = 1;", True),
        ("if (threadIdx.x == 0) { while (!*flag) {} } if (threadIdx.x == 1) *flag = 1;", True),
        ("if (!threadIdx.x) { *lock = 1; } else { while (atomicAdd(lock, 0) == 0); }", True),
        ("int seen; if (threadIdx.x) do { seen = *flag; } while (!seen); else signal(flag);", True),
        ("__shared__ int ready; volatile int* p = &ready; while (!*p);", True),
        ("while (!*flag);", False),
        ("if (threadIdx.x == 0) atomicAdd(lock, 1); while (atomicAdd(lock, 0) < 4);", False),
        ("if (threadIdx.x == 0) { while (!flag[n - 1]); flag[n] = 1; }", False),
        ("int old; do { old = atomicCAS(lock, old, old + 1); } while (old < 4);", False),
        ("volatile int delay = 9; while (delay--);", False),
    ],
)
def test_findings(statements, is_reported):
    kernel = f"__global__ void f(int* lock, volatile int* flag) {{ {statements} }}"
    assert findings(kernel) == [("spin-wait", "error")] * is_reported


@pytest.mark.parametrize(("guard", "is_reported"), [("", True), ("if (threadIdx.x == 0)", False)])
def test_a_device_function_does_not_show_who_sets_the_flag(guard, is_reported):
    function = f"__device__ void wait(volatile int* flag) {{ {guard} while (!*flag); }}"
    assert findings(function) == [("spin-wait", "error")] * is_reported
