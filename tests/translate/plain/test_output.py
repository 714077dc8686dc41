import re

import pytest

from hipify_dnn import HipifyError, translate_source
from hipify_dnn._tables import load_tables
from tests.support import amd, toolchain
from tests.support.cli import run_cli
from tests.support.commands import execute
from tests.translate.plain.helpers import errors, output


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "cudnnSoftmaxForward(h, CUDNN_SOFTMAX_FAST /*!*/, mode, &a,  // a\n  xd, x, &b, yd, y)",
            "miopenSoftmaxForward_V2(h, &a,  // a\n  xd, x, &b, yd, y, MIOPEN_SOFTMAX_FAST /*!*/, mode)",
        ),
        (
            "cudnnSetActivationDescriptor(d, CUDNN_ACTIVATION_TANH, nan(), 0)",
            "((void)(nan()), miopenSetActivationDescriptor(d, miopenActivationTANH, 1.0, 1.0, 0.0))",
        ),
        (
            "cudnnSetFilter4dDescriptor(d, pick<float, 2>(), CUDNN_TENSOR_NCHW, k, c, h, w)",
            "miopenSet4dTensorDescriptor(d, pick<float, 2>(), k, c, h, w)",
        ),
        ("cudnnGetProperty(MAJOR_VERSION, &major)", "(major = 9, miopenStatusSuccess)"),
        ("cudnnMathType_t m = cudnnMathType_t::CUDNN_FMA_MATH", "int m = 3 /* cuDNN's FMA_MATH */"),
        ("cudnnDataType_t::CUDNN_DATA_HALF", "miopenDataType_t::miopenHalf"),
        ("struct cudnnFilterStruct*", "struct miopenTensorDescriptor*"),
        (
            "return CUDNN_STATUS_LICENSE_ERROR",
            "return (miopenStatus_t)1005 /* cuDNN's STATUS_LICENSE_ERROR */",
        ),
        ("int n = CUDNN_RNN_ALGO_COUNT;", "int n = 4 /* cuDNN's RNN_ALGO_COUNT */;"),
        ("best = CUDNN_RNN_ALGO_COUNT;", "best = (miopenRNNAlgo_t)4 /* cuDNN's RNN_ALGO_COUNT */;"),
        ("struct __align__(2) {};", "struct __attribute__((aligned(2))) {};"),
        ("__shfl_sync(mask(), v, 0)", "((void)(mask()), __shfl(v, 0, 32))"),
        ("case CUDNN_DATA_UINT8:", "case 1006 /* cuDNN's DATA_UINT8 */:"),
        ("cudaRuntimeGetVersion(&v)", "(*(&v) = 12000, hipSuccess)"),
    ],
)
def test_rewrites(before, after):
    assert output(before) == after


def test_a_temporary_outlives_the_calls_that_use_it():
    source = "cudnnGetTensorNdDescriptor(Owned(t).get(), 8, &type, &rank, dims, strides);"
    assert re.fullmatch(
        r"(?s)\(\[&\]\(miopenTensorDescriptor_t tensorDesc_\) .*\(Owned\(t\).get\(\)\)\);", output(source)
    )


def test_local_names_hide_none_of_the_files():
    assert "const float zero_1 = 0" in output(
        "void f() { const float zero_ = 1; cudnnAddTensor(h, a, d, A, &zero_, d, C); }"
    )


def test_several_lines_stay_inside_a_macro():
    result = output("#define GET(d) cudnnGetLRNDescriptor(d, &n, &a, &b, &k)\r\nint next;\r\n")
    *body, last = result.removesuffix("\r\nint next;\r\n").split("\r\n")
    assert len(body) > 3 and all(line.endswith(" \\") for line in body) and last == "})"


@pytest.mark.parametrize(("filename", "has_typedef"), [("a.c", True), ("a.h", True), ("a.cpp", False)])
def test_the_header(filename, has_typedef):
    *before, include = output("#include <cudnn.h>\n", filename).splitlines()
    assert include == "#include <miopen/miopen.h>"
    assert [line.startswith("typedef struct miopenTensorArgument_t") for line in before] == [
        True
    ] * has_typedef


