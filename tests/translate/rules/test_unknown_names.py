import pytest

from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("cudnnSubquadraticForward(h);", [(1, "error", "DNN003", "cudnnSubquadraticForward")]),
        ("#define GO cudnnNewCall(h)", [(1, "error", "DNN003", "cudnnNewCall")]),
        ("#ifdef A\n#endif\ncudnnNewCall(h);", [(3, "error", "DNN003", "cudnnNewCall")]),
        ("#ifdef A\ncudnnNewCall(h);\n#endif", [(2, "error", "DNN003", "cudnnNewCall")]),
        ("ok = n > 1 && cudnnNewCall(h);", [(1, "error", "DNN003", "cudnnNewCall")]),
        ("f(CUDNN_DATA_FP3);", [(1, "warning", "DNN003", "CUDNN_DATA_FP3")]),
        ("cudnnNewThing_t t;", [(1, "warning", "DNN003", "cudnnNewThing_t")]),
        ("void f() { cudnnMine(h); }\nstatic int* cudnnMine(int h);", []),
        ("#define cudnnMine(x) x\ncudnnMine(1);", []),
        ("struct A { A() : cudnnHandle(0) {} int cudnnHandle; };", []),
        ("layer.cudnnForward(x); ns::cudnnForward(x);", []),
        ("cudnnErrCheck(cudnnCreate(&h));", []),
        ("typedef int cudnnMine_t; cudnnMine_t t;", []),
    ],
)
def test_unknown_names(source, expected):
    assert findings(source) == expected
