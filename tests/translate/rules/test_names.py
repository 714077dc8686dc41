import pytest

from hipify_dnn import translate_source
from tests.translate.rules.helpers import findings, output


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("CHECK(cudnnCreate(&h));", "CHECK(miopenCreate(&h));"),
        ("cudnnDestroy(h);", "hipifyDnnDestroy(h);"),
        ("cudnnFilterDescriptor_t w;", "hipifyDnnFilterDescriptor_t w;"),
        ("auto t = (cudnnDataType_t)0;", "auto t = (hipifyDnnDataType_t)0;"),
        ("cudnnDataType_t::CUDNN_DATA_HALF", "hipifyDnnDataType_t::HIPIFY_DNN_DATA_HALF"),
        ("struct cudnnContext;", "struct miopenHandle;"),
        ("struct cudnnFilterStruct* w;", "struct hipifyDnnFilterStruct* w;"),
        ("decltype(&cudnnSetTensor4dDescriptor) f;", "decltype(&hipifyDnnSetTensor4dDescriptor) f;"),
        ("#define OPEN cudnnCreate", "#define OPEN miopenCreate"),
        ("#if 0\ncudnnCreate(&h);\n#endif", "#if 0\nmiopenCreate(&h);\n#endif"),
        ("#ifdef CUDNN_VERSION\n#endif", "#ifdef HIPIFY_DNN_VERSION\n#endif"),
        ("cu\\\ndnnCre\\\r\nate(&h);", "miopenCreate\\\n\\\r\n(&h);"),
        ("#define A \\\ncudnnCreate(&h)", "#define A \\\nmiopenCreate(&h)"),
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
        "options.cudaMalloc = true;",
        "",
    ],
)
def test_look_alike_is_left_alone(source):
    result = translate_source(source, "a.cpp")
    assert (result.output, result.findings) == (source, ())


def test_only_cudnn_leaves_cuda_alone():
    source = "#include <cuda_runtime.h>\ncudnnHandle_t h; cudaStream_t s;"
    assert output(source, "a.cu", only="cudnn") == source.replace("cudnnHandle_t", "miopenHandle_t")


def test_unsupported_name_stays_and_says_what_to_do():
    source = "int a;\n  é = cudnnBackendExecute(h, p, v);"
    result = translate_source(source, "a.cpp")
    (finding,) = result.findings
    assert result.output == source
    assert (finding.path, finding.line, finding.column, finding.end_column) == ("a.cpp", 2, 7, 26)
    assert (finding.code, finding.severity, finding.symbol) == ("DNN001", "error", "cudnnBackendExecute")
    assert "hipDNN" in finding.help


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("return CUDNN_STATUS_BAD_PARAM;", "return miopenStatusBadParm;"),
        ("case CUDNN_STATUS_LICENSE_ERROR:", "case HIPIFY_DNN_STATUS_LICENSE_ERROR:"),
        ("s == CUDNN_STATUS_LICENSE_ERROR", "s == HIPIFY_DNN_STATUS_LICENSE_ERROR"),
        ("return CUDNN_STATUS_LICENSE_ERROR;", "return (miopenStatus_t)HIPIFY_DNN_STATUS_LICENSE_ERROR;"),
        ("case cudnnStatus_t::CUDNN_STATUS_LICENSE_ERROR:", "case HIPIFY_DNN_STATUS_LICENSE_ERROR:"),
        (
            "#define ROW(s) case s: return #s;\nROW(CUDNN_STATUS_LICENSE_ERROR)",
            "#define ROW(s) case s: return #s;\nROW(HIPIFY_DNN_STATUS_LICENSE_ERROR)",
        ),
    ],
)
def test_status_is_cast_only_where_one_is_due(before, after):
    assert output(before) == after


@pytest.mark.parametrize(
    ("source", "severities"),
    [
        ("cudnnSetTensor4dDescriptor(d, f(1), CUDNN_DATA_INT8x4, 1, 4, 1, 1);", ["error"]),
        ("return CUDNN_DATA_INT8x4;", ["warning"]),
        ("switch (t) { case CUDNN_DATA_INT8x4: break; }", []),
        ("if (t == CUDNN_DATA_INT8x4) {}", []),
    ],
)
def test_refused_value_is_an_error_only_where_it_reaches_cudnn(source, severities):
    assert findings(source) == [(1, severity, "DNN002", "CUDNN_DATA_INT8x4") for severity in severities]


