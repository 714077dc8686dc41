"""Debian 12's dlib, translated and not edited, compiles for an AMD GPU and passes its own tests on MIOpen."""

import re
from pathlib import Path

import pytest

from tests.support import amd, bridge, cpu_device, toolchain
from tests.support.commands import execute
from tests.support.programs import translate_tree

pytestmark = pytest.mark.slow

DRIVER = Path(__file__).with_name("dlib") / "driver.cpp"
HOST_SOURCES = [
    "cuda/*.cpp",
    "logger/logger_kernel_1.cpp",
    "misc_api/misc_api_kernel_2.cpp",
    "test/tester.cpp",
    "test_for_odr_violations.cpp",
    "threads/*.cpp",
]
SUITE_TESTS = [
    "test_tanh",
    "test_sigmoid",
    "test_softmax",
    "test_softmax_all",
    "test_clipped_relu",
    "test_elu",
    "test_batch_normalize",
    "test_batch_normalize_conv",
    "compare_bn_gpu_and_cpu",
    "compare_bn_conv_gpu_and_cpu",
    "test_conv",
    "test_max_pool",
    "test_avg_pool",
    # These reduce over warpSize. The second launches rows of 32 threads, and fails if a warp has 64 lanes.
    "test_layer_normalize",
    "test_more_ops",
]


@pytest.fixture(scope="module")
def dlib(tmp_path_factory):
    return translate_tree(toolchain.debian_source("dlib") / "dlib", tmp_path_factory.mktemp("tree") / "dlib")


def flags(dlib):
    return ["-DDLIB_USE_CUDA", "-DDLIB_NO_GUI_SUPPORT", f"-I{dlib.source.parent}", *dlib.include_flags]


def cut_from_suite(suite, folder):
    """Writes the functions, and their calls with the suite's own arguments, for the driver."""
    names = "|".join(SUITE_TESTS)
    head = rf"template <typename T>\n    float compare_gradients|void (?:{names})\("
    functions = re.findall(rf"^    (?:{head}).*?^    }}\n", suite, re.M | re.S)
    calls = re.findall(rf"^ {{12}}({names})(\(.*\));", suite, re.M)
    (folder / "suite_functions.inc").write_text("".join(functions))
    (folder / "suite_calls.inc").write_text(
        "".join(f"CALL({name}, {arguments})\n" for name, arguments in calls)
    )


@pytest.fixture(scope="module")
def driver(dlib, tmp_path_factory):
    tree, folder = dlib.source, tmp_path_factory.mktemp("driver")
    cut_from_suite((tree / "test/dnn.cpp").read_text(), folder)
    # The linker drops what these tests never call, which is all that needs hipSOLVER.
    common = [*flags(dlib), "-O0", "-ffunction-sections"]
    sources = [path for pattern in HOST_SOURCES for path in tree.glob(pattern)]
    objects = [
        *(cpu_device.compile_source(path, common) for path in sources),
        cpu_device.compile_source(tree / "cuda/cuda_dlib.cu", [*common, "-D__HIPCC__"]),
        cpu_device.compile_source(DRIVER, [*common, f"-I{folder}"]),
    ]
    return bridge.link_for_cpu(folder / "driver", objects, dlib.bridge, ["-Wl,--gc-sections"])


def test_sources_have_no_error_finding(dlib):
    assert not re.findall(r"^\S+\.(?:h|cpp|cu):\d+:\d+: error .*", dlib.messages, re.M)


def test_kernels_compile_for_amd(dlib):
    sources = sorted(dlib.source.glob("cuda/*.cu"))
    objects = [amd.compile_source(path, ["-O2", *flags(dlib)], [amd.TARGET]) for path in sources]
    assert [path.name for path in sources] == ["cuda_dlib.cu", "cusolver_dlibapi.cu"]
    assert all(amd.has_gpu_code(path, amd.TARGET) for path in objects)


def test_host_code_compiles_for_amd(dlib, tmp_path):
    """With a host compiler, as dlib's own build does."""
    execute(
        "g++", "-std=c++14", *amd.c_flags(), *flags(dlib), "-c", *dlib.source.glob("cuda/*.cpp"), cwd=tmp_path
    )
    called = execute("nm", "--undefined-only", "--just-symbols", *tmp_path.glob("*.o")).split()
    assert {"hipifyDnnConvolutionForward", "hipblasSgemm", "hiprandGenerateUniform"} <= set(called)
    assert not [name for name in called if name.startswith("cu")]


@pytest.mark.parametrize("name", SUITE_TESTS)
def test_its_own_suite(driver, name):
    done = cpu_device.run(driver, name)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 0, "no assertion ran"
