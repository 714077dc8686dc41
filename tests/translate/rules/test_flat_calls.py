"""The short cut for flat calls must write what the long way does."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from hipify_dnn import translate_source
from hipify_dnn._tables import load_tables
from hipify_dnn._translate.rules import rewrites

REWRITES = [entry for entry in load_tables().values() if entry.kind == "rewrite"]
USUAL = ["n", "&p", "28", "a->b", "d[0]", "2 * n", "1.5f"]
ODD = [
    "n++",
    "new",
    "",
    "rest...",
    "__VA_ARGS__",
    "f(x)",
    "n ",
    "CUDNN_DIM_MAX",
    "CUDNN_DATA_DOUBLE",
    "a[1,2]",
]
LEADS = ["", " ", " ", " ", "  ", "\n    ", "\r\n\t"]
PLACES = ["%s;", "CHECK(%s);", "#define M (%s)\n", "int %s {}", "int %s;", "x.%s;", "::%s;", "#define %s"]


@st.composite
def calls(draw):
    entry = draw(st.sampled_from(REWRITES))
    arguments = [
        draw(st.sampled_from((entry.exact_when or {}).get(name, USUAL))) for name in entry.param_names
    ]
    if arguments and draw(st.booleans()):
        arguments[draw(st.integers(0, len(arguments) - 1))] = draw(st.sampled_from(ODD))
    text = ",".join(draw(st.sampled_from(LEADS)) + argument for argument in arguments)
    return draw(st.sampled_from(PLACES)) % f"{entry.name}({text})"


@settings(derandomize=True, max_examples=1000, deadline=None, database=None)
@given(calls(), st.booleans())
def test_both_ways_agree(source, plain):
    short = translate_source(source, "a.cu", plain=plain)
    with patch.object(rewrites, "rewrite_flat_call", return_value=False):
        assert short == translate_source(source, "a.cu", plain=plain)


def test_a_usual_call_takes_the_short_cut():
    source = "cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW,\n  CUDNN_DATA_FLOAT, n, s->c, a[0], 2 * w);"
    with patch.object(rewrites, "read_arguments", None):
        output = translate_source(source).output
    assert output == "miopenSet4dTensorDescriptor(d,\n  miopenFloat, n, s->c, a[0], 2 * w);"


def test_a_constant_of_another_enum_is_not_given_miopens_name(tmp_path):
    table = tmp_path / "own.yaml"
    table.write_text("version: 1\nfunctions:\n  own: {params: [cudnnDataType_t type], hip: twin(type)}\n")
    result = translate_source("own(CUDNN_DATA_HALF); own(CUDNN_POOLING_MAX);", mappings=[table])
    assert result.output == "twin(miopenHalf); own(HIPIFY_DNN_POOLING_MAX);"
    assert [finding.code for finding in result.findings] == ["CUDA003"]
