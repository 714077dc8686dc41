"""synthetic/cuda/groups.cu checks what the groups compute."""

import pytest

from tests.translate.cuda.helpers import KERNEL, findings

ERROR = [("unsupported-cuda", "error")]


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("cg::tiled_partition<64>(block);", ERROR),
        ("cg::thread_block_tile<128u, cg::thread_block> tile = wide;", ERROR),
        ("cg::this_cluster().sync();", ERROR),
        ("cg::reduce(cg::tiled_partition<32>(block), x, cg::plus<float>());", []),
        ("int this_cluster = 0; use(this_cluster, graph.cluster_group);", []),
    ],
)
def test_only_what_the_headers_lack_is_reported(statement, expected):
    assert findings("#include <cooperative_groups/reduce.h>\n" + KERNEL.format(statement)) == expected


def test_plain_output_has_no_group_algorithms():
    assert findings("#include <cooperative_groups/scan.h>\n", plain=True) == ERROR
