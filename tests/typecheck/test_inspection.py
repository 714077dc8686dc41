import json
import shutil
from pathlib import Path

import pytest

from hipify_dnn import translate_paths, translate_source
from hipify_dnn._typecheck import inspection
from tests.support import toolchain
from tests.support.type_checking import SET_TENSOR, function

CASES = Path(__file__).parents[1] / "translate/cases/inputs"
NOT_PARSED = [("a.cpp", 1, "note", "TYPE001", "")]
NEEDS_TYPES = "auto address = &s; if (*address == 3) return;"


def test_a_constant_does_not_change_the_output(checked):
    source = function(SET_TENSOR.format("CUDNN_TENSOR_NCHW", "t"), "const auto t = CUDNN_DATA_FLOAT;")
    assert checked({"a.cpp": source}) == []


def test_nvccs_own_headers_and_cudnns_are_used(checked):
    kernel = "#include <vector>\n__global__ void k(float* x) { x[threadIdx.x] = __expf(1); }"
    guard = "#ifdef HIPIFY_DNN_STAND_INS\n#error\n#endif\n"
    source = function(f"k<<<1, dim3(2)>>>(nullptr); {NEEDS_TYPES}", kernel) + guard
    command = f"{toolchain.nvcc()} -I{toolchain.cudnn_include()} -I{toolchain.cuda_include()} a.cu"
    assert checked({"a.cu": source}, command) == [("a.cu", 5, "error", "DNN008", "cudnnStatus_t")]


def test_findings_can_be_suppressed(checked):
    assert checked({"a.cpp": function(f"{NEEDS_TYPES}  // hipify-dnn: ignore[DNN008]")}) == []


@pytest.mark.parametrize(
    "fault", ['#include "missing.h"', "int = ;", "int a = " + "!" * 100_000 + "1;"], ids=len
)
def test_a_file_that_does_not_parse_gets_a_note(checked, fault):
    assert checked({"a.cpp": function("cudnnDestroy(0);", fault)}) == NOT_PARSED


def test_a_command_that_cannot_be_read_gives_a_note(checked):
    assert checked({"a.cpp": function("")}, "c++ @missing a.cpp") == NOT_PARSED


def test_a_file_without_cuda_gets_no_note(checked):
    assert checked({"a.cpp": "int = ;\n"}) == []


def test_a_parse_that_hangs_is_stopped(checked, monkeypatch):
    monkeypatch.setattr(inspection, "PARSE_SECONDS", 1)
    doubling = "#define A0 ;\n" + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(40))
    assert checked({"a.cpp": function("A40", doubling)}) == NOT_PARSED


def test_a_source_that_differs_from_its_file_gets_no_types(checked):
    source = function(NEEDS_TYPES)
    checked({"a.cpp": source})
    for text, code in ((source, "DNN008"), (f"\n{source}", "TYPE001")):
        [finding] = translate_source(text, "src/a.cpp", compile_commands=".").findings
        assert (finding.path, finding.code) == ("src/a.cpp", code)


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
