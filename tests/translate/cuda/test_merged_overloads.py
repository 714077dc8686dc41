import pytest

from tests.translate.cuda.helpers import Project, findings


@pytest.mark.parametrize(
    ("code", "is_reported"),
    [
        ("void f(CUresult r, int n) {} void f(const cudaError_t e, int m) {}", True),
        ("struct D { void operator()(CUstream s) {} void operator()(cudaStream_t s) {} };", True),
        ("void destroy(cublasHandle_t h) {} void destroy(CUdeviceptr p) {}", True),
        ("template <> struct Text<CUresult> {}; template <> struct Text<cudaError_t> {};", True),
        ("void f(CUresult r) {} void f(cudaError_t e, int n) {} void g(cudaError_t e) {}", False),
        ("void A::f(CUresult r) {} void B::f(cudaError_t e) {}", False),
        ("void f(CUstream s); void f(cudaStream_t s) {}", False),
        ("#ifdef DRIVER\nvoid f(CUresult r) {}\n#else\nvoid f(cudaError_t e) {}\n#endif", False),
    ],
)
def test_findings(code, is_reported):
    assert findings(code, filename="a.cpp").count(("merged-overloads", "error")) == is_reported


@pytest.mark.parametrize("plain", [False, True])
def test_the_handles_of_two_libraries_are_one_type_only_without_the_bridge(plain):
    code = "void destroy(cublasHandle_t h) {} void destroy(cusparseHandle_t h) {}"
    assert findings(code, filename="a.cpp", plain=plain) == [("merged-overloads", "error")] * plain


RUNTIME, DRIVER = "inline void check(cudaError_t e) {}\n", "inline void check(CUresult r) {}\n"


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"a.h": RUNTIME, "a.cpp": f'#include "a.h"\n{DRIVER}'}, ("a.cpp", 2)),
        (
            {"a.h": RUNTIME, "b.h": DRIVER, "a.cpp": '#include "a.h"\n#include "b.h"\nCUresult r;'},
            ("a.cpp", 2),
        ),
        ({"a.h": "void check(cudaError_t);\nvoid check(CUresult);"}, ("a.h", 2)),
        ({"a.h": RUNTIME, "a.cpp": f'#include "a.h"\nnamespace driver {{ {DRIVER} }}'}, None),
        ({"a.h": "void wait(cudaStream_t);", "a.cpp": '#include "a.h"\nvoid wait(CUstream s) {}'}, None),
        ({"a.cpp": RUNTIME, "b.cpp": DRIVER}, None),
    ],
)
def test_overloads_in_several_files(tmp_path, files, place):
    assert [error[1:] for error in Project(tmp_path, files).errors] == [place] * bool(place)
