import pytest

from tests.support.comparison import differences


@pytest.mark.parametrize(
    ("precision", "allowed"), [("double", 1e-9), ("float", 1e-4), ("half", 1e-2), ("bfloat16", 4e-2)]
)
def test_error_is_relative_to_the_largest_finite_value(precision, allowed):
    recording = f"y: {precision} -200 0 inf"
    assert differences(recording, f"y: {precision} -200 {199 * allowed} inf") == []
    assert len(differences(recording, f"y: {precision} -200 {201 * allowed} inf")) == 1


@pytest.mark.parametrize(
    ("recording", "output"),
    [
        ("y: float nan 1", "y: float -nan 1"),
        ("y: float 0", "y: float -0"),
        ("y: exact 0 success", "y: exact -0 success"),
        ("a: b: float 1", "a: b: float 1.00001"),
        ("free text\ny: float", "free text\n\ny: float"),
    ],
)
def test_matches(recording, output):
    assert differences(recording, output) == []


@pytest.mark.parametrize(
    ("recording", "output", "message"),
    [
        ("y: float 1 2", "y: float 1 nan", "1 of 2 values differ"),
        ("y: float 1 nan", "y: float 1 0", "1 of 2 values differ"),
        ("y: float inf", "y: float -inf", "1 of 1 values differ"),
        ("y: float inf", "y: float nan", "1 of 1 values differ"),
        ("y: float 0 0", "y: float 0 1e-30", "1 of 2 values differ"),
        ("y: float 1 1", "y: float 1e9 1", "1 of 2 values differ"),
        ("y: exact 9007199254740993", "y: exact 9007199254740992", "1 of 1 values differ"),
        ("y: exact success", "y: exact bad-param", "1 of 1 values differ"),
        ("y: float 1 2", "y: float 1", "2 float values, this run 1 float"),
        ("y: float 1", "y: half 1", "1 float values, this run 1 half"),
        ("x: float 1\ny: float 1", "x: float 1", "y: not printed"),
        ("x: float 1", "x: float 1\ny: float 1", "y: not in the recording"),
        ("y: float 1\ny: float 2", "y: float 3\ny: float 2", "1 of 1 values differ"),
        ("y: float 1\ny: float 1", "y: float 1", "y: not printed"),
        ("loss 0.5", "loss 0.6", "loss 0.5: not printed"),
        ("y: float 1", "FAILED: line 3\ny: float 1", "this run printed FAILED: line 3"),
        ("FAILED: line 3\ny: float 1", "FAILED: line 3\ny: float 1", "cuDNN printed FAILED: line 3"),
        ("", "", "printed no result"),
    ],
)
def test_fails(recording, output, message):
    assert message in "\n".join(differences(recording, output))


def test_message_shows_the_values_side_by_side():
    [message] = differences("y: float 1 2 4", "y: float 1 2.5 4")
    assert [line.split() for line in message.splitlines()[1:]] == [
        ["index", "1"],
        ["cuDNN", "2"],
        ["here", "2.5"],
    ]
