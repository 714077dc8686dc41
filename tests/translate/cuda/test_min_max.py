from tests.translate.cuda.helpers import translate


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
