import json
import shutil
from pathlib import Path

import pytest

from hipify_dnn import translate_paths, translate_source
from hipify_dnn._typecheck import inspection
from tests.support import toolchain

CASES = Path(__file__).parents[1] / "cases/inputs"
SET = "cudnnSetTensor4dDescriptor(d, {}, {}, 1, 2, 3, 4);"
PLAIN = "miopenSet4dTensorDescriptor(d, miopenFloat, 1, 2, 3, 4);"


def function(body, before=""):
    return (
        f"#include <cudnn.h>\n{before}\nvoid f(cudnnTensorDescriptor_t d, cudnnStatus_t s) {{\n{body}\n}}\n"
    )


def test_constants_make_a_call_plain(typed):
    header = (
        "#ifndef TYPES_H\n#define TYPES_H\n#include <cudnn.h>\n"
        "namespace net { constexpr auto kType = CUDNN_DATA_FLOAT; }\n#endif\n"
    )
    body = "const cudnnTensorFormat_t a{CUDNN_TENSOR_NCHW}, b = (a);\nOK(" + SET.format("b", "net::kType")
    source = "\ufeff" + function(body[:-1] + ");", '#include "types.h"\n#define OK(x) (void)(x)')
    output, findings = typed({"a.cpp": source, "types.h": header})
    assert f"OK({PLAIN[:-1]})" in output["a.cpp"]
    assert findings == []
    assert "hipifyDnnSetTensor4dDescriptor" in translate_source(source).output


def test_a_value_that_another_build_could_change_is_not_written_in(typed):
    before = """
        #ifdef HALF
        const auto chosen = CUDNN_DATA_HALF;
        #else
        const auto chosen = CUDNN_DATA_FLOAT;
        #include "float.hpp"
        #endif
        const auto by_flag = TYPE;
        const auto chained = chosen;
        auto changeable = CUDNN_DATA_FLOAT;
        struct Single { static const auto type = CUDNN_DATA_FLOAT; };
        using Real = Single;
        void g(cudnnTensorDescriptor_t d, const cudnnDataType_t given = CUDNN_DATA_FLOAT) {
            cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW, given, 1, 2, 3, 4);
        }
    """
    names = ["chosen", "included", "by_flag", "chained", "changeable", "Real::type"]
    body = "\n".join(SET.format("CUDNN_TENSOR_NCHW", name) for name in names)
    files = {"a.cpp": function(body, before), "float.hpp": "const auto included = CUDNN_DATA_FLOAT;\n"}
    output, findings = typed(files, "c++ -DTYPE=CUDNN_DATA_FLOAT a.cpp")
    assert output["a.cpp"].count("hipifyDnnSetTensor4dDescriptor") == len(names) + 1
    assert findings == []


def test_a_header_whose_constant_differs_between_files_keeps_the_bridge(typed):
    files = {
        f"{name}.cpp": f'#include <cudnn.h>\nconst auto t = CUDNN_DATA_{name}; \n#include "set.h"\n'
        for name in ("FLOAT", "HALF")
    }
    files["set.h"] = function(SET.format("CUDNN_TENSOR_NCHW", "t"))
    output, _ = typed(files, "c++ FLOAT.cpp", "c++ HALF.cpp")
    assert "hipifyDnnSetTensor4dDescriptor" in output["set.h"]


def test_a_refused_constant_is_an_error_at_the_call(typed):
    source = function(SET.format("CUDNN_TENSOR_NCHW", "t"), "const cudnnDataType_t t = TYPE;")
    _, findings = typed({"a.c": source}, "cc -DTYPE=CUDNN_DATA_INT8x4 a.c")
    assert findings == [("a.c", 4, "error", "DNN002", "t")]


def test_an_unsupported_name_pasted_by_another_file_is_an_error(typed):
    files = {
        "call.h": "#include <cudnn.h>\n#define CALL(name) cudnn##name\n",
        "a.cpp": '#include "call.h"\nvoid f() {\nCALL(Destroy)(0);\nCALL(BackendFinalize)(0);\n}\n',
    }
    _, findings = typed(files)
    assert [finding for finding in findings if finding[2] == "error"] == [
        ("a.cpp", 4, "error", "DNN004", "cudnnBackendFinalize")
    ]


def test_statuses_as_numbers(typed):
    faults = [
        "if (s == 3) return;",
        "if (2000 <= (int)cudnnDestroy(0)) return;",
        "const char* text = names[s];",
        "s = static_cast<cudnnStatus_t>(9);",
        "switch (s) { case 0: case 4: return; }",
        "Status own = s; if (own != 1) return;",
    ]
    harmless = "if (s != 0 || s == CUDNN_STATUS_BAD_PARAM || sizeof s == 4) s = (cudnnStatus_t)0; int n = s;"
    before = "extern const char* names[]; typedef cudnnStatus_t Status;"
    _, findings = typed({"a.cpp": function("\n".join([*faults, harmless]), before)})
    assert findings == [("a.cpp", 4 + n, "error", "DNN008", "cudnnStatus_t") for n in range(len(faults))]


