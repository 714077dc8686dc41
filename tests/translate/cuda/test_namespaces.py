import pytest

from tests.translate.cuda.helpers import KERNEL, findings, in_device_function


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("cub::BlockReduce<float, 64> r;", "hipcub::BlockReduce<float, 64> r;"),
        ("cub::WarpReduce<float> r;", "hipcub::WarpReduce<float, 32> r;"),
        ("cub::WarpScan<Pair<int, int>> r;", "hipcub::WarpScan<Pair<int, int>, 32> r;"),
        ("cub::WarpReduce<float, 16> r;", "hipcub::WarpReduce<float, 16> r;"),
        ("cub::WarpLoad<int, 4> r;", "hipcub::WarpLoad<int, 4, hipcub::WARP_LOAD_DIRECT, 32> r;"),
        ("using namespace cub; int cub = 3;", "using namespace hipcub; int cub = 3;"),
        ("namespace impl = ::cub;", "namespace impl = ::hipcub;"),
        ("namespace my::cub { int n; } my::cub::n++;", "namespace my::hipcub { int n; } my::hipcub::n++;"),
        ("thrust::sort(thrust::cuda::par.on(s), a, b);", "thrust::sort(thrust::hip::par.on(s), a, b);"),
        ("g(); // thrust::cuda::par", None),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("lane = cub::LaneId();", [("wavefront-width", "error")]),
        ("x = cub::ShuffleDown<32>(x, 1, 31, ~0u);", []),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected
