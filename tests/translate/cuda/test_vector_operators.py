import pytest

from tests.translate.cuda.helpers import Project

BY_MACRO = "#define DEFINE(OP) inline {0} operator OP({0} a, {0} b) {{ return a; }}\nDEFINE({1})"


@pytest.mark.parametrize(
    ("alias", "code", "is_reported"),
    [
        ("using V = cuFloatComplex;", "inline V operator/(V a, const V& b) { return a; }", True),
        ("typedef cuDoubleComplex V;", BY_MACRO.format("V", "*"), True),
        ("cuComplex one;", BY_MACRO.format("float2", "/"), True),
        ("using V = cuFloatComplex;", BY_MACRO.format("V", "+"), False),
        ("using V = cuFloatComplex;", "inline V operator*(V a, float b) { return a; }", False),
        # Without complex numbers the vectors are plain structs.
        ("using V = float2;", "inline V operator/(V a, V b) { return a; }", False),
    ],
)
def test_findings(tmp_path, alias, code, is_reported):
    files = {"types.h": f"#include <cuda_runtime.h>\n{alias}", "a.cpp": f'#include "types.h"\n{code}'}
    assert Project(tmp_path, files).errors == [("hip-vector", "a.cpp", 2)] * is_reported