def test_what_came_in_through_cudnn_h_still_does():
    assert "hip/hip_runtime.h" in output("#include <cudnn.h>\nvoid f() { exit(1); }\n")
    assert "hip/hip_runtime.h" not in output(
        "#include <cudnn.h>\n#include <cstdlib>\nvoid f() { exit(1); }\n"
    )


def test_no_header_of_the_bridge_is_included():
    source = """#include <cuda_bf16.h>\n#include <curand.h>\n#include <cudnn.h>
    __global__ void k(__nv_bfloat16* p, half* q) {
        p[warpSize] = __shfl_sync(~0u, *p, CUDART_VERSION + __CUDA_ARCH__);
        atomicAdd(q, *q); __stcs(q, min(1, 2));
    }"""
    result = output(source, "a.cu")
    assert not re.search("(?i)hipify", result)
    assert all(header.startswith(("hip", "miopen/")) for header in re.findall(r"#include <(.*)>", result))


@pytest.mark.parametrize(
    ("version", "taken"),
    [("7.6", "seven defined"), ("8.9", "eight defined late"), ("9.20", "nine defined late")],
)
def test_version_tests_keep_their_branch(tmp_path, version, taken):
    source = """#include <cudnn.h>
#define AT_LEAST(major) (CUDNN_MAJOR >= major)
#if CUDNN_VERSION >= 90000
@nine
#elif AT_LEAST(8) && CUDNN_MINOR == 9
@eight
#elif CUDNN_VERSION > 7000
@seven
#endif
#if defined(CUDNN_MAJOR) && !defined(CUDNN_DATA_UINT8)
@defined
#endif
#ifndef CUDNN_BN_MIN_EPSILON
#define CUDNN_BN_MIN_EPSILON 1
@fallback
#endif
#ifdef CUDNN_MAX_DEVICE_VERSION
@late
#endif
"""
    assert errors(source, cudnn_version=version) == []
    (tmp_path / "old.c").write_text(source)
    (tmp_path / "new.c").write_text(output(source, "new.c", cudnn_version=version))
    nvidia = [f"-I{toolchain.cudnn_include(version)}", f"-I{toolchain.cuda_include()}"]
    for name, flags in (("old.c", nvidia), ("new.c", amd.c_flags())):
        assert (
            re.findall(r"(?m)^@(\w+)", execute(toolchain.clang(), *flags, "-E", tmp_path / name))
            == taken.split()
        )


POOL = "cudnnPoolingForward(h, p, a, xd, x, b, yd, y)"


@pytest.mark.parametrize(
    ("source", "start"),
    [
        (f"{{\n\t{POOL};\n}}", "{\n\t/* TODO(PLN003): "),
        (f"{POOL};\r\n", "/* TODO(PLN003): "),
        (f"/* two\nlines */ {POOL};\n", "/* TODO(PLN003): "),
        (f"{POOL}; {POOL};\n", "/* TODO(PLN003): "),
        ("cudnnSetLRNDescriptor(d,\n  CUDNN_ACTIVATION_SWISH, 1, 1, 1);\n", "/* TODO(PLN001): "),
    ],
)
def test_annotate_leaves_one_comment_above_the_line(source, start):
    result = output(source, annotate=True)
    assert result.startswith(start) and result.count("TODO") == 1
    assert re.sub(r"[ \t]*/\* TODO.*\*/\r?\n", "", result) == output(source)
    assert ("\r\n" in source) == bool(re.search(r"TODO.*\*/\r\n", result))


def test_annotate_continues_a_macro():
    result = output(f"#define POOL \\\n  {POOL}\n", annotate=True)
    assert re.fullmatch(r"#define POOL \\\n  /\* TODO.* \*/ \\\n  miopenPoolingForward.*\n", result)


