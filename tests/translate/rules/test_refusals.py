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


@pytest.mark.parametrize(
    ("source", "severities"),
    [
        ("cudnnDataType_t t = CUDNN_DATA_FP8_E4M3; cudnnBackendSetAttribute(d, a, b, 1, &t);", ["error"]),
        ("cudnnBackendDescriptor_t x = tensor(1, CUDNN_DATA_FP8_E4M3);", ["error"]),
        ("Node load(CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR);", ["error"]),
        ("x.set(CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC, offsets);", ["error"]),
        ("cudnnBackendDescriptor_t d; Name names[] = {{CUDNN_DATA_FP8_E4M3, 1}};", ["warning"]),
        ("cudnnDataType_t t = CUDNN_DATA_FP8_E4M3;", ["warning"]),
        ("cudnnBackendDescriptor_t x = tensor(1, CUDNN_DATA_BOOLEAN);", []),
        ("cudnnSetTensorNdDescriptor(d, CUDNN_DATA_BOOLEAN, 4, dims, strides);", ["error"]),
    ],
)
def test_what_a_graph_is_refused_for(source, severities):
    assert [finding[1:3] for finding in findings(source)] == [(it, "DNN002") for it in severities]
