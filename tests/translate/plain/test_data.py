"""Differences that depend on the data get right code, which runs here on MIOpen, or an error."""

import math
from itertools import product

import pytest

from hipify_dnn import translate_source
from tests.support import cpu_device
from tests.translate.plain.helpers import assert_errors_as_marked, errors

INF, NAN = math.inf, math.nan
PAIRS = list(product([NAN, INF, -INF, 0, 1e-30, -1, 2, 7], [NAN, INF, -INF, 3]))
START = """
#include <cuda_runtime_api.h>
#include <cudnn.h>
#include <math.h>
#include <stdio.h>
#define CHECK(call) if (call) return 1
#define UPLOAD(name, ...) float* name; { const float host[] = {__VA_ARGS__}; \\
    cudaMalloc((void**)&name, sizeof host); cudaMemcpy(name, host, sizeof host, cudaMemcpyHostToDevice); }
static void show(const float* memory, int count) {
    float host[64];
    cudaMemcpy(host, memory, count * sizeof(float), cudaMemcpyDeviceToHost);
    for (int i = 0; i < count; ++i) printf("%.9g ", host[i]);
    puts("");
}
int main(void) {
    const float one = 1, zero = 0;
    cudnnHandle_t h;
    cudnnTensorDescriptor_t in, out;
    CHECK(cudnnCreate(&h));
    CHECK(cudnnCreateTensorDescriptor(&in));
    CHECK(cudnnCreateTensorDescriptor(&out));
"""


def upload(name, values):
    words = (str(it).replace("nan", "NAN").replace("inf", "INFINITY") for it in values)
    return f"UPLOAD({name}, {', '.join(words)})"


def assert_prints(tmp_path, body, *rows):
    result = translate_source(f"{START}{body}\nreturn 0; }}", "a.c", plain=True)
    assert result.findings == ()
    (tmp_path / "a.c").write_text(result.output)
    done = cpu_device.run(cpu_device.build(tmp_path / "a", [tmp_path / "a.c"], ["-O0"]))
    printed = [list(map(float, line.split())) for line in done.stdout.splitlines()]
    assert printed == [pytest.approx(row, rel=1e-6, abs=0, nan_ok=True) for row in rows], done.stderr


@pytest.mark.parametrize(
    ("mode", "nan", "ceiling"),
    [("RELU", "PROPAGATE", INF), ("RELU", "NOT_PROPAGATE", INF), ("CLIPPED_RELU", "NOT_PROPAGATE", 6)],
)
def test_relu_of_infinity_and_nan_both_ways_and_in_place(tmp_path, mode, nan, ceiling):
    x, dy = zip(*PAIRS, strict=True)
    body = f"""
        {upload("x", x)} {upload("y", x)} {upload("dy", dy)} {upload("dx", x)}
        cudnnActivationDescriptor_t relu;
        cudnnActivationMode_t mode;
        cudnnNanPropagation_t nan;
        double coef;
        CHECK(cudnnSetTensor4dDescriptor(in, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, {len(x)}));
        CHECK(cudnnCreateActivationDescriptor(&relu));
        CHECK(cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_{mode}, CUDNN_{nan}_NAN, 6));
        CHECK(cudnnGetActivationDescriptor(relu, &mode, &nan, &coef));
        printf("%d %d %g\\n", mode == CUDNN_ACTIVATION_{mode}, nan == CUDNN_{nan}_NAN, coef);
        CHECK(cudnnActivationForward(h, relu, &one, in, x, &zero, in, y));
        CHECK(cudnnActivationBackward(h, relu, &one, in, y, in, dy, in, x, &zero, in, dx));
        CHECK(cudnnActivationBackward(h, relu, &one, in, y, in, dy, in, x, &zero, in, dy));
        CHECK(cudnnActivationBackward(h, relu, &one, in, y, in, dy, in, x, &zero, in, x));
        show(y, {len(x)}); show(dx, {len(x)}); show(dy, {len(x)}); show(x, {len(x)});
    """
    y = [it if math.isnan(it) and nan == "PROPAGATE" else min(it, ceiling) if it > 0 else 0 for it in x]
    dx = [slope if 0 < it <= ceiling else 0 for it, slope in PAIRS]
    assert_prints(tmp_path, body, [1, 1, 6], y, dx, dx, dx)


