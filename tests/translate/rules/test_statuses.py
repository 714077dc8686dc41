import pytest

from tests.translate.rules.helpers import output


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("return CUDNN_STATUS_BAD_PARAM;", "return miopenStatusBadParm;"),
        ("case CUDNN_STATUS_LICENSE_ERROR:", "case HIPIFY_DNN_STATUS_LICENSE_ERROR:"),
        ("s == CUDNN_STATUS_LICENSE_ERROR", "s == HIPIFY_DNN_STATUS_LICENSE_ERROR"),
        ("return CUDNN_STATUS_LICENSE_ERROR;", "return (miopenStatus_t)HIPIFY_DNN_STATUS_LICENSE_ERROR;"),
        ("case cudnnStatus_t::CUDNN_STATUS_LICENSE_ERROR:", "case HIPIFY_DNN_STATUS_LICENSE_ERROR:"),
        (
            "#define ROW(s) case s: return #s;\nROW(CUDNN_STATUS_LICENSE_ERROR)",
            "#define ROW(s) case s: return #s;\nROW(HIPIFY_DNN_STATUS_LICENSE_ERROR)",
        ),
    ],
)
def test_status_is_cast_only_where_one_is_due(before, after):
    assert output(before) == after
