import pytest

from tests.translate.cuda.helpers import findings


@pytest.mark.parametrize(
    ("test", "differs"),
    [("h <= x", True), ("x >= p[0]", True), ("two != x", True), ("h < x", False), ("p <= x", False)],
)
def test_only_plain_output_is_reported(test, differs):
    code = f"__device__ bool f(half h, half* p, half2 two) {{ return {test}; }}"
    assert findings(code) == []
    assert findings(code, plain=True) == [("behaviour-differs", "error")] * differs
