import pytest

from tests.translate.cuda.helpers import KERNEL, Project, body, findings, in_device_function, translate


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
    "statement",
    [
        "cudaSetDevice(0); n = properties[0].warpSize;",
        "cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 0);",
        "cuDeviceGetAttribute(&n, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0);",
    ],
)
def test_only_plain_output_asks_the_device_for_its_own_width(statement):
    assert findings(KERNEL.format(statement)) == []
    assert findings(KERNEL.format(statement), plain=True) == [("wavefront-width", "error")]


def test_a_coalesced_group_is_reported_in_plain_output():
    source = KERNEL.format("auto g = cg::coalesced_threads();")
    assert (findings(source), findings(source, plain=True)) == ([], [("wavefront-width", "error")])
    assert findings("#include <cooperative_groups.h>\n" + KERNEL.format("cg::tiled_partition<32>(b);")) == []


@pytest.mark.parametrize("includer", ["a.cu", "a.cpp"])
def test_a_header_with_no_device_code_follows_the_file_that_includes_it(tmp_path, includer):
    header = "#define WIDTH warpSize\n#define COUNT(vote) __ballot(vote)\n"
    project = Project(tmp_path, {"a.h": header, includer: '#include "a.h"\n'})
    is_translated = (
        "WIDTH HIPIFY_DNN_WARP_SIZE" in project["a.h"] and "BallotSync(~0u, vote)" in project["a.h"]
    )
    assert is_translated if includer == "a.cu" else project["a.h"] == header


@pytest.mark.parametrize(
    ("declaration", "own_use"),
    [
        ("namespace app { constexpr int warpSize = 64; }", "namespace app { int f() { return warpSize; } }"),
        ("struct Plan { int warpSize; int f(); };", "int Plan::f() { if (1) { return warpSize; } }"),
        (
            "class Plan { enum { warpSize = 8 }; };",
            "struct B : public Plan { int f() { return warpSize; } };",
        ),
        ("", "template <class T> struct Late { int f() { return warpSize; } int warpSize; };"),
    ],
)
def test_the_projects_own_warp_size_may_be_declared_elsewhere(tmp_path, declaration, own_use):
    code = f'#include "a.h"\n{own_use}\n__device__ int g() {{ return warpSize; }}\n'
    output = Project(tmp_path, {"a.h": declaration, "a.cu": code})["a.cu"]
    assert output.endswith(f"{own_use}\n__device__ int g() {{ return HIPIFY_DNN_WARP_SIZE; }}\n")


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("value", ["f<a, b>(x)", "Table<a, b>::value"])
def test_a_comma_in_a_template_is_not_taken_for_a_shuffles_width(value, plain):
    def translated(argument):
        return translate(f"__global__ void k() {{ y = __shfl_down({argument}, 1); }}", plain=plain).output

    assert translated(value) == translated("VALUE").replace("VALUE", value)
    assert f"__shfl_down({value}, 1)" not in translated(value)
