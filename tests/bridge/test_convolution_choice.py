"""Which solver the bridge runs, given lists such as MIOpen has for a GPU. See convolution_choice.cpp."""

from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support import bridge, cpu_device, toolchain

# MIOpen's numbers for its solvers.
WINOGRAD, MULTIPASS_WINOGRAD = 84, 46
NAIVE = {"forward": 85, "data": 86, "filter": 87}
GEMM = {"forward": 91, "data": 97, "filter": 102}
MATRIX_CORES = {"forward": 107, "data": 108, "filter": 110}
FORWARD_DIRECT = 3
DEFAULT_MATH, FMA_MATH = 0, 3
RULED_OUT = "the algorithm is deterministic, which rules out MIOpen's fastest solver"

each_pass = pytest.mark.parametrize("direction", ["forward", "data", "filter"])
each_backward_pass = pytest.mark.parametrize("direction", ["data", "filter"])


def solver(number, milliseconds, kind="any", form="NCHW float"):
    return f"{number} {form} {milliseconds} {kind}\n"


def usual_list(direction):
    return [solver(MATRIX_CORES[direction], 0.11, "atomics"), solver(GEMM[direction], 2.05)]


@dataclass
class Seen:
    ran: str
    others: list[str]
    log: str

    @property
    def v7(self):
        """The algorithms in order, with a "d" after those that are said to be deterministic."""
        return next(line for line in self.others if line.startswith("v7")).split()[1:]


def build(written_bridge, executable, objects=()):
    includes = [f"-I{written_bridge / folder}" for folder in ("include", "src")]
    source = Path(__file__).with_name("convolution_choice.cpp")
    program = cpu_device.compile_source(source, [bridge.QUICK_TO_COMPILE, *includes], precompiled=True)
    return bridge.link_for_cpu(executable, [program, *objects], written_bridge)


@pytest.fixture(scope="module")
def convolve(written_bridge, tmp_path_factory):
    executable = build(written_bridge, tmp_path_factory.mktemp("choice") / "run")

    def run(direction, algorithm, solvers, form="NCHW float", layer="dense", miopen=5, forced=""):
        arguments = [direction, *reversed(form.split()), layer, algorithm, miopen, DEFAULT_MATH]
        variables = {"HIPIFY_DNN_LOG_SLOW_PATHS": "1", "HIPIFY_DNN_DETERMINISTIC": forced}
        done = cpu_device.run(executable, *arguments, input="".join(solvers), env=variables)
        assert done.returncode == 0, done.stderr
        lines = done.stdout.splitlines()
        runs = [line.removeprefix("ran ") for line in lines if line.startswith("ran ")]
        assert runs == runs[:1] * 2 or not runs, "the second call ran another solver"
        return Seen("".join(runs[:1]), [line for line in lines if not line.startswith("ran ")], done.stderr)

    return run


@pytest.mark.parametrize("algorithm", [0, 1, 2, 4, 5, 6, 7])
def test_each_forward_algorithm_that_cudnn_implements_takes_the_fastest_solver(convolve, algorithm):
    seen = convolve("forward", algorithm, usual_list("forward"))
    assert (seen.ran, seen.log) == ("107 NCHW float free", "")


def test_the_results_say_which_forward_algorithm_is_still_deterministic(convolve):
    assert convolve("forward", "v7", usual_list("forward")).v7 == ["1", "0", "2", "6", "7", "5", "4", "3d"]
    assert convolve("forward", FORWARD_DIRECT, usual_list("forward")).ran == "91 NCHW float deterministic"


def test_the_forward_pass_is_deterministic_where_that_is_free(convolve):
    seen = convolve("forward", "v7", [solver(WINOGRAD, 0.1), *usual_list("forward")])
    assert seen.ran == "84 NCHW float deterministic"
    assert all(algorithm.endswith("d") for algorithm in seen.v7)


@pytest.mark.parametrize(("direction", "first"), [("data", ["0", "1d"]), ("filter", ["3", "0", "1d"])])
@pytest.mark.parametrize("times", [(0.11, 2.05), (10, 20), (10, 10)], ids=["timed", "ranked", "tied"])
def test_v7_puts_the_deterministic_backward_algorithms_last(convolve, direction, first, times):
    solvers = [solver(MATRIX_CORES[direction], times[0], "atomics"), solver(GEMM[direction], times[1])]
    seen = convolve(direction, "v7", solvers)
    assert seen.v7[: len(first)] == first
    assert seen.ran == f"{MATRIX_CORES[direction]} NCHW float free"


@each_backward_pass
def test_a_deterministic_algorithm_stays_so_and_its_cost_is_logged(convolve, direction):
    seen = convolve(direction, 1, usual_list(direction))
    assert seen.ran == f"{GEMM[direction]} NCHW float deterministic"
    assert RULED_OUT in seen.log
    assert convolve(direction, 1, usual_list(direction)[1:]).log == ""


@each_pass
def test_the_variable_makes_every_algorithm_deterministic(convolve, direction):
    seen = convolve(direction, "v7", usual_list(direction), forced="1")
    assert seen.ran == f"{GEMM[direction]} NCHW float deterministic"
    assert all(algorithm.endswith("d") for algorithm in seen.v7)
    assert convolve(direction, "v7", usual_list(direction), forced="0").ran.endswith("free")


@each_backward_pass
@pytest.mark.parametrize("times", [(186, 2.05), (1000, 20), (3.1, 20)], ids=["timed", "guessed", "mixed"])
def test_a_change_of_layout_spares_the_naive_solver(convolve, direction, times):
    solvers = [
        solver(MATRIX_CORES[direction], 0.06, "atomics", "NHWC float"),
        solver(NAIVE[direction], times[0], form="NHWC float"),
        solver(GEMM[direction], times[1]),
    ]
    seen = convolve(direction, 1, solvers, "NHWC float")
    assert (seen.ran, seen.others) == (f"{GEMM[direction]} NCHW float deterministic", [])
    assert "another layout or type" in seen.log


