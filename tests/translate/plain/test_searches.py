"""Whether the source shows that a convolution's algorithm came from a Find."""

import pytest

from tests.translate.plain.helpers import errors, output

WORDS = {
    "FIND": "cudnnFindConvolutionForwardAlgorithmEx(h, xd, x, wd, w, cd, yd, y, 1, &n, &perf, ws, size);",
    "RUN": "cudnnConvolutionForward(h, &one, xd, x, wd, w, cd, perf.algo, ws, size, &zero, yd, y);",
    "RESIZE": "cudnnSetTensor4dDescriptor(xd, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, batch, 1, 8, 8);",
    "LOCALS": "cudnnHandle_t h; cudnnTensorDescriptor_t xd, yd; cudnnFilterDescriptor_t wd; "
    "cudnnConvolutionDescriptor_t cd;",
    "PERF": "cudnnConvolutionFwdAlgoPerf_t perf;",
}


def codes(source, *changes):
    for word, text in WORDS.items():
        source = source.replace(word, text.replace(*changes) if changes and word == "RUN" else text)
    return [error.code for error in errors(f"const float one = 1, zero = 0;\n{source}")]


@pytest.mark.parametrize(
    "source",
    [
        "void f() { PERF FIND RUN }",
        "void f() { PERF RESIZE FIND for (;;) { RUN } }",
        "void f() { PERF for (;;) { RESIZE FIND RUN } }",
        "void f() { PERF FIND RUN RESIZE }",
        "void f() { PERF FIND cudaMalloc(&ws, perf.memory); CHECK(cudnnSetStream(h, s)); RUN }",
        "void f() { PERF LOCALS FIND prepare(x); for (;;) { RUN show(y); } }",
    ],
)
def test_silent_after_a_find(source):
    assert codes(source) == []


@pytest.mark.parametrize(
    "source",
    [
        "void f() { PERF RUN }",
        "void f() { PERF RUN FIND }",
        "void f() { PERF FIND RESIZE RUN }",
        "void f() { PERF FIND for (;;) { RUN RESIZE } }",
        "void f(cudnnConvolutionFwdAlgoPerf_t perf) { RUN }",
        "void f() { PERF FIND perf.algo = CUDNN_CONVOLUTION_FWD_ALGO_GEMM; RUN }",
        "void f() { PERF cudnnTensorDescriptor_t xd; FIND reshape(xd); RUN }",
        "void f() { PERF if (first) FIND RUN }",
        "void f() { PERF FIND choose(perf); RUN }",
        "void f() { PERF FIND auto& algo = perf.algo; algo = other; RUN }",
        "void f() { PERF FIND reshape(batch); RUN }",
        "void f() { PERF FIND xd = smaller; RUN }",
        "void f(cudnnHandle_t h) { PERF FIND h = second; RUN }",
        "void f() { PERF FIND cudnnCreate(&h); RUN }",
        "void f() { PERF FIND cudnnSetTensor4dDescriptor(alias, format, type, 1, 1, 8, 8); RUN }",
        "void f() { PERF LOCALS FIND RESIZE RUN }",
        "void f() { PERF LOCALS FIND NEXT_BATCH(2); RUN }",
        "void f() { PERF LOCALS auto next = [&] { RESIZE }; FIND next(1); RUN }",
        "struct A { void shape() { RESIZE FIND } void run() { RUN } PERF };",
        "struct A { A() { FIND } void shape() { RESIZE } void run() { RUN } PERF };",
        "struct A { A() { FIND } void run() { RESIZE RUN } PERF };",
    ],
)
def test_reported_without_one(source):
    assert codes(source) == ["PLN004"]


@pytest.mark.parametrize(
    "change",
    [
        ("(h,", "(second,"),
        ("xd,", "smaller,"),
        ("ws, size", "NULL, 0"),
        ("perf.algo", "CUDNN_CONVOLUTION_FWD_ALGO_FFT"),
    ],
)
def test_reported_if_the_call_is_not_the_one_searched_for(change):
    assert codes("void f() { PERF FIND RUN }", *change) == ["PLN004"]


@pytest.mark.parametrize(
    ("copy", "expected"),
    [
        ("cudnnConvolutionFwdAlgo_t algo = perf.algo;", []),
        ("auto best = perf; auto algo = best.algo;", []),
        ("cudnnConvolutionFwdAlgo_t algo = CUDNN_CONVOLUTION_FWD_ALGO_GEMM; algo = perf.algo;", []),
        ("cudnnConvolutionFwdAlgo_t algo = fallback; if (perf.memory < 9) algo = perf.algo;", ["PLN004"]),
    ],
)
def test_the_algorithm_is_followed_through_copies(copy, expected):
    assert codes(f"void f() {{ PERF FIND {copy} RUN }}", "perf.algo", "algo") == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "cudnnConvolutionBwdDataAlgoPerf_t p[2]; use(p[0].algo, p->memory);",
            "use(p[0].bwd_data_algo, p->memory);",
        ),
        (
            "std::vector<cudnnConvolutionBwdFilterAlgoPerf_t> all; for (auto& p : all) use(p.algo);",
            "use(p.bwd_weights_algo);",
        ),
        ("using P = cudnnConvolutionFwdAlgoPerf_t; P* p; use(p->algo);", "use(p->fwd_algo);"),
        ("cudnnConvolutionFwdAlgoPerf_t p[2]; if (p[i].status == 0) {}", "if (miopenStatusSuccess == 0) {}"),
        (
            "cudnnConvolutionFwdAlgoPerf_t p[2]; use(p[i++].status);",
            "use(((void)p[i++], miopenStatusSuccess));",
        ),
        ("cudnnConvolutionFwdAlgoPerf_t p; Job job; use(job.status);", "use(job.status);"),
    ],
)
def test_fields(before, after):
    assert errors(f"void f() {{ {before} }}") == []
    assert output(f"void f() {{ {before} }}").endswith(f"{after} }}")


@pytest.mark.parametrize("use", ["p.determinism", "p.status = s", "unknown.algo"])
def test_a_field_without_a_twin_is_reported(use):
    assert [error.code for error in errors(f"void f() {{ cudnnConvolutionFwdAlgoPerf_t p; {use}; }}")] == [
        "PLN013"
    ]