def test_an_average_without_padding_stops_at_the_edge(tmp_path):
    body = f"""
        {upload("x", range(9))} {upload("y", [0] * 4)} {upload("dy", [4, 4, 4, 4])}
        cudnnPoolingDescriptor_t pool;
        CHECK(cudnnSetTensor4dDescriptor(in, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 3, 3));
        CHECK(cudnnSetTensor4dDescriptor(out, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 2, 2));
        CHECK(cudnnCreatePoolingDescriptor(&pool));
        CHECK(cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING,
                                          CUDNN_NOT_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2));
        CHECK(cudnnPoolingForward(h, pool, &one, in, x, &zero, out, y));
        CHECK(cudnnPoolingBackward(h, pool, &one, out, y, out, dy, in, x, &zero, in, x));
        show(y, 4); show(x, 9);
    """
    y = [(0 + 1 + 3 + 4) / 4, (2 + 5) / 2, (6 + 7) / 2, 8]
    assert_prints(tmp_path, body, y, [1, 1, 2, 1, 1, 2, 2, 2, 4])


SOURCES = {
    "ELU's gradient at 0": """
        void f(cudnnActivationDescriptor_t given, cudnnActivationMode_t mode) {
            cudnnActivationDescriptor_t elu;
            cudnnSetActivationDescriptor(elu, CUDNN_ACTIVATION_ELU, nan, 0.5);
            cudnnActivationForward(h, elu, &one, d, x, &zero, d, y);
            cudnnActivationBackward(h, elu, &one, d, y, d, dy, d, x, &zero, d, dx); // PLN014
            cudnnSetActivationDescriptor(elu, CUDNN_ACTIVATION_ELU, nan, 1.0);
            cudnnActivationBackward(h, elu, &one, d, y, d, dy, d, x, &zero, d, dx);
            cudnnSetActivationDescriptor(given, CUDNN_ACTIVATION_ELU, nan, 0.5); // PLN014
            cudnnSetActivationDescriptor(given, mode, CUDNN_NOT_PROPAGATE_NAN, 0); // PLN014
            cudnnSetActivationDescriptor(given, CUDNN_ACTIVATION_RELU, nan, 0);
            cudnnActivationBackward(h, given, &one, d, y, d, dy, d, x, &zero, d, dx);
        }
    """,
    "an average with padding": """
        const cudnnPoolingMode_t mode = CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
        void f(cudnnPoolingDescriptor_t given) {
            cudnnPoolingDescriptor_t p;
            cudnnTensorDescriptor_t in, fitting, rounded;
            cudnnSetTensor4dDescriptor(in, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, 6, 6);
            cudnnSetTensor4dDescriptor(fitting, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, 3, 3);
            cudnnSetTensor4dDescriptor(rounded, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, 3, 4);
            cudnnSetPooling2dDescriptor(p, mode, nan, 3, 3, 1, 1, 2, 2);
            cudnnPoolingForward(h, p, &one, in, x, &zero, fitting, y);
            cudnnPoolingForward(h, p, &one, in, x, &zero, rounded, y); // PLN014
            cudnnPoolingForward(h, p, &one, in, x, &zero, other, y); // PLN014
            cudnnPoolingBackward(h, p, &one, rounded, y, rounded, dy, in, x, &zero, in, dx); // PLN014
            cudnnSetPooling2dDescriptor(given, mode, nan, 3, 3, 0, 0, 2, 2);
            cudnnSetPooling2dDescriptor(p, mode, nan, 3, 3, 0, -1, 2, 2); // PLN014
            cudnnSetPooling2dDescriptor(given, mode, nan, 3, 3, pad, pad, 2, 2); // PLN014 PLN014
        }
    """,
    "half": """
        void f(cudnnTensorDescriptor_t given) {
            cudnnTensorDescriptor_t d;
            cudnnActivationDescriptor_t a;
            cudnnSetTensor4dDescriptor(given, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 1, 4, 1, 1); // PLN015
            cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 1, 4, 1, 1);
            cudnnSetActivationDescriptor(a, CUDNN_ACTIVATION_RELU, nan, 0);
            cudnnActivationForward(h, a, &one, d, x, &zero, d, y);
            cudnnSetActivationDescriptor(a, CUDNN_ACTIVATION_SIGMOID, nan, 0);
            cudnnActivationForward(h, a, &one, d, x, &zero, d, y); // PLN015
            cudnnAddTensor(h, &one, d, x, &one, d, y);
            cudnnAddTensor(h, &rate, d, x, &one, d, y); // PLN015
            cudnnSoftmaxForward(h, CUDNN_SOFTMAX_ACCURATE, mode, &one, d, x, &zero, d, y);
            cudnnSoftmaxBackward(h, CUDNN_SOFTMAX_ACCURATE, mode, &one, d, y, d, dy, &zero, d, dx); // PLN014
        }
    """,
    "a row that may be wholly masked": """
        void f() {
            fill(x, -INFINITY);
            cudnnSoftmaxForward(h, CUDNN_SOFTMAX_ACCURATE, mode, &one, d, x, &zero, d, y); // PLN011
            cudnnSoftmaxForward(h, CUDNN_SOFTMAX_FAST, mode, &one, d, x, &zero, d, y);
        }
    """,
    "a ReLU cell at 0": """
        void f() {
            cudnnRNNDescriptor_t r;
            cudnnSetRNNDescriptor_v8(r, a, CUDNN_RNN_RELU, b, CUDNN_UNIDIRECTIONAL, i, t, t, m,
                                     2, 4, 4, 1, 0, 0);
            cudnnRNNBackwardData_v8(h, r, l, yd, y, dy, xd, dx, hd, hx, 0, 0, hd, 0, 0, 0, // PLN014
                                    n, w, m, work, k, saved);
        }
    """,
}