@pytest.mark.parametrize("plain", [False, True])
def test_cudnns_enums_are_renumbered_only_without_the_bridge(typed, plain):
    source = function(
        "int sizes[9]; sizes[typeOf(d)] = 4;", "cudnnDataType_t typeOf(cudnnTensorDescriptor_t);"
    )
    _, findings = typed({"a.cpp": source}, plain=plain)
    assert [finding[3] for finding in findings] == ["DNN008"] * plain


def test_own_functions_keep_their_calls(typed):
    header = (
        "#include <cudnn.h>\nnamespace own {\nint cudnnBackendFinalize(const char*);\n"
        "int cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t, int, int, int, int, int, int);\n}\n"
    )
    body = 'using own::cudnnSetTensor4dDescriptor; using namespace own;\ncudnnBackendFinalize("log");\n'
    source = function(body + SET.format("CUDNN_TENSOR_NCHW", "CUDNN_DATA_FLOAT"), '#include "own.h"')
    output, findings = typed({"a.cpp": source, "own.h": header})
    assert findings == []
    assert "miopenSet4dTensorDescriptor" not in output["a.cpp"] + output["own.h"]


def test_an_own_prototype_is_reported(typed):
    _, findings = typed({"a.c": "unsigned long cudnnGetVersion(void);\n"}, "cc a.c")
    assert findings == [("a.c", 1, "warning", "TYPE002", "cudnnGetVersion")]


KERNEL = "__global__ void k(float* x) { x[threadIdx.x] = __expf(1); __syncthreads(); }"
LAUNCH = (
    "const auto t = CUDNN_DATA_FLOAT; float* x; if (cudaMalloc(&x, 4) == cudaSuccess) k<<<1, dim3(2)>>>(x);"
    + SET.format("CUDNN_TENSOR_NCHW", "t")
)


def test_cuda_sources_parse_without_cuda(typed):
    output, findings = typed({"a.cu": function(LAUNCH, KERNEL)}, "/nowhere/nvcc -arch=sm_80 a.cu")
    assert (findings, PLAIN in output["a.cu"]) == ([], True)


def test_cuda_sources_parse_with_the_real_headers(typed):
    command = f"{toolchain.nvcc()} -I{toolchain.cudnn_include()} -I{toolchain.cuda_include()} a.cu"
    output, findings = typed({"a.cu": function(LAUNCH, f"#include <vector>\n{KERNEL}")}, command)
    assert (findings, PLAIN in output["a.cu"]) == ([], True)


@pytest.mark.parametrize(
    "fault", ['#include "missing.h"', "int = ;", "int a = " + "!" * 100_000 + "1;"], ids=len
)
def test_a_file_that_does_not_parse_is_translated_from_tokens(typed, fault):
    output, findings = typed({"a.cpp": function("cudnnDestroy(0);", fault)})
    assert findings == [("a.cpp", 1, "note", "TYPE001", "")]
    assert "hipifyDnnDestroy(0)" in output["a.cpp"]


def test_a_parse_that_hangs_is_stopped(typed, monkeypatch):
    monkeypatch.setattr(inspection, "PARSE_SECONDS", 1)
    doubling = "#define A0 ;\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(40))
    assert typed({"a.cpp": function("A40", doubling)})[1] == [("a.cpp", 1, "note", "TYPE001", "")]


def test_a_source_that_differs_from_its_file_gets_no_types(typed):
    source = function("auto copy = s; if (copy == 3) return;")
    typed({"a.cpp": source})
    for text, code in ((source, "DNN008"), (f"\n{source}", "TYPE001")):
        [finding] = translate_source(text, "src/a.cpp", compile_commands=".").findings
        assert finding.code == code


def test_the_cmake_database_of_the_cases(tmp_path):
    shutil.copytree(CASES, tmp_path / "in")
    database = tmp_path / "in/12_support/compile_commands.json"
    database.write_text(database.read_text().replace("@DIR@", str(tmp_path / "in")))
    result = translate_paths(tmp_path / "in/12_compile_db.cu", tmp_path / "out", compile_commands=database)
    [case] = (case for case in json.loads((CASES / "index.json").read_text()) if case["file"][:2] == "12")
    output = (tmp_path / "out" / case["file"]).read_text()
    assert (len(result.files), result.findings) == (1, ())
    assert all(part in output for part in case["must_contain"])
    assert not any(part in output for part in case["must_not_contain"])
