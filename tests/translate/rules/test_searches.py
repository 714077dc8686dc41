"""Spellings that a rule's quick search must neither miss nor mistake."""

from tests.translate.rules.helpers import findings, output

KERNEL = "__global__ void k(int* p) { *p = warpSize; }\n"


def test_a_string_that_starts_with_hip_does_not_make_a_file_hips():
    assert "warpSize" not in output('const char* folder = "hip/cache";\n' + KERNEL, "a.cu")


def test_max_with_its_bracket_on_the_next_line():
    assert "hipify_dnn_dialect.h" in output(KERNEL + "float f() { return max\n(0.5f, 1.f); }", "a.cu")


def test_a_launch_with_wide_gaps():
    assert "k<<<1, 1>>>(p)" in output(KERNEL + "void f(int* p) { k<<  <1, 1>>  >(p); }", "a.cu")


def test_any_dll_of_cudnn():
    assert [finding[2] for finding in findings('const char* name = "cudnnOps.dll";')] == ["DNN005"]
