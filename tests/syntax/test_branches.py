import pytest

from hipify_dnn import check_paths
from hipify_dnn._syntax.conditions import Definition, evaluate, words_of
from tests.translate.rules.helpers import findings, output

UNSUPPORTED_CALL = "cudnnFusedOpsExecute(h, p, v);"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("V >= 9000 && V < 010000000", True),
        ("1 + 2 * 3 == 7 && -7 / 2 == -3 && -7 % 2 == -1 && (1 << 4) == 0x10UL", True),
        ("defined(V) && !defined GONE && GONE == 0", True),
        ("AT_LEAST(9, (1)) ? 0 : 1", False),
        ("OTHER && V < 0", False),
        ("OTHER(1, 2) || V", True),
        ("not V or 0", False),
        ("OTHER && V", None),
        ("defined(OTHER)", None),
        ("1 / 0", None),
        ("LOOP", None),
        ("(1", None),
        ("1 1", None),
        ("", None),
        pytest.param("(" * 500 + "1" + ")" * 500, None, id="deep"),
    ],
)
def test_condition(text, value):
    macros = {
        b"V": Definition(None, (b"92000",)),
        b"GONE": None,
        b"LOOP": Definition(None, (b"LOOP", b"+", b"LOOP")),
        b"AT_LEAST": Definition((b"a", b"b"), words_of("(V >= a * 10000 + b * 100)")),
    }
    assert evaluate(words_of(text), macros) is value


@pytest.mark.parametrize(
    ("opening", "version", "severity"),
    [
        ("#if CUDNN_VERSION < 8000", "9.20", "note"),
        ("#if CUDNN_VERSION < 8000", "7.6", "error"),
        ("#if CUDNN_VERSION >= 90100", "9.1", "error"),
        ("#if CUDNN_VERSION > 8907", "8.9.7", "note"),
        ("#if CUDNN_MAJOR >= 8\n#else", "9", "note"),
        ("#if OTHER\n#elif CUDNN_MAJOR >= 8\n#else", "9", "note"),
        ("#if OTHER\n#else", "9", "error"),
        ("#if HIPIFY_DNN_MAJOR < 8", "9", "note"),
        ("#if 0\n#if OTHER", "9", "note"),
        ("#if 0\n#endif", "9", "error"),
        ("/* a */ # /* b */ if 0 /* c\n */", "9", "note"),
        ("x; #if 0", "9", "error"),
        ("#define OLD (CUDNN_MAJOR < 8)\n#if OLD", "9", "note"),
        ("#if CUDNN_MAJOR >= 8\n#define NEW\n#endif\n#ifndef NEW", "9", "note"),
    ],
)
def test_problem_in_a_dead_branch_is_a_note(opening, version, severity):
    assert [found[1] for found in findings(f"{opening}\n{UNSUPPORTED_CALL}", cudnn_version=version)] == [
        severity
    ]


def test_files_of_a_run_share_version_macros_and_declarations(tmp_path):
    (tmp_path / "a.cpp").write_text("#if !AT_LEAST(5)\ncudnnOld_v4(h);\n#endif\ncudnnMine(h);\n")
    (tmp_path / "b.h").write_text("#define AT_LEAST(m) (CUDNN_VERSION >= m * 1000)\nvoid cudnnMine(int);\n")
    assert [finding.severity for finding in check_paths(tmp_path / "a.cpp").findings] == ["error", "error"]
    assert [(found.line, found.severity) for found in check_paths(tmp_path).findings] == [(2, "note")]


@pytest.mark.parametrize(
    "template",
    [
        "#ifdef __HIP_PLATFORM_AMD__\n#else\n{}\n#endif",
        "#if !defined(USE_ROCM) && CUDNN_VERSION > 8000\n{}\n#endif",
        "#ifdef __HIP_PLATFORM_NVIDIA__\n#if OTHER\n{}\n#endif\n#endif",
        "#if GOOGLE_CUDA\n{}\n#elif TENSORFLOW_USE_ROCM\n#endif",
        "#if defined(__CUDACC__)\n{}\n#elif defined(__HIPCC__)\n#endif",
    ],
)
def test_nvidia_branch_of_a_hand_port_is_left_alone(template):
    source = template.format(f"#include <cudnn.h>\ncudnnHandle_t h; {UNSUPPORTED_CALL}")
    assert (
        output(f"{source}\ncudnnHandle_t after;")
        == f"#include <hipify_dnn_bridge.h>\n{source}\nmiopenHandle_t after;"
    )
    assert findings(source) == []


@pytest.mark.parametrize(
    "opening",
    ["#ifdef USE_CUDNN", "#if GOOGLE_CUDA || TENSORFLOW_USE_ROCM", "#ifdef USE_ROCM", "#ifndef SHIP"],
)
def test_branch_that_amd_may_build_is_translated(opening):
    assert output(f"{opening}\ncudnnHandle_t h;\n#endif") == f"{opening}\nmiopenHandle_t h;\n#endif"