@pytest.mark.parametrize("name", SOURCES)
def test_errors_are_as_marked(name):
    assert_errors_as_marked("const float one = 1, zero = 0;" + SOURCES[name])


@pytest.mark.parametrize(
    ("states", "is_reported"),
    [("given, other", True), ("a, a", True), ("a, b", False), ("given, NULL", False)],
)
def test_states_that_may_share_a_buffer(states, is_reported):
    source = f"""void f(float* given, float* other) {{
        float *a, *b; cudaMalloc(&a, n); cudaMalloc(&b, n);
        cudnnRNNForward(h, r, mode, l, xd, x, yd, y, hd, {states}, hd, NULL, NULL, n, w, n, s, n, t);
    }}"""
    assert any("share a buffer" in it.message for it in errors(source)) == is_reported


@pytest.mark.parametrize(
    ("mode", "window", "padding", "is_reported"),
    [
        ("AVERAGE_COUNT_EXCLUDE_PADDING", "k", "p", True),
        ("AVERAGE_COUNT_EXCLUDE_PADDING", "2", "2", True),
        ("AVERAGE_COUNT_EXCLUDE_PADDING", "k", "0", False),
        ("AVERAGE_COUNT_EXCLUDE_PADDING", "3", "1", False),
        ("MAX", "k", "2", False),
    ],
)
def test_a_window_that_may_hold_only_padding(mode, window, padding, is_reported):
    arguments = f"CUDNN_POOLING_{mode}, CUDNN_NOT_PROPAGATE_NAN, {window}, {window}, {padding}, {padding}"
    found = errors(f"void f(int k, int p) {{ cudnnSetPooling2dDescriptor(d, {arguments}, 1, 1); }}")
    assert [it.code for it in found if "as wide as" in it.message] == ["PLN014"] * is_reported


@pytest.mark.parametrize(("padding", "is_reported"), [("p", True), ("-1", True), ("0", False), ("2", False)])
def test_a_padding_that_may_be_negative(padding, is_reported):
    mode = "CUDNN_POOLING_MAX, CUDNN_NOT_PROPAGATE_NAN"
    call = f"cudnnSetPooling2dDescriptor(d, {mode}, 3, 3, 1, {padding}, 1, 1)"
    assert [it.code for it in errors(f"void f(int p) {{ {call}; }}")] == ["PLN014"] * is_reported
