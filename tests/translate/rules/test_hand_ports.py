import pytest

from tests.translate.rules.helpers import findings, output


@pytest.mark.parametrize(
    "source",
    [
        "#define cudaDeviceProp hipDeviceProp_t",
        "#ifdef APP_USE_HIP\n#define cublasGemmEx hipblasGemmEx_v2\n#define cudaFree(p) release(p)\n#endif",
    ],
)
def test_an_alias_for_hip_is_left_alone(source):
    assert (output(source), findings(source)) == (source, [])


def test_an_unsupported_name_that_the_hip_side_defines_is_no_error():
    use = "cudnnFusedOpsExecute(h);"
    assert findings(f"#ifdef USE_ROCM\n#define cudnnFusedOpsExecute run\n#endif\n{use}") == []
    assert len(findings(f"#ifndef USE_ROCM\n#define cudnnFusedOpsExecute run\n#endif\n{use}")) == 1
