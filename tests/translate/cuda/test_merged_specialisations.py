import pytest

from tests.translate.cuda.helpers import Project

SPECIALISES = "#define OWNER(T, FREE) template <> struct Owner<T> { ~Owner() { FREE(it); } T it; };"


@pytest.mark.parametrize(
    ("macro", "second_type", "included", "is_reported"),
    [
        (SPECIALISES, "cusparseHandle_t", "ab", True),
        (SPECIALISES, "cusparseHandle_t", "a", False),
        (SPECIALISES, "cudaStream_t", "ab", False),
        ("#define OWNER(T, FREE) void FREE##All(T*);", "cusparseHandle_t", "ab", False),
    ],
)
def test_findings(tmp_path, macro, second_type, included, is_reported):
    files = {
        "owner.h": macro,
        "a.h": '#include "owner.h"\nOWNER(cublasHandle_t, freeA)',
        "b.h": f'#include "owner.h"\nOWNER({second_type}, freeB)',
        "main.cpp": "".join(f'#include "{name}.h"\n' for name in included),
    }
    expected = [("merged-specialisations", name, 2) for name in ("a.h", "b.h")]
    assert Project(tmp_path, files, plain=True).errors == expected * is_reported
