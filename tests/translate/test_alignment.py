import pytest

from tests.translate.rules.helpers import output


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            """
    CHECK(cudnnAddTensor(handle, f(a,
                                   b), // why
                         CUDNN_DIM_MAX, g(c,
                                          d)),
          "add");
""",
            """
    CHECK(hipifyDnnAddTensor(handle, f(a,
                                       b), // why
                             HIPIFY_DNN_DIM_MAX, g(c,
                                                   d)),
          "add");
""",
        ),
        (
            """
\tcudaError_t e = cudaMemcpy(to,\r
\t                           from);
""",
            """
\thipError_t e = hipMemcpy(to,\r
\t                         from);
""",
        ),
        (
            """
cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT,
                           n, c, h, w);
""",
            """
miopenSet4dTensorDescriptor(d, miopenFloat,
                            n, c, h, w);
""",
        ),
    ],
)
def test_aligned_lines_follow_their_bracket(before, after):
    assert output(before) == after


@pytest.mark.parametrize(
    "rest",
    [
        "(handle,\n    a,\n    b);",
        "(\n               a);",
        '(R"(x\n               y)",\n  a);',
        '(a, "x\\\n               y");',
    ],
)
def test_other_lines_stay(rest):
    assert output("cudnnAddTensor" + rest) == "hipifyDnnAddTensor" + rest
