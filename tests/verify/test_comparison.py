import pytest

from hipify_dnn import HipifyError
from hipify_dnn._verify.comparison import Expectation, line_difference


@pytest.mark.parametrize(
    ("expected", "printed"),
    [
        ("loss 1.00000 0.00001", "loss 1.00005 0.00009"),
        ("x=  9.99999,y=1", "x=10.00000,y=1"),
        ("took 1.5e-3ms", "took 0.0015ms"),
        ("0.0 nan -inf 1", "-0.0 -nan -inf 1"),
        ("NaN inf", "nan Infinity"),
        ("sum 1000000", "sum 1000001"),
        ("100.0 0.500", "100.0 0.505"),
    ],
)
def test_lines_that_match(expected, printed):
    assert line_difference(expected, printed, 1e-4) is None


@pytest.mark.parametrize(
    ("expected", "printed"),
    [
        ("loss 1.0000", "loss 1.0002"),
        ("step 100000 loss 0.5", "step 100000 loss 0.6"),
        ("loss 0.5 at step 100000.", "loss 0.6 at step 100000."),
        ("PASSED 1", "FAILED 1"),
        ("conv100000 1e9", "conv100001 1e9"),
        ("1 2", "1 2 3"),
        ("nan 1", "1 nan"),
        ("1.0", "nan"),
        ("inf 1.0", "inf 2.0"),
        ("inf", "-inf"),
        ("1e308", "inf"),
        ("info", "Info"),
        ("0.0", "1e-30"),
        ("hash 12345678901234567890", "hash 12345678901234567891"),
    ],
)
def test_lines_that_differ(expected, printed):
    assert line_difference(expected, printed, 1e-4)


@pytest.fixture
def expecting(tmp_path):
    def expectation(data, *ignored, tolerance=1e-4):
        (tmp_path / "expected").write_bytes(data)
        return Expectation(str(tmp_path / "expected"), tolerance, ignored)

    return expectation


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(expecting, codec):
    expectation = expecting("größe 1.0 \r\n\r\nend".encode(codec))
    assert expectation.differences("größe 1.0\nend\n".encode()) == (0, [])


def test_ignored_lines_are_left_out_on_both_sides(expecting):
    expectation = expecting(b"time 3 ms\nloss 1.0\n", r"ms$", "^Device")
    assert expectation.differences(b"Device: CPU\nloss 1.0\ntime 900 ms\n") == (0, [])


def test_a_header_is_compared_only_if_the_program_prints_one(expecting):
    expectation = expecting(b"# card: H100\nloss 1.0\n")
    assert expectation.differences(b"loss 1.0\n")[0] == 0
    assert expectation.differences(b"# card: MI300\nloss 1.0\n")[0] == 1


def test_a_difference_is_at_its_number(expecting):
    count, [finding] = expecting(b"# card: H100\nok\nloss 1.0 2.0\n").differences(b"ok\nloss 1.0 2.5\n")
    assert (count, finding.line, finding.column, finding.end_column) == (1, 3, 10, 13)
    assert "2.5 for 2.0" in finding.message


def test_missing_and_extra_lines_differ_and_only_the_first_are_shown(expecting):
    count, findings = expecting(b"1\n" * 9).differences(b"1\n")
    assert (count, [finding.line for finding in findings]) == (8, [2, 3, 4, 5, 6])
    assert expecting(b"1\n").differences(b"1\n2\n")[0] == 1


@pytest.mark.parametrize(
    ("data", "ignored", "tolerance", "cause"),
    [
        (b"\n", [], 0, "no line to compare"),
        (b"time 1\n", ["time"], 0, "no line to compare"),
        (b"1\n", ["("], 0, "--ignore-lines"),
        (b"1\n", [], float("nan"), "--tolerance"),
        (bytes(range(8)) * 9, [], 0, "not a text file"),
    ],
)
def test_a_comparison_that_could_not_fail_is_refused(expecting, data, ignored, tolerance, cause):
    with pytest.raises(HipifyError, match=cause):
        expecting(data, *ignored, tolerance=tolerance)
