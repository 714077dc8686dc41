import pytest

from tests.translate.cuda.helpers import KERNEL, body, findings, in_device_function, translate


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("#undef __shfl_up", None),
        ("v = __shfl_down(v, 1);", "v = __shfl_down(v, 1, 32);"),
        ("v = __shfl_xor(v, 1, 8);", "v = __shfl_xor(v, 1, 8);"),
        ("v = __shfl(v, 0, warpSize);", "v = __shfl(v, 0, HIPIFY_DNN_WARP_SIZE);"),
        ("m = __ballot(v > 0);", "m = hipifyDnnBallotSync(~0u, v > 0);"),
        ("n = rows * warpSize;", "n = rows * HIPIFY_DNN_WARP_SIZE;"),
        (
            "{ int warpSize = 8; g(warpSize); } g(warpSize);",
            "{ int warpSize = 8; g(warpSize); } g(HIPIFY_DNN_WARP_SIZE);",
        ),
        ("cudaDeviceProp p; n = p.warpSize;", "hipDeviceProp_t p; n = HIPIFY_DNN_WARP_SIZE;"),
    ],
)
def test_statements(before, after):
    assert in_device_function(before) == (after or before)


def test_a_parameter_hides_warp_size_only_in_its_function():
    code = "int f(int warpSize) { return warpSize; }\n__device__ int g() { return warpSize; }\n"
    assert body(translate(code)) == code.replace("g() { return warpSize", "g() { return HIPIFY_DNN_WARP_SIZE")


@pytest.mark.parametrize(
    "code",
    [
        "#include <hip/hip_runtime.h>\n" + KERNEL.format("m = __ballot(v) + warpSize;"),
        "#ifdef __HIP_PLATFORM_AMD__\n" + KERNEL.format("v = __shfl_down(v, warpSize / 2);") + "#endif\n",
        "#include <hip/hip_runtime.h>\n" + KERNEL.format("half h; atomicAdd(p, min(1, 2)); v = float2{1};"),
        "#ifdef __HIP_PLATFORM_AMD__\n" + KERNEL.format("v = float2{1};") + "#endif\n",
        "void warp(Size warpSize) { resize(warpSize); bool __any = true; }\n",
    ],
)
def test_names_that_are_not_cudas_are_left_alone(code):
    result = translate(code)
    assert (result.output, result.findings) == (code, ())


def test_warp_size_follows_a_cuda_shuffle_in_a_file_that_knows_hip():
    code = "#include <hip/hip_runtime.h>\n" + KERNEL.format("v += __shfl_down_sync(~0u, v, warpSize / 2);")
    assert "hipifyDnnShflDownSync(~0u, v, HIPIFY_DNN_WARP_SIZE / 2)" in translate(code).output


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("cudaSetDevice(0); n = properties[0].warpSize;", [("wavefront-width", "warning")]),
    ],
)
def test_findings(statement, expected):
    assert findings(KERNEL.format(statement)) == expected


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("value", ["f<a, b>(x)", "Table<a, b>::value"])
def test_a_comma_in_a_template_is_not_taken_for_a_shuffles_width(value, plain):
    def translated(argument):
        return translate(f"__global__ void k() {{ y = __shfl_down({argument}, 1); }}", plain=plain).output

    assert translated(value) == translated("VALUE").replace("VALUE", value)
    assert f"__shfl_down({value}, 1)" not in translated(value)
