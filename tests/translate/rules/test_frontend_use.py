from pathlib import Path

import pytest

from hipify_dnn import check_paths
from tests.translate.rules.helpers import findings

ALIAS = "namespace fe = cudnn_frontend;\n"
INCLUDE = "#include <cudnn_frontend.h>\n"
MAIN_HEADER = "/* NVIDIA */\nnamespace cudnn_frontend {}\n"
FP8 = "auto type = fe::DataType_t::FP8_E4M3;\n"
CHECKOUT = {
    "fe/CMakeLists.txt": "project(cudnn_frontend VERSION 1.5.2)\n",
    "fe/include/cudnn_frontend.h": MAIN_HEADER,
    "fe/samples/fp8.cpp": INCLUDE + FP8,
    "fe/samples/helpers.h": INCLUDE + FP8,
}


@pytest.fixture
def checked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(files, path="."):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        return sorted((it.path, it.line, it.code) for it in check_paths([path]).findings)

    return check


@pytest.mark.parametrize(
    ("code", "symbol"),
    [
        ("graph.set_io_data_type(fe::DataType_t::FP8_E5M2);", "FP8_E5M2"),
        ("return ::cudnn_frontend::DataType_t::FP4_E2M1;", "FP4_E2M1"),
        ("t.set_reordering_type(TensorReordering_t::F8_128x4);", "F8_128x4"),
        ("graph.set_override_shape_enabled(true);", "set_override_shape_enabled"),
        ("builder.setVectorCountAndDimension(4, 1);", "setVectorCountAndDimension"),
        ("builder.setVectorCountandDimension(32, 1);", "setVectorCountandDimension"),
        ("graph.select_numeric_notes({fe::NumericalNote_t::TENSOR_CORE});", "select_numeric_notes"),
        ("t.set_vector_count_and_dimension(count, 1);", "set_vector_count_and_dimension"),
        ("q->set_ragged_offset(offsets);", "set_ragged_offset"),
        ("options.set_paged_attention_k_table(table);", "set_paged_attention_k_table"),
        ("auto [o, stats, a, b] = graph->sdpa_fp8(q, k, v);", "sdpa_fp8"),
    ],
)
def test_a_refused_feature_is_an_error_where_it_is_asked_for(code, symbol):
    assert findings(ALIAS + code) == [(2, "error", "DNN002", symbol)]
    assert findings(code.replace("cudnn_frontend", "other")) == []


@pytest.mark.parametrize(
    "code",
    [
        "switch (t) { case fe::DataType_t::FP8_E4M3: return 1; }",
        "switch (t) { case ::cudnn_frontend::DataType_t::FP8_E4M3: return 1; }",
        "bool a = t == fe::DataType_t::FP8_E4M3 || fe::DataType_t::INT4 != t;",
        "auto t = fe::DataType_t::BFLOAT16; auto u = Own::FP8_E4M3;",
        "void sdpa_fp8(); bool rope = options.rope;",
        "options.set_sink_token(sink); graph.deselect_numeric_notes(notes);",
        "builder.setVectorCountAndDimension(1, -1); graph.set_override_shape_enabled(false);",
    ],
)
def test_what_asks_for_nothing_is_not_reported(code):
    assert findings(ALIAS + code) == []


def test_a_switch_over_all_types_gets_a_warning():
    code = "switch (own) { case kByte: return fe::DataType_t::UINT8; }"
    assert findings(ALIAS + code) == [(2, "warning", "DNN002", "UINT8")]


@pytest.mark.parametrize("scope", ["", "fe::cudnnDataType_t::", "::fe::cudnnDataType_t::"])
def test_a_refused_constant_of_cudnn_is_an_error_in_a_builder(scope):
    code = f"builder.setDataType({scope}CUDNN_DATA_FP8_E4M3);"
    assert findings(ALIAS + code) == [(2, "error", "DNN002", "CUDNN_DATA_FP8_E4M3")]


def test_a_frontend_outside_the_input_gets_the_command_that_ports_it(checked):
    assert checked({"a.cpp": INCLUDE}) == [("a.cpp", 1, "DNN010")]
    assert "hipify-dnn translate FRONTEND/include -o DIR" in check_paths(["."]).findings[0].help


def test_plain_has_no_graph_api():
    assert findings(INCLUDE, plain=True) == [(1, "error", "DNN001", "cudnn_frontend.h")]


def test_a_request_is_found_where_a_header_includes_the_frontend(checked):
    files = {"x/cudnn_frontend.h": MAIN_HEADER, "a.h": INCLUDE + ALIAS, "a.cpp": '#include "a.h"\n' + FP8}
    assert checked(files) == [("a.cpp", 2, "DNN002")]


def test_a_class_that_extends_the_graph_asks_without_an_object(checked):
    calls = "void Own::f() {\n  CHECK(populate_cuda_graph(h, p, w, g));\n  concatenate(a, b);\n}\n"
    files = {"a.h": ALIAS + "class Own : public fe::graph::Graph {};\n", "a.cpp": '#include "a.h"\n' + calls}
    assert checked({**files, "b.cpp": ALIAS + calls}) == [("a.cpp", 3, "DNN002")]


def test_a_frontend_that_cmake_downloads_is_not_outside(checked):
    download = "FetchContent_Declare(fe URL https://example.org/cudnn-frontend.zip)\n"
    assert checked({"a.cpp": INCLUDE, "CMakeLists.txt": download}) == [("CMakeLists.txt", 1, "BLD009")]


def test_the_samples_of_a_submodule_count_only_if_the_project_includes_them(checked):
    assert checked({**CHECKOUT, "a.cpp": INCLUDE}) == []
    assert checked({"a.cpp": '#include "fe/samples/helpers.h"\n'}) == [("fe/samples/helpers.h", 2, "DNN002")]


def test_the_samples_count_if_the_checkout_is_what_is_ported(checked):
    assert [path for path, _, _ in checked(CHECKOUT, "fe")] == ["fe/samples/fp8.cpp", "fe/samples/helpers.h"]