STAND_IN = """#if CUDNN_MAJOR >= 8
typedef enum { CUDNN_CONVOLUTION_FWD_NO_WORKSPACE } cudnnConvolutionFwdPreference_t;
int cudnnGetConvolutionForwardAlgorithm(cudnnConvolutionFwdPreference_t p) { return 0; }
#endif
int a = cudnnGetConvolutionForwardAlgorithm(CUDNN_CONVOLUTION_FWD_NO_WORKSPACE);
"""


def test_stand_in_for_a_removed_call_stays_the_users():
    assert output(STAND_IN) == STAND_IN.replace("CUDNN_MAJOR", "HIPIFY_DNN_MAJOR")


def test_stand_in_in_a_dead_branch_gives_way_to_the_bridge():
    assert "cudnn" not in output(STAND_IN, cudnn_version="7.6")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("cudnnSubquadraticForward(h);", [(1, "error", "DNN003", "cudnnSubquadraticForward")]),
        ("#define GO cudnnNewCall(h)", [(1, "error", "DNN003", "cudnnNewCall")]),
        ("#ifdef A\n#endif\ncudnnNewCall(h);", [(3, "error", "DNN003", "cudnnNewCall")]),
        ("#ifdef A\ncudnnNewCall(h);\n#endif", [(2, "error", "DNN003", "cudnnNewCall")]),
        ("ok = n > 1 && cudnnNewCall(h);", [(1, "error", "DNN003", "cudnnNewCall")]),
        ("f(CUDNN_DATA_FP3);", [(1, "warning", "DNN003", "CUDNN_DATA_FP3")]),
        ("cudnnNewThing_t t;", [(1, "warning", "DNN003", "cudnnNewThing_t")]),
        ("void f() { cudnnMine(h); }\nstatic int* cudnnMine(int h);", []),
        ("#define cudnnMine(x) x\ncudnnMine(1);", []),
        ("struct A { A() : cudnnHandle(0) {} int cudnnHandle; };", []),
        ("layer.cudnnForward(x); ns::cudnnForward(x);", []),
        ("cudnnErrCheck(cudnnCreate(&h));", []),
        ("typedef int cudnnMine_t; cudnnMine_t t;", []),
    ],
)
def test_unknown_names(source, expected):
    assert findings(source) == expected


@pytest.mark.parametrize(
    ("source", "count"),
    [
        ('dlopen("libcudnn.so.8", RTLD_NOW);', 1),
        ('const char* name = "cudnn64_8.dll";', 1),
        ('dlsym(library, "cudnnCreate");', 1),
        ("#define LOAD(f) dlsym(library, #f)\nLOAD(cudnnCreate);", 1),
        ('puts("please install libcudnn.so");', 0),
        ('dlsym(library, "cos"); cudnnCreate(&h);', 0),
        ('// dlopen("libcudnn.so")', 0),
    ],
)
def test_loading_at_run_time(source, count):
    assert [found[1:3] for found in findings(source)] == [("error", "DNN005")] * count


@pytest.mark.parametrize(
    ("filename", "source"),
    [
        ("a.rs", '// cudnnDestroy\nlet s = "cudnnDestroy"; unsafe { cudnnCreate(&mut h) };'),
        ("a.pyx", '"""cudnnDestroy"""\nint cudnnCreate(Handle* h)  # cudnnDestroy'),
        ("a.py", "name = 'cudnnDestroy'\nlib.cudnnCreate(byref(h))"),
    ],
)
def test_binding_gets_a_warning_with_its_mapping(filename, source):
    result = translate_source(source, filename)
    assert result.output == source
    assert findings(source, filename) == [(2, "warning", "DNN006", "cudnnCreate")]
    assert "miopenCreate" in result.findings[0].help


def test_overload_of_a_removed_call_has_one_name_in_header_and_source():
    head = "cudnnStatus_t cudnnGetConvolutionForwardAlgorithm(MyHandle handle)"
    assert head.replace("cudnnStatus_t", "") not in output(head + " { return {}; }")
    assert output(head + " { return {}; }").startswith(output(head + ";").removesuffix(";"))
