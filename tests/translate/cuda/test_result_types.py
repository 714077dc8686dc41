import pytest

from tests.translate.cuda.helpers import body, translate


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "g(__popc(n) - 4 < 0, ::__umul24(n, n) / 2);",
            "g((int)__popc(n) - 4 < 0, (unsigned)::__umul24(n, n) / 2);",
        ),
        ("g(rsqrt(x), erfinv(p[n] * 2 + 1e-5f));", "g(rsqrtf(x), erfinvf(p[n] * 2 + 1e-5f));"),
        ("g(pow(x, 3));", "g(pow((double)x, 3));"),
        ("g(rsqrt(x + 1.0), rsqrt(n), rsqrt(other), pow(x, x), own.rsqrt(x));", None),
    ],
)
def test_under_plain_results_keep_cudas_types(before, after):
    kernel = "__global__ void f(float x, float* p, int n) {{ {} }}"
    assert body(translate(kernel.format(before), plain=True)).endswith(kernel.format(after or before))
