"""Spellings that the test for files worth lexing must not miss."""

import pytest

from hipify_dnn import check_paths
from hipify_dnn._translate import unit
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


def test_a_longer_prefix_that_is_only_pasted():
    assert output("#define CALL(f) cufftExec##f\nCALL(C2C)(p);").startswith("#define CALL(f) hipfftExec##f")


@pytest.mark.parametrize("name", ["cudart64_110.dll", "libnvidia-ml.so.1", "libnccl.so", "nvcuda.dll"])
def test_the_file_of_another_library(name):
    assert [finding[2] for finding in findings(f'const char* name = "{name}";')] == ["DNN005"]


@pytest.mark.parametrize("source", ["int barrel = max(1, 2);", "int64_t n;", "#define CUBE(n) cube##n"])
def test_a_file_without_cuda_is_not_lexed(monkeypatch, source):
    monkeypatch.setattr(unit, "lex", None)
    assert output(source) == source


@pytest.mark.parametrize(
    ("header", "code", "expected"),
    [
        ("typedef cublasOperation_t Op;", "Op op = (Op)1;", "CUDA007"),
        ("typedef cublasOperation_t Opé;", "Opé op = (Opé)1;", "CUDA007"),
        ("struct Job { cublasOperation_t op; };", "Job job = {};", "CUDA007"),
        ("typedef float2 Pair;", "Pair operator*(Pair a, Pair b);", "CUDA014"),
        ("extern cudaDeviceProp device;", "int n = device.major;", "CUDA018"),
        (
            "#if __CUDA_ARCH__ >= 900\n#define FAST 1\n#else\n#define FAST 0\n#endif",
            "void f() {\n#if FAST\ng();\n#endif\n}",
            "CUDA009",
        ),
    ],
)
def test_what_a_header_passes_on_gets_only_the_files_lexed_that_it_concerns(
    tmp_path, monkeypatch, header, code, expected
):
    other = b'#include "shared.h"\nint unrelated;\n'
    (tmp_path / "shared.h").write_bytes(f"#include <cuda_runtime.h>\n{header}\n".encode())
    (tmp_path / "user.cpp").write_bytes(f'#include "shared.h"\n{code}\n'.encode())
    (tmp_path / "other.cpp").write_bytes(other)
    (tmp_path / "kernel.cu").write_text(
        "#include <thrust/sort.h>\nfloat2 v{x};\nint a = __CUDA_ARCH__ > 700;\n"
    )
    lexed, lex = [], unit.lex
    monkeypatch.setattr(unit, "lex", lambda data: lexed.append(data) or lex(data))
    found = check_paths(tmp_path, plain=True).findings
    assert expected in [it.code for it in found if it.path.endswith("user.cpp")]
    assert other not in lexed
