"""Translated CUDA code compiles against ROCm's real headers, and warps keep 32 lanes on a wavefront of 64."""

import struct
from pathlib import Path

import pytest

from tests.support import amd, cpu_device, toolchain
from tests.support.commands import execute
from tests.support.programs import PROJECT, SYNTHETIC, Program
from tests.tables import vendors

SOURCES = Path(__file__).with_name("sources")
HEADERS = PROJECT / "hipify_dnn/bridge/include"
THREADS = range(128)


def warp_of(thread):
    return range(thread // 32 * 32, thread // 32 * 32 + 32)


WARP_FORMULAS = {
    "row sums": lambda t: 0 if t % 32 else sum(lane + 100 * (t // 32) for lane in range(32)),
    "broadcast": lambda t: 2**40 + warp_of(t)[3],
    "scan": lambda t: sum(range(warp_of(t)[0], t + 1)),
    "shift": lambda t: min(t + 1, warp_of(t)[-1]),
    "groups of eight": lambda t: sum(range(t // 8 * 8, t // 8 * 8 + 8)),
    "ballot": lambda t: sum(1 << lane for lane, other in enumerate(warp_of(t)) if other % 5 == 0),
    "votes": lambda t: 10 * (40 in warp_of(t)) + (70 not in warp_of(t)),
    "reversed": lambda t: warp_of(t)[31 - t % 32],
}


def translate(source, folder):
    translation = Program(source).translate(folder)
    assert not translation.has_errors, translation.messages
    return translation


def run_on_cpu(source, folder, flags=()):
    translation = translate(source, folder)
    done = cpu_device.run(
        cpu_device.build(folder / "program", [translation.source], [*translation.include_flags, *flags])
    )
    assert done.returncode == 0, done.stderr
    lines = (line.split(": exact ") for line in done.stdout.splitlines())
    return {label: [float(value) for value in values.split()] for label, values in lines}


def test_warp_functions_match_their_formulas(tmp_path):
    expected = {label: [formula(thread) for thread in THREADS] for label, formula in WARP_FORMULAS.items()}
    assert run_on_cpu(SYNTHETIC / "cuda/warps.cu", tmp_path) == expected


def test_a_16_bit_atomic_update_leaves_its_neighbour_alone(tmp_path):
    old_sums = [step * sum(range(10)) for step in (1, 2, 3)]
    assert run_on_cpu(SOURCES / "small_atomics.cu", tmp_path) == {
        "counts": [10, 20, 30, 7],
        "old sums": old_sums,
    }


def to_float(value):
    return struct.unpack("f", struct.pack("f", value))[0]


def test_runtime_calls_and_rounding(tmp_path):
    results = run_on_cpu(SYNTHETIC / "cuda/runtime.cu", tmp_path)
    assert (results["versions"], results["severities"]) == ([1, 1], [1, 3])
    # Half keeps 11 bits and bfloat16 8. 257 and 259 are ties, and go to the even side.
    rounded = [1229 / 4096, 154 / 512, -2050, 256, 1573 / 524288, 260]
    assert list(map(to_float, results["rounded"])) == rounded


@pytest.mark.parametrize(
    ("name", "compiler"),
    [("libraries.c", ["gcc", "-std=c99"]), ("libraries.cpp", ["g++", "-std=c++14"])],
)
def test_host_compilers_take_the_libraries(name, compiler, tmp_path):
    translation = translate(SOURCES / name, tmp_path)
    flags = ["-fsyntax-only", "-Wall", "-Werror", *amd.c_flags(), *translation.include_flags]
    execute(*compiler, *flags, translation.source)


def test_kernels_compile_for_amd(tmp_path):
    translation = translate(SOURCES / "kernels.cu", tmp_path)
    compiled = amd.compile_source(translation.source, ["-O0", *translation.include_flags], [amd.TARGET])
    assert amd.has_gpu_code(compiled, amd.TARGET)


@pytest.mark.parametrize("language", [["-xc", "-std=c99"], ["-xc++", "-std=c++11"]])
@pytest.mark.parametrize("has_rocm", [True, False])
def test_the_header_stands_alone(language, has_rocm):
    source = (
        '#ifdef __cplusplus\nextern "C" {\n#endif\n#include <hipify_dnn_cuda.h>\n'
        "#ifdef __cplusplus\n}\n#endif\nint warp[HIPIFY_DNN_WARP_SIZE];\n"
    )
    flags = [*language, "-fsyntax-only", "-Wall", "-Wextra", "-pedantic", "-Werror", f"-I{HEADERS}"]
    execute(toolchain.clang(), *flags, *(amd.c_flags() if has_rocm else []), "-", text=source)


def check_syntax(source, folder, is_hip):
    translation = translate(source, folder)
    hip = [toolchain.clang(), "-x", "hip", f"--offload-arch={amd.TARGET}", *amd.rocm_flags()]
    flags = ["-std=c++17", "-fsyntax-only", *amd.c_flags(), *translation.include_flags]
    execute(*(hip if is_hip else ["g++"]), *flags, translation.source)


@pytest.mark.parametrize("is_hip", [False, True])
def test_vector_types_are_cudas_structs(is_hip, tmp_path):
    check_syntax(SOURCES / "vectors.cpp", tmp_path, is_hip)


def test_nvccs_dialect_keeps_its_types_and_calls_the_projects_overloads(tmp_path):
    check_syntax(SOURCES / "dialect.cu", tmp_path, is_hip=True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["vectors.cpp", "dialect.cu", "handles.cpp", "complex_operators.cpp"])
def test_the_newer_rocm_takes_those_too(name, tmp_path, newer_rocm):
    check_syntax(SOURCES / name, tmp_path, is_hip=True)


def test_the_handles_of_libraries_are_distinct_types(tmp_path):
    check_syntax(SOURCES / "handles.cpp", tmp_path, is_hip=False)


@pytest.mark.parametrize("name", ["host_half.cpp", "complex_operators.cpp"])
def test_results_under_a_host_compiler(name, tmp_path):
    translation = translate(SOURCES / name, tmp_path)
    flags = ["-std=c++17", *amd.c_flags(), *translation.include_flags]
    execute("g++", *flags, translation.source, "-o", tmp_path / "program")
    execute(tmp_path / "program")


@pytest.mark.slow
def test_those_programs_say_the_same_with_nvcc(tmp_path):
    for name in ("vectors.cpp", "dialect.cu", "handles.cpp", "complex_operators.cpp"):
        execute(
            toolchain.nvcc(),
            "-x",
            "cu",
            "-std=c++20",
            *(f"-I{it}" for it in vendors.nvidia_folders()),
            "-c",
            SOURCES / name,
            "-o",
            tmp_path / "object",
        )
    execute(
        "g++",
        "-std=c++17",
        f"-I{toolchain.cuda_include()}",
        SOURCES / "host_half.cpp",
        "-o",
        tmp_path / "program",
    )
    execute(tmp_path / "program")


@pytest.mark.parametrize(("flags", "capability"), [([], [8, 0]), (["-DHIPIFY_DNN_CUDA_ARCH=750"], [7, 5])])
def test_host_code_is_told_what_device_code_assumes(flags, capability, tmp_path):
    told = [32, *capability]
    results = run_on_cpu(SOURCES / "device_queries.cpp", tmp_path, flags)
    assert results == {"properties": told, "attributes": told, "driver": capability}
