import pytest

from hipify_dnn._syntax.calls import MAX_CALL_TOKENS
from tests.translate.rules.helpers import findings, output

CALL = "cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, "
PLAIN = "miopenSet4dTensorDescriptor(d, miopenFloat, "
BRIDGED = "hipifyDnnSetTensor4dDescriptor(d, HIPIFY_DNN_TENSOR_NCHW, HIPIFY_DNN_DATA_FLOAT, "


@pytest.mark.parametrize(
    "rest",
    [
        "n, c, h, w)",
        "n++, f(a, b), g[1, 2], T{1, 2}.x )",
        "n,c,\r\n\th , w\r\n)",
        "/* batch */ n, c /* channels */, h, // rows\n    w // columns\n)",
        "n, \\\n  c, h, w)",
        "a < b ? a : b, c, h > 1, w)",
        "f<a, g<b, c>>(x), Size<a, b>::value, h<1, w>2)",
        "a < b, c > (d), h, w)",
        "f <a, b> (x), c, h, w)",
    ],
)
def test_exact_call_becomes_plain_miopen_and_keeps_its_layout(rest):
    assert output(f"CHECK({CALL}{rest});") == f"CHECK({PLAIN}{rest});"


@pytest.mark.parametrize(
    "rest",
    [
        "DIMS)",
        "n, c, h, __VA_ARGS__)",
        "n, c, h, rest...)",
        "n, c,\n#if A\nh, w)\n#else\nw, h)\n#endif",
        "n, c, h,",
        "n, c, h, w]",
    ],
)
def test_call_that_does_not_split_cleanly_goes_to_the_bridge(rest):
    assert output(CALL + rest) == BRIDGED + rest


@pytest.mark.parametrize(
    "arguments",
    [
        "format, CUDNN_DATA_FLOAT",
        "CUDNN_TENSOR_NHWC, CUDNN_DATA_FLOAT",
        "CUDNN_TENSOR_NCHW, type",
        "a ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT",
    ],
)
def test_inexact_call_goes_to_the_bridge(arguments):
    expected = f"hipifyDnnSetTensor4dDescriptor(d, {arguments.replace('CUDNN', 'HIPIFY_DNN')}, n, c, h, w)"
    assert output(f"cudnnSetTensor4dDescriptor(d, {arguments}, n, c, h, w)") == expected


@pytest.mark.parametrize(
    ("arguments", "kept"),
    [
        ("/*format=*/CUDNN_TENSOR_NCHW,", " /*format=*/"),
        ("CUDNN_TENSOR_NCHW, // format\n", " // format\n"),
        ("cudnnTensorFormat_t:: /* old */ CUDNN_TENSOR_NCHW,", " /* old */"),
    ],
)
def test_comment_on_a_dropped_argument_moves_to_the_end(arguments, kept):
    source = f"cudnnSetTensor4dDescriptor(d, {arguments} CUDNN_DATA_FLOAT, n, c, h, w)"
    assert output(source) == f"{PLAIN}n, c, h, w{kept})"


def test_line_break_before_a_dropped_argument_is_kept():
    source = (
        "cudnnSetTensor4dDescriptor(d,\n    CUDNN_TENSOR_NCHW, cudnnDataType_t::CUDNN_DATA_HALF, n, c, h, w)"
    )
    assert output(source) == "miopenSet4dTensorDescriptor(d,\n    miopenHalf, n, c, h, w)"


def test_names_inside_arguments_are_translated():
    assert output(f"{CALL}CUDNN_DIM_MAX, {CALL}1, 2, 3, 4), h, w)") == (
        f"{PLAIN}HIPIFY_DNN_DIM_MAX, {PLAIN}1, 2, 3, 4), h, w)"
    )


def test_wrapper_of_the_same_name_keeps_matching_its_callers():
    assert output(f"loader::{CALL}n, c, h, w)") == f"loader::{BRIDGED}n, c, h, w)"
    overload = "int cudnnSetTensor4dDescriptor(Mine d, int f, int t, int n, int c, int h, int w) {}\n"
    assert output(f"{overload}{CALL}n, c, h, w)").endswith(f"{BRIDGED}n, c, h, w)")


@pytest.fixture
def own_table(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text(
        "version: 1\n"
        "functions:\n"
        "  oldSwap: {params: [a, b, unused], hip: 'newSwap(b, a)'}\n"
        "  oldTwice: {params: [a, scale=2], hip: '(a * a * scale)'}\n"
    )
    return [path]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("oldSwap(x, f(y), 0)", "newSwap(f(y), x)"),
        ("oldSwap(x,\n        y, 0)", "newSwap(y,\n        x)"),
        ("oldSwap(x, // first\n  y, // second\n  0)", "newSwap(y, // second\n  x // first\n  )"),
        ("oldSwap(x, y, /* why */ 0)", "newSwap(y, x /* why */)"),
        ("oldTwice(x + 1)", "((x + 1) * (x + 1) * 2)"),
        ("oldTwice(x, 3)", "(x * x * 3)"),
    ],
)
def test_arguments_move_by_name_with_their_comments(own_table, before, after):
    assert output(before, mappings=own_table) == after


@pytest.mark.parametrize("source", ["oldSwap(x, y, i++)", "oldTwice(f())", "p = &oldSwap;", "oldSwap(ALL)"])
def test_effects_are_never_dropped_or_repeated(own_table, source):
    assert [found[1:3] for found in findings(source, mappings=own_table)] == [("error", "CUDA003")]


def test_a_directive_is_no_namespace():
    assert output(f"#endif\n::{CALL}n, c, h, w);") == f"#endif\n::{PLAIN}n, c, h, w);"


@pytest.mark.parametrize("tokens", [MAX_CALL_TOKENS, MAX_CALL_TOKENS * 10])
def test_a_call_is_rewritten_however_long_the_one_round_it_is(tokens):
    outer = "1, " * (tokens // 2)
    translated = output(f"{CALL}n, f({outer}{CALL}n, c, h, w)), h, w);")
    assert translated == f"{BRIDGED}n, f({outer}{PLAIN}n, c, h, w)), h, w);"


@pytest.mark.parametrize("splice", ["\\\n\r", "\\\f\n"])
def test_every_line_splice_that_clang_takes_is_seen_through(splice):
    assert output(f"{splice}cudnn{splice}Create(&h);") == f"{splice}hipifyDnnCreate{splice}(&h);"