@pytest.mark.parametrize(("in_float", "ran"), [(0.75, "84 NCHW float"), (1.715, "87 NCHW half")])
def test_a_change_of_type_spares_it_if_that_pays_for_the_copies(convolve, in_float, ran):
    in_half = [
        solver(NAIVE["filter"], 1.72, form="NCHW half"),
        solver(GEMM["filter"], 1.84, form="NCHW half"),
    ]
    seen = convolve("filter", 1, [*in_half, solver(WINOGRAD, in_float)], "NCHW half")
    assert seen.ran == f"{ran} deterministic"


def test_a_tiny_problem_is_not_worth_a_copy(convolve):
    solvers = [solver(NAIVE["data"], 1000, form="NHWC float"), solver(GEMM["data"], 20)]
    assert convolve("data", 1, solvers, "NHWC float", "tiny").ran == "86 NHWC float deterministic"


@each_pass
def test_the_naive_solver_runs_where_it_was_timed_as_the_fastest(convolve, direction):
    seen = convolve(direction, 0, [solver(NAIVE[direction], 0.08), solver(WINOGRAD, 0.3)])
    assert (seen.ran, seen.others, seen.log) == (f"{NAIVE[direction]} NCHW float deterministic", [], "")


@pytest.mark.parametrize("direction", ["forward", "data"])
def test_without_timings_only_a_depthwise_layer_gets_the_naive_solver(convolve, direction):
    naive_first = [solver(NAIVE[direction], 10), solver(GEMM[direction], 20)]
    naive_last = [solver(GEMM[direction], 13.7), solver(NAIVE[direction], 1000)]
    assert convolve(direction, 0, naive_first).ran.startswith(f"{GEMM[direction]} ")
    assert convolve(direction, 0, naive_last, layer="depthwise").ran.startswith(f"{NAIVE[direction]} ")


def test_a_search_that_fails_is_not_repeated_and_fails_no_call(convolve):
    solvers = [solver(NAIVE["forward"], 1000, form="NHWC float"), solver(GEMM["forward"], 20)]
    seen = convolve("forward", 1, solvers, "NHWC float")
    assert (seen.ran, seen.others) == ("91 NCHW float deterministic", ["search"])


@each_pass
def test_a_solver_that_does_not_build_is_tried_once_and_gives_way(convolve, direction):
    seen = convolve(direction, 0, [solver(WINOGRAD, 0.1, "broken"), *usual_list(direction)])
    assert (seen.ran, seen.others) == (f"{MATRIX_CORES[direction]} NCHW float free", ["broken 84"])
    assert "does not build" in seen.log


def test_the_results_describe_the_solver_that_builds(convolve):
    assert convolve("forward", "v7", [solver(WINOGRAD, 0.1, "broken"), *usual_list("forward")]).v7[0] == "1"


@each_pass
def test_gemm_runs_if_no_listed_solver_builds(convolve, direction):
    seen = convolve(direction, 0, [solver(WINOGRAD, 0.1, "broken")])
    assert seen.ran == f"{GEMM[direction]} NCHW float deterministic"


def test_the_call_fails_if_no_solver_builds(convolve):
    seen = convolve("data", 1, [solver(GEMM["data"], 2.05, "broken"), solver(NAIVE["data"], 9.1, "broken")])
    assert (seen.ran, seen.others) == ("", ["broken 97", "broken 86", "failed", "failed"])
    assert "MIOpen has no solver" in seen.log


@pytest.mark.parametrize(
    ("miopen", "algorithm", "ran"),
    [
        (5, 1, "102 NCHW float deterministic"),
        (6, 1, "110 NCHW float deterministic on a second handle"),
        (6, 0, "110 NCHW float free"),
    ],
)
def test_a_solver_with_two_modes_never_brings_atomics_to_algorithm_1(convolve, miopen, algorithm, ran):
    assert convolve("filter", algorithm, [solver(MATRIX_CORES["filter"], 0.2)], miopen=miopen).ran == ran


def test_a_solver_that_calls_rocblas_is_out_of_a_searchs_reach(convolve):
    seen = convolve("filter", 1, [solver(MULTIPASS_WINOGRAD, 0.9)])
    assert seen.ran == "46 NCHW float deterministic on a second handle"


@pytest.mark.slow
def test_fma_math_forbids_tf32_where_miopen_has_it(written_bridge, tmp_path):
    header = (toolchain.rocm_include() / "miopen/miopen.h").read_text()
    if "MIOPEN_CONVOLUTION_ATTRIB_MATH_TYPE" not in header:
        first = "    MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL ="
        header = header.replace(first, f"MIOPEN_CONVOLUTION_ATTRIB_MATH_TYPE = 3, {first}")
    (tmp_path / "miopen").mkdir()
    (tmp_path / "miopen/miopen.h").write_text(header)
    flags = [bridge.QUICK_TO_COMPILE, f"-I{tmp_path}", f"-I{written_bridge / 'include'}"]
    family = cpu_device.compile_source(written_bridge / "src/convolution.cpp", flags)
    executable = build(written_bridge, tmp_path / "run", [family])

    def lines(math_type):
        arguments = ["forward", "float", "NCHW", "dense", 0, 6, math_type]
        return set(cpu_device.run(executable, *arguments, input=solver(WINOGRAD, 0.1)).stdout.splitlines())

    assert lines(FMA_MATH) == {"math type 1", "ran 84 NCHW float deterministic"}
    assert lines(DEFAULT_MATH) == {"ran 84 NCHW float deterministic"}
