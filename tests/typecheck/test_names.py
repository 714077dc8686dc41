from tests.support.type_checking import SET_TENSOR, function

OWN_HEADER = (
    "#include <cudnn.h>\nnamespace own {\nint cudnnDestroyFusedOpsPlan(const char*), cudnnWarmUp();\n}\n"
)


def test_an_unsupported_name_pasted_by_another_file_is_an_error(checked):
    files = {
        "call.h": "#include <cudnn.h>\n#define CALL(name) cudnn##name\n",
        "a.cpp": '#include "call.h"\nvoid f() {\nCALL(Destroy)(0);\nCALL(DestroyFusedOpsPlan)(0);\n}\n',
    }
    errors = [finding for finding in checked(files) if finding[2] == "error"]
    assert errors == [("a.cpp", 4, "error", "DNN004", "cudnnDestroyFusedOpsPlan")]


def test_the_projects_own_names_get_no_finding(checked):
    body = 'using own::cudnnWarmUp; using namespace own;\ncudnnDestroyFusedOpsPlan("log"); cudnnWarmUp();'
    assert checked({"a.cpp": function(body, '#include "own.h"'), "own.h": OWN_HEADER}) == []


def test_an_own_name_does_not_hide_cudnns_in_the_same_file(checked):
    source = function(
        'own::cudnnDestroyFusedOpsPlan("log");\n::cudnnDestroyFusedOpsPlan(0);', '#include "own.h"'
    )
    findings = checked({"a.cpp": source, "own.h": OWN_HEADER})
    assert ("a.cpp", 5, "error", "DNN001", "cudnnDestroyFusedOpsPlan") in findings


def test_a_call_of_an_own_function_that_looks_like_cudnns_is_an_error(checked):
    header = """#include <cudnn.h>
        namespace own {
        int cudnnSetTensor4dDescriptor(void*, int, int, int, int, int, int);
        int cudnnSetTensor4dDescriptor(void*);
        }
    """
    call = SET_TENSOR.format("CUDNN_TENSOR_NCHW", "CUDNN_DATA_FLOAT")
    source = f"""#include "own.h"
        using namespace own;
        void f(void* d) {{
            own::{call} cudnnSetTensor4dDescriptor(d);
            {call}
        }}
    """
    findings = checked({"a.cpp": source, "own.h": header})
    assert findings == [("a.cpp", 5, "error", "TYPE003", "cudnnSetTensor4dDescriptor")]


def test_calling_an_undeclared_function_in_c_does_not_make_it_the_projects(checked):
    findings = checked({"a.c": function("cudnnFromTheFuture(d);")}, "cc a.c")
    assert findings == [("a.c", 4, "error", "DNN003", "cudnnFromTheFuture")]


def test_an_own_prototype_is_reported(checked):
    findings = checked({"a.c": "unsigned long cudnnGetVersion(void);\n"}, "cc a.c")
    assert findings == [("a.c", 1, "warning", "TYPE002", "cudnnGetVersion")]
