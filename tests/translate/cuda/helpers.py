from hipify_dnn import translate_source

KERNEL = "__device__ void f() {{ {} }}\n"


def translate(code, filename="code.cuh", **options):
    result = translate_source(code, filename=filename, **options)
    assert translate_source(result.output, filename=filename, **options).output == result.output
    return result


def body(result):
    return "".join(line for line in result.output.splitlines(True) if "hipify_dnn_cuda.h" not in line)


def findings(code, **options):
    return [(finding.name, finding.severity) for finding in translate(code, **options).findings]


def in_device_function(statements):
    """Their translation, which must give no finding."""
    result = translate(f"__device__ void f() {{\n{statements}\n}}\n")
    assert not result.findings
    return body(result).removeprefix("__device__ void f() {\n").removesuffix("\n}\n")
