"""What the project's other files show."""

import pytest

from tests.translate.cuda.helpers import Project

SOFTMAX = """void f() { const float one = 1, zero = 0;
cudnnSoftmaxForward(h, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, &one, xd, x, &zero, yd, y); }"""


@pytest.mark.parametrize(
    ("value", "is_reported"),
    [
        ("-INFINITY", True),
        ("-std::numeric_limits<float>::infinity()", True),
        ("std::numeric_limits<float>::lowest()", True),
        ("FLT_MAX", False),
        ("-1e30f", False),
    ],
)
def test_a_row_that_another_file_may_mask(tmp_path, value, is_reported):
    files = {"a.cpp": SOFTMAX, "mask.cpp": f"void mask(float* x) {{ *x = {value}; }}"}
    project = Project(tmp_path, files, plain=True, annotate=True)
    assert project.errors == [("nan", "a.cpp", 2)] * is_reported
    assert is_reported or "TODO" not in project["a.cpp"]


@pytest.mark.parametrize("test", ["#ifdef CUDA_VERSION", "#if CUDA_VERSION >= 11000"])
@pytest.mark.parametrize(("header", "is_reported"), [("cuda_runtime.h", True), ("cuda.h", False)])
def test_the_drivers_version_needs_its_header(tmp_path, test, header, is_reported):
    files = {"a.h": f"#include <{header}>", "a.cpp": f'#include "a.h"\n{test}\n#endif\n'}
    assert Project(tmp_path, files, plain=True).errors == [("behaviour-differs", "a.cpp", 2)] * is_reported
