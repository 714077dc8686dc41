import re

import pytest

from hipify_dnn import check_paths, translate_source
from tests.support import toolchain
from tests.support.commands import execute
from tests.translate.rules.helpers import findings, output

INCLUDE = "#include <nppdefs.h>\n"


def test_each_limit_keeps_its_value_and_its_type(tmp_path):
    header = (toolchain.cuda_library_include("npp") / "nppdefs.h").read_text("latin-1")
    limits = re.findall(r"#define (NPP_M(?:IN|AX)\w*_\d+[USF]) +(\([^/\n]*\))", header)
    assert len(limits) == 20
    checks = "".join(
        f"static_assert({name} == {value} && std::is_same_v<decltype({name}), decltype({value})>);\n"
        for name, value in limits
    )
    (tmp_path / "a.cpp").write_text(output(f"#include <type_traits>\n{checks}"))
    execute("g++", "-std=c++17", "-fsyntax-only", tmp_path / "a.cpp")


def test_a_file_that_takes_only_limits_needs_no_npp():
    assert "npp" not in output(INCLUDE + "float most = NPP_MAXABS_32F;").lower()


def test_the_first_other_name_is_reported_in_the_files_that_include_the_header(tmp_path):
    (tmp_path / "a.h").write_text(INCLUDE)
    (tmp_path / "a.cpp").write_text('#include "a.h"\nstruct NppOwn {};\nNppOwn o; NppiSize s;\nNpp8u b;')
    assert [(it.line, it.symbol) for it in check_paths(tmp_path).findings] == [(3, "NppiSize")]
    assert findings("NppiSize s;") == []


@pytest.mark.parametrize(
    ("extension", "header", "name"),
    [("Lt", "hipify_dnn_lt.h", "cublasLtEmulationDesc_t"), ("Xt", "hipblas/hipblas.h", "cublasXtHandle_t")],
)
def test_an_extension_of_cublas_is_reported_only_where_it_is_used(extension, header, name):
    include = f"#include <cublas{extension}.h>\n"
    assert f"#include <{header}>" in output(f"{include}int cublas{extension}Count;")
    used = f"{include}#ifdef A\n{name} a;\n#endif\n{name} b;\n{name} c;"
    assert findings(used) == [(line, "error", "CUDA001", name) for line in (3, 5)]


def test_a_file_that_only_stores_a_handle_of_cutensor_needs_no_cutensor():
    result = translate_source("#include <cutensor.h>\ncutensorHandle_t handle;", "a.h")
    assert result.output == "#include <hip/hip_runtime.h>\nvoid* handle;"
    assert [(it.line, it.severity) for it in result.findings] == [(1, "error")]
