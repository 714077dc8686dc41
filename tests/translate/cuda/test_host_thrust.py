import pytest

from tests.translate.cuda.helpers import findings, translate

THRUST = "#include <thrust/device_vector.h>\n"


def test_thrust_that_a_host_file_does_not_use_is_kept_from_its_compiler():
    result = translate(THRUST + "int n;\n", "layer.cpp")
    assert (result.output, result.findings) == (f"#ifdef __HIPCC__\n{THRUST}#endif\nint n;\n", ())


@pytest.mark.parametrize(
    ("filename", "expected"),
    [("a.cpp", [("host-thrust", "error")]), ("a.cu", []), ("a.h", [("host-thrust", "warning")])],
)
def test_thrust_needs_a_hip_compiler(filename, expected):
    assert findings(THRUST + "thrust::device_vector<int> v;\n", filename=filename) == expected
