import pytest

from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("int f(const cudaDeviceProp& p) { return p.hostNumaId + p.major; }", [("CUDA001", "hostNumaId")]),
        ("vector<cudaDeviceProp> all; int n = all[0].hostNumaId;", [("CUDA001", "hostNumaId")]),
        ("cudaDeviceProp p; int f(Mine* m) { return m->hostNumaId; }", []),
        ("cudaMemPoolProps p; int n = get().usage;", []),
        ("CUDA_MEMSET_NODE_PARAMS p = {to, 0, 1};", [("CUDA002", "CUDA_MEMSET_NODE_PARAMS")]),
        ("CUDA_MEMSET_NODE_PARAMS p = {0}, q = {.dst = to, .pitch = 0};", []),
    ],
)
def test_fields(code, expected):
    assert [finding[2:] for finding in findings(code) if finding[1] == "error"] == expected
