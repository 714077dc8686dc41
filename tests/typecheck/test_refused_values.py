import pytest

from tests.support.type_checking import SET_TENSOR, function

SET_TYPE = SET_TENSOR.format("CUDNN_TENSOR_NCHW", "t")


@pytest.mark.parametrize("command", ["cc a.c", "c++ a.cpp", "/nowhere/nvcc a.cu"])
def test_a_refused_constant_is_an_error_at_the_call(checked, command):
    compiler, name = command.split()
    source = "\ufeff" + function(SET_TYPE, "const cudnnDataType_t t = TYPE;")
    findings = checked({name: source}, f"{compiler} -DTYPE=CUDNN_DATA_INT8x4 {name}")
    assert findings == [(name, 4, "error", "DNN002", "t")]


def test_through_other_constants_macros_and_templates(checked):
    source = f"""#include <cudnn.h>
        namespace net {{ constexpr auto first = TYPE; }}
        const cudnnDataType_t second{{net::first}}, t = (second);
        #define OK(call) (void)(call)
        template <class Descriptor> void f(Descriptor d) {{ OK({SET_TYPE[:-1]}); }}
    """
    assert checked({"a.cpp": source}, "c++ -DTYPE=CUDNN_DATA_INT8x4 a.cpp") == [
        ("a.cpp", 5, "error", "DNN002", "t")
    ]


def test_a_header_is_reported_if_any_build_passes_a_refused_value(checked):
    files = {
        "a.cpp": '#include <cudnn.h>\nconst auto t = TYPE;\n#include "set.h"\n',
        "set.h": function(SET_TYPE),
    }
    commands = [f"c++ -DTYPE=CUDNN_DATA_{name} a.cpp" for name in ("FLOAT", "INT8x4")]
    assert checked(files, *commands) == [("set.h", 4, "error", "DNN002", "t")]


def test_variables_and_other_functions_are_left_alone(checked):
    before = "const auto held = TYPE; auto t = TYPE; void log(cudnnDataType_t);"
    source = function(f"t = CUDNN_DATA_FLOAT; {SET_TYPE} log(held);", before)
    assert checked({"a.cpp": source}, "c++ -DTYPE=CUDNN_DATA_INT8x4 a.cpp") == []


def test_a_call_that_an_own_table_refuses(checked, tmp_path):
    (tmp_path / "own.yaml").write_text("""
        version: 1
        functions:
          cudnnSetTensor4dDescriptor:
            miopen: ownSet(d, format, type, n, c, h, w)
            params: [d, format, type, n, c, h, w]
            refuses: [{when: {type: [CUDNN_DATA_HALF]}, reason: No half., instead: Use float.}]
    """)
    body = f"{SET_TYPE}\n{SET_TENSOR.format('CUDNN_TENSOR_NCHW', 'single')}"
    source = function(body, "const auto t = CUDNN_DATA_HALF, single = CUDNN_DATA_FLOAT;")
    findings = checked({"a.cpp": source}, mappings=["own.yaml"])
    assert findings == [("a.cpp", 4, "error", "DNN002", "cudnnSetTensor4dDescriptor")]
