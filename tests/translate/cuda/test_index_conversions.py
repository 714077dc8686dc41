import pytest

from tests.translate.cuda.helpers import body, translate

HEAD = "void take(dim3 size); void f(uint3 u, const dim3& d, uint3* p) { "
AS_DIM3, AS_UINT3 = "dim3(u.x, u.y, u.z)", "make_uint3(d.x, d.y, d.z)"


@pytest.mark.parametrize(
    ("statement", "value", "converted"),
    [
        ("dim3 size = {};", "u", AS_DIM3),
        ("dim3 size({});", "u", AS_DIM3),
        ("take({});", "u", AS_DIM3),
        ("g(dim3({}));", "u", AS_DIM3),
        ("run<<<{}, 1>>>();", "u", AS_DIM3),
        ("run<<<d, {}>>>();", "u", AS_DIM3),
        ("u = {};", "d", AS_UINT3),
        ("p[1] = {};", "d", AS_UINT3),
        ("g((uint3){});", "d", AS_UINT3),
        ("uint3 same = {}; take(d); dim3 size(u.x);", "u", "u"),
        ("void both(uint3 a); void both(dim3 a); both({});", "u", "u"),
    ],
)
def test_statements(statement, value, converted):
    result = translate(HEAD + statement.format(value) + " }", "a.cu")
    assert body(result).endswith(HEAD + statement.format(converted) + " }")
