import pytest

from hipify_dnn import translate_source
from tests.translate.rules.helpers import findings, output


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        ("#define TYPE(T) CUDNN_DATA_##T\n", "CUDNN_", "HIPIFY_DNN_"),
        ("#define IS(s) CUDNN_STATUS_ ## s\nIS(SUCCESS)", "CUDNN_", "HIPIFY_DNN_"),
        ("#define NEW(k) cudnnCreate##k##Descriptor\nNEW(Tensor); NEW(Filter);", "cudnn", "hipifyDnn"),
        ("#define NEW(k) cudnnCreate##k##Descriptor\n#define ALL(k) NEW(k)", "cudnn", "hipifyDnn"),
        ("#define CAT(a, b) a##b\nCAT(cudnnCreate, FilterDescriptor)(&w);", "cudnn", "hipifyDnn"),
        ("#define GPU(name) cuda##name\nGPU(Malloc)(&p, 1);", "cuda", "hip"),
    ],
)
def test_first_piece_is_translated(source, old, new):
    assert output(source) == source.replace(old, new)


@pytest.mark.parametrize(
    "source",
    [
        "#define OWN(x) cudnn_##x\n",
        "#define LAYER(x) cudnn##x##Layer\n",
        "#define OWN(x) CUDNN_##x\nint OWN(ENABLED);",
        "#define SLOT(x) x##cudnnCreate\n",
    ],
)
def test_users_own_pasted_names_stay(source):
    assert output(source) == source
    assert findings(source) == []


def test_unsupported_pasted_name_is_reported_where_it_is_made():
    source = "#define DNN(f) cudnn##f\nDNN(Create)(&h);\nDNN(FusedOpsExecute)(h, p, v);"
    assert findings(source) == [(3, "error", "DNN004", "DNN")]


def test_macro_that_makes_api_names_and_own_names_is_reported():
    assert findings("#define DNN(f) cudnn##f\nDNN(Create)(&h);\nDNN(Mine)(h);") == [
        (3, "error", "DNN004", "DNN")
    ]


def test_macro_used_out_of_sight_is_judged_by_what_it_can_make():
    assert findings("#define DNN(f) cudnn##f") == [(1, "warning", "DNN004", "cudnn")]
    assert findings("#define DNN(f) cudnnFused##f") == [(1, "error", "DNN004", "cudnnFused")]


def test_a_constant_whose_twin_is_spelt_otherwise_is_defined_above_the_macro():
    macro = "#define C(N) case CUBLAS_STATUS_##N: return #N;\r\n"
    source = f"cublasStatus_t s;\r\n{macro}switch (s) {{ C(SUCCESS) C(LICENSE_ERROR) }}\r\n#undef C\r\n"
    assert findings(source) == []
    assert "#define HIPBLAS_STATUS_LICENSE_ERROR (HIPBLAS_STATUS_UNKNOWN)\r\n#define C(N)" in output(source)


def test_name_that_a_macro_pastes_twice_is_reported_once():
    source = "#define DNN(f) cudnn##f(); cudnn##f()\nDNN(Create);\nDNN(Mine);"
    assert findings(source) == [(3, "error", "DNN004", "DNN")]


def test_a_use_is_expanded_only_with_the_definition_in_force():
    source = "#define P(O, L) cublas##L##O\nP(scal, S);\n#undef P\n"
    source += "#define P(O, C, L, T) cublas##L##O##T\nP(dot, 0, C, u);"
    assert output(source) == source.replace("cublas", "hipblas")


def test_a_pasted_unsupported_function_becomes_the_one_that_refuses():
    source = "#define DNN(f) cudnn##f\nDNN(FusedOpsExecute)(h, p, v);"
    assert translate_source(source).output == source.replace("cudnn", "hipifyDnn")
    assert findings(source) == [(2, "error", "DNN004", "DNN")]
