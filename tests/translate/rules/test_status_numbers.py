import pytest

from tests.translate.rules.helpers import findings


@pytest.mark.parametrize(
    "code",
    [
        "if (cudnnSetStream(net->handle, streams[n > 2]) == 3) retry();",
        "cudnnStatus_t s = f(); if (s != 2000) fail();",
        "const char* text(cudnnStatus_t status) { return names[status]; }",
        "if (s >= CUDNN_STATUS_BAD_PARAM) fail();",
    ],
)
def test_a_status_that_is_used_as_a_number_is_an_error(code):
    assert findings(code) == [(1, "error", "DNN008", "cudnnStatus_t")]


@pytest.mark.parametrize("line", ["#endif", "#else // AMD", "#include <stdio.h>"])
def test_a_directive_is_no_type_that_declares_the_variable_anew(line):
    code = f"cudnnStatus_t s;\n{line}\ns = f();\nif (s == 3) retry();"
    assert findings(code) == [(4, "error", "DNN008", "cudnnStatus_t")]


@pytest.mark.parametrize(
    "code", ['!strcmp(cudnnGetErrorString(s), "CUDNN_STATUS_BAD_PARAM");', 'text == "CUDNN_STATUS_SUCCESS";']
)
def test_a_compared_name_is_a_warning(code):
    assert [finding[1:3] for finding in findings(code)] == [("warning", "DNN008")]


@pytest.mark.parametrize(
    "code",
    [
        'case CUDNN_STATUS_BAD_PARAM: return "CUDNN_STATUS_BAD_PARAM";',
        'cudnnStatus_t s = f(); if (s != 0 || s >= 1 || s > CUDNN_STATUS_SUCCESS) printf("%d", s);',
        "void f(cudnnStatus_t s) {} void g(int s) { if (s == 3) a[s] = other.s; }",
        "if (cudnnGetVersion() >= 8000 && check(cudnnSetStream(h, s)) == 3) run();",
        "Expect<CUDNN_STATUS_BAD_PARAM>(x); if (s == CUDNN_STATUS_BAD_PARAM) return;",
    ],
)
def test_other_uses_are_not_reported(code):
    assert findings(code) == []