@pytest.mark.parametrize(
    ("source", "options"),
    [
        (f"{POOL};  // hipify-dnn: ignore[PLN003]\n", {}),
        (f"{POOL};\n", {"ignore": ["PLN003"]}),
        (f"#if CUDNN_MAJOR < 7\n{POOL};\n#endif\n", {}),
    ],
)
def test_annotate_leaves_nothing_for_what_is_no_error(source, options):
    assert "TODO" not in translate_source(source, "a.cpp", plain=True, annotate=True, **options).output


def test_explain_shows_the_plain_form():
    text = " ".join(run_cli("explain", "cudnnLRNCrossChannelBackward").stdout.split())
    assert "--plain miopenLRNBackward(handle, normDesc, alpha," in text
    assert "reports miopenLRNBackward needs the divisors" in text


@pytest.mark.parametrize(
    ("plain", "message"),
    [
        ("{hazards: [{finding: scalng, reason: r, instead: i}]}", "unknown finding"),
        ("{forms: [{when: bta == 0, call: f(beta)}]}", "bta is not a parameter"),
        ("{forms: [{when: odd(beta), call: f(beta)}]}", "unknown test odd"),
        ("{unscaled: [[beta]]}", "expected 4 of the parameters"),
    ],
)
def test_a_fault_in_a_users_plain_key_names_its_line(tmp_path, plain, message):
    table = tmp_path / "own.yaml"
    table.write_text(f"version: 1\nfunctions:\n  own:\n    params: [beta]\n    hip: f\n    plain: {plain}\n")
    with pytest.raises(HipifyError, match=rf"own.yaml:6: .*{message}"):
        translate_source("own(1);", mappings=[table])


@pytest.mark.parametrize(("between", "is_written"), [("", True), ("++width;", False)])
def test_a_setting_is_taken_from_the_variable_that_gave_it(between, is_written):
    setter = "cudnnSetRNNDescriptor_v8(r, a, c, b, d, i, CUDNN_DATA_FLOAT, p, m, width, 4, 4, 1, NULL, 0);"
    setter = f"cudnnRNNDescriptor_t r; {setter}"
    source = f"void f(int width) {{ {setter} {between} cudnnGetRNNWeightSpaceSize(h, r, &bytes); }}"
    assert ("dims_[] = {1, (int)width}" in output(source)) == is_written
    assert [error.code for error in errors(source)] == ([] if is_written else ["PLN001"])


EVERY_KEY = """version: 1
functions:
  own:
    params: [d, a, b, y, n, strides, out]
    hip: f
    plain:
      call: g(d)
      before: [int $i, [++$i]]
      after: h($status)
      forms: [{when: ["*a == 1", "same(a, b)"], before: k(), call: g(y), after: k()}]
      instead: Do it by hand.
      hazards:
        - {finding: nan, severity: warning, if: unset(d), reason: r, instead: i,
           unless: [found(n), given(d.n), contained(d), fresh(d), zeroed(y)]}
      takes: {dataType: CUDNN_DATA_FLOAT, format: [CUDNN_TENSOR_NCHW], nbDims: [4, 5]}
      unscaled: [[a, b, d, y]]
      sets: d
      implies: {nbDims: 4}
      dims: [n]
      strides: strides
      forgets: {out: 0}
      finds: {field: fwd_algo, problem: [d], into: out, bare: n == 0}
      runs: {field: fwd_algo, problem: d}
      fields: {algo: .fwd_algo}
      is_choice: true
      before_in_c: typedef int t;
"""


def test_a_users_table_may_have_every_plain_key(tmp_path):
    table = tmp_path / "own.yaml"
    table.write_text(EVERY_KEY)
    details = load_tables([table])["own"].plain_details
    assert all(vars(details).values())
    assert details.before == ("int $i", "++$i")
    assert output("own(1, 2, 3, 4, 5, 6, 7);", mappings=[table]) == "g(1);"
