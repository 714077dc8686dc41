import pytest

from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    ("source", "severities"),
    [
        ("cudnnSetTensor4dDescriptor(d, f(1), CUDNN_DATA_INT8x4, 1, 4, 1, 1);", ["error"]),
        ("return CUDNN_DATA_INT8x4;", ["warning"]),
        ("switch (t) { case CUDNN_DATA_INT8x4: break; }", []),
        ("if (t == CUDNN_DATA_INT8x4) {}", []),
    ],
)
def test_refused_value_is_an_error_only_where_it_reaches_cudnn(source, severities):
    assert findings(source) == [(1, severity, "DNN002", "CUDNN_DATA_INT8x4") for severity in severities]
