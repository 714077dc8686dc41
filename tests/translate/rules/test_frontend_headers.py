import pytest

from tests.translate.rules.helpers import findings, output

NOTICE = "/* Copyright (c) NVIDIA CORPORATION */\n"
IN_FRONTEND = "include/cudnn_frontend/node.h"
FP8 = "auto type = CUDNN_DATA_FP8_E4M3; auto status = cudnnReorderFilterAndBias(a);"


def in_namespace(code):
    return f"namespace cudnn_frontend::detail {{\n{code}\n}}\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("CALL(create, nvrtcCreateProgram, a);", "CALL(create, hipifyDnnRefuseCompiling, a);"),
        ("CALL(launch, cudaLaunchKernel, a);", "CALL(launch, hipifyDnnRefuseKernel, a);"),
        ("CUtensorMapSwizzle a = CU_TENSOR_MAP_SWIZZLE_128B;", "hipifyDnnAbsent a = hipifyDnnAbsent();"),
        ("CALL(get, cudaGetDeviceProperties, a);", "CALL(get, hipifyDnnFrontendDeviceProperties, a);"),
    ],
)
def test_stand_ins(before, after):
    included = "#include <hipify_dnn_frontend.h>\n"
    assert output(in_namespace(before), IN_FRONTEND) == included + in_namespace(after)


@pytest.mark.parametrize("filename", [IN_FRONTEND, "cudnn_frontend_utils.h", "x/cudnn_backend_base.h"])
def test_what_the_frontend_only_wraps_is_not_reported(filename):
    assert findings(NOTICE + in_namespace(FP8), filename) == []


@pytest.mark.parametrize(
    ("filename", "source"),
    [
        ("cudnn_frontend_helpers.h", in_namespace(FP8)),
        ("helpers.h", NOTICE + in_namespace(FP8)),
        ("cudnn_frontend/sample.cpp", NOTICE + in_namespace(FP8)),
        ("cudnn_frontend/sample.h", f"{NOTICE}using namespace cudnn_frontend;\n{FP8}"),
    ],
)
def test_a_file_of_the_program_is_not_taken_for_the_frontend(filename, source):
    assert {code for _, _, code, _ in findings(source, filename)} == {"DNN001", "DNN002"}


def test_what_would_not_compile_in_the_frontend_is_reported():
    code = "int a = cudnnNewCall(1);\n#if CUDNN_VERSION > 99000\nint b = cudnnNewerCall(1);\n#endif"
    assert findings(in_namespace(code), IN_FRONTEND) == [(2, "error", "DNN003", "cudnnNewCall")]


def test_dynamic_loading_is_turned_off():
    source = '#define {0}\n#if defined {1}\nvoid* a = dlopen("libcudnn.so", 1);\n#endif\n'
    macro = "NV_CUDNN_FRONTEND_USE_DYNAMIC_LOADING"
    assert output(source.format(macro, macro)) == source.format(macro, "HIPIFY_DNN_NEVER_DEFINED")
