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


SET_COUNT = "cudnnBackendSetAttribute(d, CUDNN_ATTR_TENSOR_VECTOR_COUNT, CUDNN_TYPE_INT64, 1, &n);"


@pytest.mark.parametrize(
    ("body", "is_refused"),
    [
        (f"int64_t n = 1; {SET_COUNT}", False),
        (f"const int64_t n{{1}}; use(n); {SET_COUNT}", False),
        ("d.set(CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT, 1);", False),
        ("cudnnBackendGetAttribute(d, CUDNN_ATTR_TENSOR_VECTOR_COUNT, CUDNN_TYPE_INT64, 1, 0, &n);", False),
        (f"int64_t n = 4; {SET_COUNT}", True),
        (f"int64_t n = 1 + 3; {SET_COUNT}", True),
        (f"int64_t n = 1; if (packed) n = 4; {SET_COUNT}", True),
        (SET_COUNT, True),
        ("set(d, CUDNN_ATTR_TENSOR_VECTOR_COUNT, &n, 1);", True),
    ],
)
def test_a_count_of_one_asks_for_nothing(body, is_refused):
    found = findings(f"void f(int64_t n = 1) {{ {{ {body} }} }}")
    assert [finding[1:3] for finding in found] == [("error", "DNN002")] * is_refused
