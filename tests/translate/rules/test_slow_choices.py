import pytest

from tests.translate.rules.helpers import findings

DETERMINISTIC = "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1"


@pytest.mark.parametrize("code", ["algorithm = @;", "run(handle, @, 0);", "return exact ? @ : other;"])
def test_a_fixed_deterministic_algorithm_gets_a_warning(code):
    assert findings(code.replace("@", DETERMINISTIC)) == [(1, "warning", "DNN009", DETERMINISTIC)]


@pytest.mark.parametrize(
    "code",
    ["case @: break;", "if (a == @) {}", "all[] = {other, @};", "a = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;"],
)
def test_other_mentions_get_none(code):
    assert findings(code.replace("@", DETERMINISTIC)) == []
