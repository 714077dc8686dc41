import pytest

from tests.translate.cuda.helpers import Project, findings, translate

THRUST = "#include <thrust/device_vector.h>\n"


def test_thrust_that_a_host_file_does_not_use_is_kept_from_its_compiler():
    result = translate(THRUST + "int n;\n", "layer.cpp")
    assert (result.output, result.findings) == (f"#ifdef __HIPCC__\n{THRUST}#endif\nint n;\n", ())


@pytest.mark.parametrize(
    ("filename", "expected"),
    [("a.cpp", [("host-thrust", "error")]), ("a.cu", []), ("a.h", [])],
)
def test_thrust_needs_a_hip_compiler(filename, expected):
    assert findings(THRUST + "thrust::device_vector<int> v;\n", filename=filename) == expected


@pytest.mark.parametrize(
    ("builds", "is_error"),
    [(["CMakeLists.txt"], False), (["CMakeLists.txt", "Makefile"], True), ([], True)],
)
def test_only_cmake_compiles_such_a_file_as_hip(tmp_path, builds, is_error):
    texts = {"CMakeLists.txt": "find_package(CUDAToolkit)\n", "Makefile": "LDLIBS = -lcudart\n"}
    files = {"a.h": "#include <cub/util_allocator.cuh>\ncub::CachingDeviceAllocator pool;", "b.cpp": "int n;"}
    project = Project(tmp_path, {**files, "a.cpp": '#include "a.h"', **{it: texts[it] for it in builds}})
    assert project.errors == [("host-thrust", "a.h", 1)] * is_error
    assert project["a.cpp"].startswith("#include <hipify_dnn_hip_compiler.h>")
    assert project["b.cpp"] == "int n;"


@pytest.mark.parametrize(
    ("in_header", "includer", "in_includer", "is_reported"),
    [
        ("thrust::device_vector<int> v;", "a.cpp", "", True),
        ("", "a.cpp", "thrust::device_vector<int> v;", True),
        ("", "a.cpp", "", False),
        ("#define cub hipcub\nfloat thrust;", "a.cpp", "", False),
        ("#define SORT(v) thrust::sort(v, v + 1)", "a.cpp", "", False),
        ("#define SORT(v) thrust::sort(v, v + 1)", "a.cpp", "void f(int* v) { SORT(v); }", True),
        ("#ifdef __CUDACC__\nthrust::device_vector<int> v;\n#endif", "a.cpp", "", False),
        ("thrust::device_vector<int> v;", "a.cu", "", False),
    ],
)
def test_a_header_is_reported_if_a_host_file_needs_its_thrust(
    tmp_path, in_header, includer, in_includer, is_reported
):
    project = Project(tmp_path, {"a.h": THRUST + in_header, includer: f'#include "a.h"\n{in_includer}'})
    assert project.errors == [("host-thrust", "a.h", 1)] * is_reported


def test_thrust_may_be_included_by_one_header_and_used_by_another(tmp_path):
    files = {"a.h": THRUST, "b.h": '#include "a.h"\nthrust::device_vector<int> v;', "c.cpp": '#include "b.h"'}
    assert Project(tmp_path, files).errors == [("host-thrust", "a.h", 1)]


def test_a_hip_side_that_is_left_off_does_not_make_a_file_hip(tmp_path):
    header = f"#ifdef USE_HIP\n#include <hip/hip_runtime.h>\n#else\n#include <cudnn.h>\n{THRUST}#endif\n"
    assert f"#ifdef __HIPCC__\n{THRUST}#endif" in Project(tmp_path, {"a.h": header})["a.h"]
