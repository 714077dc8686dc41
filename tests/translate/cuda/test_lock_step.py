import pytest

from tests.translate.cuda.helpers import KERNEL, findings


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("volatile float* v = s; v[t] += v[t + 32]; v[t] += v[t + 16];", [("lock-step-warp", "warning")]),
        ("volatile float* v = s; for (o = 16; o; o /= 2) { v[t] += v[t + o]; __syncwarp(); }", []),
        ("volatile int* flag = p; flag[t] = 1;", []),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected
