from tests.translate.cuda.helpers import Project, findings, translate


def test_plain_output_has_no_header_so_min_and_max_are_reported_in_host_code():
    code = (
        "__device__ int counter;\n"
        "float f(float x) { return min(x, 1.f); }\n"
        '__global__ void g(float* x) { if (x) { puts("}"); } *x = max(*x, 0.f); }\n'
        "__host__ __device__ float h(float x) { return max(x, 0.f); }\n"
    )
    result = translate(code, plain=True)
    assert result.output == code
    assert [(finding.name, finding.line) for finding in result.findings] == [
        ("host-min-max", 2),
        ("host-min-max", 4),
    ]


def test_plain_output_is_right_for_ints_and_for_the_standard_functions():
    assert findings("int f(int n) { return max(n - 1, 0); }", filename="a.cu", plain=True) == []
    assert (
        findings("using std::max; float f(float x) { return max(x, 1.f); }", filename="a.cu", plain=True)
        == []
    )


def test_a_headers_macro_is_reported_under_plain(tmp_path):
    files = {"a.h": "#define CLAMP(x) min(x, 1.f)\n", "a.cu": '#include "a.h"\n'}
    assert Project(tmp_path, files, plain=True).errors == [("host-min-max", "a.h", 1)]


def test_a_cuda_file_gets_nvccs_overloads_above_its_own_headers():
    output = translate('#include "clip.h"\n', "a.cu").output
    assert output.index("hipify_dnn_dialect.h") < output.index("clip.h")
    assert "hipify_dnn_dialect.h" in translate("__global__ void k() {}", "a.cpp").output
    assert "#include <math.h>" in translate("float f(float x) { return sqrt(x); }", "a.cu", plain=True).output
