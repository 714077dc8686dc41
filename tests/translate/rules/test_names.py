import pytest

from hipify_dnn import translate_source
from tests.translate.rules.helpers import output


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("CHECK(cudnnCreate(&h));", "CHECK(hipifyDnnCreate(&h));"),
        ("cudnnDestroy(h);", "hipifyDnnDestroy(h);"),
        ("cudnnFilterDescriptor_t w;", "hipifyDnnFilterDescriptor_t w;"),
        ("auto t = (cudnnDataType_t)0;", "auto t = (hipifyDnnDataType_t)0;"),
        ("cudnnDataType_t::CUDNN_DATA_HALF", "hipifyDnnDataType_t::HIPIFY_DNN_DATA_HALF"),
        ("struct cudnnContext;", "struct miopenHandle;"),
        ("struct cudnnFilterStruct* w;", "struct hipifyDnnFilterStruct* w;"),
        ("decltype(&cudnnSetTensor4dDescriptor) f;", "decltype(&hipifyDnnSetTensor4dDescriptor) f;"),
        ("#define OPEN cudnnCreate", "#define OPEN hipifyDnnCreate"),
        ("#if 0\ncudnnCreate(&h);\n#endif", "#if 0\nhipifyDnnCreate(&h);\n#endif"),
        ("#ifdef CUDNN_VERSION\n#endif", "#ifdef HIPIFY_DNN_VERSION\n#endif"),
        ("cu\\\ndnnCre\\\r\nate(&h);", "hipifyDnnCreate\\\n\\\r\n(&h);"),
        ("#define A \\\ncudnnCreate(&h)", "#define A \\\nhipifyDnnCreate(&h)"),
        ("cudnnHandle_t\\\n h;", "miopenHandle_t\\\n h;"),
        ("#if 0\ndon't\n#endif\ncudnnHandle_t h;", "#if 0\ndon't\n#endif\nmiopenHandle_t h;"),
        ("cudaMalloc(&p, n);", "hipMalloc(&p, n);"),
    ],
)
def test_name_is_translated(before, after):
    assert output(before) == after


@pytest.mark.parametrize(
    "source",
    [
        "int cudnn_handle, cudnnHandle, my_cudnnCreate, cudnnCreate2, écudnnCreate; CUDNN_CHECK(x);",
        "// cudnnCreate(&h) \\\n cudnnDestroy(h)",
        "/* cudnnCreate",
        'puts("cudnnCreate \\" cudnnDestroy");',
        'R"x(")" cudnnCreate)x"',
        '// )end0"\nR"end0( cudnnCreate )end0"',
        "#error cudnnCreate is missing",
        '#include "cudnnCreate.h"',
        "#include <my/cudnnCreate.h>",
        "options.cudaMallocs = true;",
        "",
    ],
)
def test_look_alike_is_left_alone(source):
    result = translate_source(source, "a.cpp")
    assert (result.output, result.findings) == (source, ())


@pytest.mark.parametrize(("name", "renamed"), [("cusparseCreate", "hipsparseCreate"), ("curand", "hiprand")])
def test_a_member_named_after_the_api_has_one_name_in_all_places(name, renamed):
    source = "struct Table { Entry NAME; };\nvoid f(Table a, Table* b) { a.NAME = b->NAME; }"
    assert output(source.replace("NAME", name)).endswith(source.replace("NAME", renamed))


def test_only_cudnn_leaves_cuda_alone():
    source = "#include <cuda_runtime.h>\ncudnnHandle_t h; cudaStream_t s;"
    assert output(source, "a.cu", only="cudnn") == source.replace("cudnnHandle_t", "miopenHandle_t")


def test_unsupported_name_becomes_one_that_refuses_and_says_what_to_do():
    source = "int a;\n  é = cudnnFusedOpsExecute(h, p, v);"
    result = translate_source(source, "a.cpp")
    (finding,) = result.findings
    assert result.output == source.replace("cudnn", "hipifyDnn")
    assert (finding.path, finding.line, finding.column, finding.end_column) == ("a.cpp", 2, 7, 27)
    assert (finding.code, finding.severity, finding.symbol) == ("DNN001", "error", "cudnnFusedOpsExecute")
    assert "one after the other" in finding.help
