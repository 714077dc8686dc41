"""Ports run on the CPU device. With `plain`, a test spares itself the bridge."""

import re
import shutil
from pathlib import Path

import pytest

from hipify_dnn import verify
from tests.support.cli import run_cli
from tests.support.programs import PROJECT, SYNTHETIC

HERE = Path(__file__).parent
CALLS_CUDA = "#include <cuda_runtime.h>\nint main(void) { return %s; }\n"
KERNEL = """\
#include <cstdio>
__global__ void kernel(float* x) {
%s
}
int main() {
    float* x;
    cudaMallocManaged(&x, 64 * sizeof(float));
    for (int i = 0; i < 64; ++i) x[i] = 1;
    kernel<<<1, 32>>>(x);
    cudaDeviceSynchronize();
    printf("%%g\\n", x[0]);
}
"""


def codes(result):
    return [finding.code for finding in result.findings]


def test_lenet_matches_its_recording_and_no_other(project):
    recording = SYNTHETIC / "lenet/lenet.expected"
    words = ["verify", str(recording.parent), "--expect"]
    ending = run_cli(*words, str(recording), "--self-check")
    assert ending.exit_code == 0, ending.stdout
    assert "self-check found no difference" in ending.stdout
    assert "Not shown: anything on an AMD GPU" in ending.stdout

    Path("wrong").write_text(re.sub(r" 0\.51\d+", " 0.52", recording.read_text(), count=1))
    ending = run_cli(*words, "wrong", "--output-format", "concise")
    assert ending.exit_code == 1
    assert re.match(r"wrong:5:\d+: error VER005", ending.stdout)


@pytest.mark.parametrize(
    ("run", "verdict", "found"),
    [
        ('./program && test -e "$HIPIFY_DNN_CALLER_DIR/app/a.c"', "verified", []),
        ("./program && exit 3", "failed", ["VER004"]),
        ("./absent", "undecided", []),
    ],
)
def test_the_status_of_a_run_decides(project, run, verdict, found):
    result = verify(project({"a.c": CALLS_CUDA % "cudaDeviceSynchronize()"}), run=run, plain=True)
    assert (result.verdict, codes(result), result.device) == (verdict, found, "cpu")


def test_the_host_converts_to_16_bits_whatever_the_systems_gcc(project):
    source = """\
#include <cuda_bf16.h>
#include <cuda_fp16.h>
int main(int one, char**) {
    float x = 1.003f * one;
    return __bfloat162float(__float2bfloat16(x)) != 1 || __half2float(__float2half(x)) != 1 + 3 / 1024.f;
}
"""
    result = verify(project({"a.cu": source}), run="./program", plain=True)
    assert (result.verdict, codes(result)) == ("verified", [])


def test_a_difference_in_the_self_check_fails(project):
    run = 'test "$HIPIFY_DNN_SELF_CHECK" = 1 && echo "hipify-dnn: self-check: cudnnLRN: wrong" >&2'
    options = {"build": "gcc -c a.c", "run": run, "self_check": True, "ignore": ["VER006"]}
    result = verify(project({"a.c": "int x;\n"}), **options)
    assert (result.verdict, [(it.code, it.symbol) for it in result.findings]) == (
        "failed",
        [("VER006", "cudnnLRN")],
    )


def test_a_call_that_the_cpu_device_lacks_is_its_limit(project):
    result = verify(project({"a.c": CALLS_CUDA % "cudaIpcCloseMemHandle(0)"}), run="./program", plain=True)
    assert (result.verdict, [(it.line, it.code) for it in result.findings]) == ("undecided", [(2, "VER007")])


def test_a_limit_is_also_told_if_the_run_builds(project):
    path = project({"a.c": CALLS_CUDA % "cudaIpcCloseMemHandle(0)"})
    result = verify(path, build="hipcc -c a.c", run="hipcc a.o && ./a.out", plain=True)
    assert (result.verdict, codes(result)) == ("undecided", ["VER007"])


def test_what_the_cpu_device_refuses_at_run_time_is_its_limit(project):
    source = (
        "#include <cublas_v2.h>\nint main(void) {\n    float x = 1;\n    cublasSscal(0, 1, &x, &x, -1);\n}\n"
    )
    result = verify(project({"a.c": source}), run="./program || true", plain=True)
    assert (result.verdict, codes(result)) == ("undecided", ["VER007"])


def test_several_programs_need_a_build_command(project):
    result = verify(
        project(dict.fromkeys(["a.c", "b.c"], "int main(void) { return 0; }\n")), run="true", plain=True
    )
    assert (result.verdict, codes(result)) == ("undecided", [])


def test_code_that_runs_otherwise_on_a_gpu_neither_fails_nor_passes(project):
    body = """\
    volatile float* v = x;
    v[threadIdx.x] += v[threadIdx.x + 2];
    v[threadIdx.x] += v[threadIdx.x + 1];
#ifdef __CUDA_ARCH__
    x[63] = 0;
#endif"""
    path = project({"a.cu": KERNEL % body})
    for expected in ("4", "3"):
        Path("expected").write_text(expected)
        result = verify(path, expect="expected", plain=True, ignore=["CUDA005"])
        assert result.verdict == "undecided"
        assert [(it.line, it.code) for it in result.findings] == [(4, "VER007"), (7, "VER007")]


def test_small_floats_and_hipblas(project):
    build = "F=-Ihipify_dnn_bridge/include; g++ $F -D__HIP_PLATFORM_AMD__ -I$ROCM_PATH/include -c host.cpp"
    build += " && hipcc $F main.cu host.o -lhipblas"
    result = verify(
        HERE / "programs", build=build, run="./a.out", expect=HERE / "programs/expected", tolerance=0
    )
    assert result.ok, result


@pytest.mark.slow
def test_thrust_is_a_limit_of_the_cpu_device(project):
    source = "#include <thrust/device_vector.h>\nint main() { return thrust::device_vector<int>(3, 0)[1]; }\n"
    result = verify(project({"a.cu": source}), run="./program")
    assert (result.verdict, [(it.line, it.code) for it in result.findings]) == ("undecided", [(1, "VER007")])


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("make", "make && mkdir build && mv app build"),
        pytest.param("modern", "cmake -B build && cmake --build build", marks=pytest.mark.slow),
        pytest.param("legacy", "cmake -G Ninja -B build && cmake --build build", marks=pytest.mark.slow),
    ],
)
def test_a_projects_own_build_is_driven_unedited(project, name, build):
    for part in ("common", name):
        shutil.copytree(PROJECT / "tests/build_files/projects" / part, "app", dirs_exist_ok=True)
    main = Path("app/src/main.cpp")
    main.write_text(main.read_text().replace("scale(nullptr, 1)", "scale(new float(1), 1)"))
    result = verify("app", build=build, run="build/app")
    assert (result.verdict, result.device) == ("verified", "cpu"), result
