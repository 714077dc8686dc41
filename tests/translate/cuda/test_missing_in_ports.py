import re

import pytest

from hipify_dnn import translate_source
from hipify_dnn._translate.cuda.missing_in_ports import MISSING, ONLY_IN_ROCM_7
from tests.support import toolchain


@pytest.mark.parametrize(
    ("code", "severities"),
    [
        ("cub::PtxVersion(n); thrust::offset_iterator<int*> it;", ["error"] * 2),
        ("using namespace cub; void f() { SwitchDevice(1); own.SyncStream(s); }", ["error"]),
        ("cub::DeviceMerge::MergeKeys(a);", ["warning"]),
        ("cub::DeviceScan::InclusiveSum(a); Mutex lock; DeviceCount();", []),
    ],
)
def test_findings(code, severities):
    assert [it.severity for it in translate_source(code, filename="a.cu").findings] == severities


def names_in_port(library):
    folder = toolchain.rocm_include() / {b"cub": "hipcub/backend/rocprim", b"thrust": "thrust"}[library]
    code = b"".join(path.read_bytes() for path in folder.rglob("*.h*") if "cuda" not in path.parts)
    return set(re.findall(rb"\w+", re.sub(rb"//.*|/\*[\s\S]*?\*/", b"", code)))


@pytest.mark.parametrize("library", MISSING)
def test_the_newer_rocm_lacks_only_the_errors(library, newer_rocm):
    listed = {*MISSING[library], *ONLY_IN_ROCM_7[library]}
    assert listed & names_in_port(library) == set(ONLY_IN_ROCM_7[library])
