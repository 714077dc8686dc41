"""Spellings that the test for files worth lexing must not miss."""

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


def test_a_name_that_a_splice_cuts():
    assert output("cuda\\\nFree(p);") == "hipFree\\\n(p);"


def test_a_library_name_that_is_only_pasted():
    assert output("#define GEMM(T) cublas##T##gemm") == "#define GEMM(T) hipblas##T##gemm"


def test_pasting_in_a_file_without_cuda_is_the_projects_own():
    source = "#define MAKE(T) make_##T\n#define OP(name) atomic##name"
    assert (output(source), findings(source)) == (source, [])


def test_a_file_without_cuda_is_not_lexed(monkeypatch):
    monkeypatch.setattr("hipify_dnn._translate.unit.lex", None)
    assert output("int barracuda = max(1, 2);") == "int barracuda = max(1, 2);"
