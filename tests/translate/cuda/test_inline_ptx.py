import pytest

from tests.translate.cuda.helpers import KERNEL, findings


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ('asm volatile("mov.u32 %0, %%laneid;" : "=r"(lane));', [("inline-ptx", "error")]),
        ('asm("{ .reg .pred p;\\n" "setp.eq.s32 p, %0, 0; }" :: "r"(v));', [("inline-ptx", "error")]),
        ('__asm__ __volatile__("trap;");', [("inline-ptx", "error")]),
        ('asm volatile("" ::: "memory");', []),
        ('asm("rdtsc; mov %%eax, %0" : "=r"(t));', []),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected
