"""The projects in projects/ are translated, and their own build files build them for an AMD GPU.

Nothing is run. Most tests swap the bridge's sources for one function, since the whole takes minutes.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hipify_dnn import translate_paths
from tests.build_files.helpers import assert_is_for_amd, configure_for_amd
from tests.support import amd, toolchain
from tests.support.commands import CommandError, execute
from tests.support.programs import PROJECT

PROJECTS = Path(__file__).with_name("projects")
SMALL_BRIDGE = """\
extern "C" unsigned long hipifyDnnGetVersion() { return 1; }
extern "C" int hipifyDnnCreate() { return 0; }
"""
# Runs this checkout's hipify-dnn, with a small bridge.
SMALL_TRANSLATOR = f"""\
#!{sys.executable}
import sys
sys.path.insert(0, {str(PROJECT)!r})
from hipify_dnn._cli import main
from hipify_dnn._project import run
whole = run.bridge_files
run.bridge_files = lambda version: {{
    "src/small.cpp": {SMALL_BRIDGE.encode()!r},
    **{{name: text for name, text in whole(version).items() if not name.startswith("src/")}},
}}
main(sys.argv[1:])
"""


def copy_project(name, folder):
    shutil.copytree(PROJECTS / "common", folder)
    return shutil.copytree(PROJECTS / name, folder, dirs_exist_ok=True)


def translated(name, tmp_path, plain=False, folder="out"):
    source, output = copy_project(name, tmp_path / "in"), tmp_path / folder
    if plain:
        main = source / "src/main.cpp"
        main.write_text(main.read_text().replace("cudnnGetVersion()", "cudnnGetErrorString({})"))
    result = translate_paths(source, output, plain=plain)
    assert (result.findings, result.failures) == ((), ())
    if not plain:
        shutil.rmtree(result.bridge / "src")
        (result.bridge / "src").mkdir()
        (result.bridge / "src/small.cpp").write_text(SMALL_BRIDGE)
    return output


@pytest.mark.parametrize("plain", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_make(tmp_path, plain):
    tree = translated("make", tmp_path, plain)
    make = [
        "make",
        f"ROCM_PATH={amd.rocm_path()}",
        f"HIP_ARCHITECTURES={amd.TARGET}",
        f"CXX=g++ {amd.ALLOW_UNDEFINED}",
    ]
    assert "-O3 -Xarch_host -ffast-math" in execute(*make, "-n", cwd=tree)
    execute(*make, "clean", cwd=tree)
    execute(*make, "main.o", "USE_CUDNN=0", cwd=tree)
    assert not (tree / "hipify_dnn_bridge/build").exists()

    execute(*make, cwd=tree)
    assert_is_for_amd(tree / "app")
    execute(*make, "--question", cwd=tree)


@pytest.mark.parametrize(
    ("name", "generator", "plain"),
    [
        ("modern", "Unix Makefiles", False),
        pytest.param("modern", "Ninja", True, marks=pytest.mark.slow),
        pytest.param("legacy", "Ninja", False, marks=pytest.mark.slow),
    ],
)
def test_cmake(tmp_path, name, generator, plain):
    configure_for_amd(translated(name, tmp_path, plain), tmp_path / "build", "-G", generator)
    execute("cmake", "--build", tmp_path / "build")
    assert_is_for_amd(tmp_path / "build/app")


def make_for_amd(tree, *arguments):
    settings = [f"ROCM_PATH={amd.rocm_path()}", f"HIP_ARCHITECTURES={amd.TARGET}"]
    return execute("make", *settings, *arguments, cwd=tree)


@pytest.mark.parametrize("side", [[], pytest.param(["AMD=1"], marks=pytest.mark.slow)])
def test_make_builds_c_files_and_either_side_in_an_odd_folder(tmp_path, side):
    tree = translated("two_sides", tmp_path, folder="é:x o(1)" if not side else "a b&c")
    make_for_amd(tree, *side)
    assert_is_for_amd(tree / "app")


@pytest.mark.parametrize(
    ("side", "folder"), [("OFF", "out"), pytest.param("ON", "o(1), [x]", marks=pytest.mark.slow)]
)
def test_cmake_builds_either_side_with_names_from_pieces(tmp_path, side, folder):
    configure_for_amd(translated("two_sides", tmp_path, folder=folder), tmp_path / "build", f"-DAMD={side}")
    execute("cmake", "--build", tmp_path / "build")
    assert_is_for_amd(tmp_path / "build/app")


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("-std=gnu++20 -c a.c -o a.o", ["-c a.c -o a.o"]),
        ("-std=gnu++20 -c a.cu", ["-std=gnu++20 -c a.cu"]),
        ("-std=gnu++20 -x hip a.c", ["-std=gnu++20 -x hip a.c"]),
        ("-std=gnu++20 -DA -c a.c b.cu", ["-DA -c -c a.c", "-std=gnu++20 -DA -c b.cu"]),
        ("-std=gnu++20 b.cu a.c -o app", ["-c a.c -o 1.o", "-std=gnu++20 b.cu -xnone 1.o -o app"]),
    ],
)
def test_a_c_file_gets_no_standard_of_cpp(command, expected):
    printed = execute("sh", PROJECT / "hipify_dnn/bridge/rocm_c_files.sh", "echo", *command.split())
    assert re.sub(r"/\S*/", "", printed).splitlines() == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    "lines",
    [
        'enable_language(CUDA)\nset(H "-g0,-ffast-math")\n'
        'set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} '
        '-Xcompiler ${H}")'
        "\nadd_library(a a.cu)",
        "find_package(CUDA)\nset(H -g0,-Ofast)\ncuda_add_library(a a.cu OPTIONS -Xcompiler ${H})",
    ],
)
def test_fast_math_for_the_host_stays_out_of_kernels(tmp_path, lines):
    source = tmp_path / "in"
    source.mkdir()
    (source / "CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.21)\nproject(a CXX)\n{lines}\n")
    (source / "a.cu").write_text(
        "#if defined(__HIP_DEVICE_COMPILE__) == __FINITE_MATH_ONLY__\n#error On the wrong side.\n#endif\n"
    )
    translate_paths(source, tmp_path / "out", plain=True)
    configure_for_amd(tmp_path / "out", tmp_path / "build")
    execute("cmake", "--build", tmp_path / "build")
    assert (tmp_path / "build/liba.a").exists()


def test_make_builds_thrust_and_dropped_statuses_on_the_newer_rocm(tmp_path, newer_rocm):
    translate_paths(PROJECTS / "thrust", tmp_path / "out")
    execute("make", f"ROCM_PATH={amd.rocm_path()}", f"HIP_ARCHITECTURES={amd.TARGET}", cwd=tmp_path / "out")
    assert amd.has_gpu_code(tmp_path / "out/main.o", amd.TARGET)


@pytest.mark.slow
def test_cmake_builds_thrust_and_dropped_statuses_on_the_newer_rocm(tmp_path, newer_rocm):
    translate_paths(PROJECTS / "thrust", tmp_path / "out")
    configure_for_amd(tmp_path / "out", tmp_path / "build")
    execute("cmake", "--build", tmp_path / "build")
    assert amd.has_gpu_code(tmp_path / "build/CMakeFiles/app.dir/main.cu.o", amd.TARGET)


@pytest.mark.slow
def test_cmake_gives_host_files_with_thrust_to_the_hip_compiler(tmp_path):
    result = translate_paths(PROJECTS / "host_thrust", tmp_path / "out")
    assert [(it.name, it.severity) for it in result.findings] == [("host-thrust", "warning")]
    configure_for_amd(tmp_path / "out", tmp_path / "build")
    execute("cmake", "--build", tmp_path / "build")
    assert (tmp_path / "build/app").exists()


OPENMP_FILE = """\
#include <thrust/complex.h>
#if !defined(__HIP_DEVICE_COMPILE__) && !(defined(__HIP__) && defined(_OPENMP) && FLAG && ONLY_CXX)
#error An option was lost.
#endif
int threads() {
    int count = 0;
#pragma omp parallel
    count = 1;
    return count + thrust::complex<float>(0, 1).real();
}
"""


@pytest.mark.slow
def test_a_host_file_with_thrust_keeps_its_options_and_gets_clangs_openmp_first(tmp_path):
    source, library = tmp_path / "in", tmp_path / "libomp.so"
    source.mkdir()
    execute("cc", "-shared", "-x", "c", "-", "-o", library, text="void __kmpc_fork_call(void) {}")
    (source / "main.cpp").write_text("int threads();\nint main() {\n#pragma omp parallel\nthreads();\n}\n")
    (source / "a.cpp").write_text(OPENMP_FILE)
    (source / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.21)\nproject(app CXX CUDA)\nfind_package(OpenMP REQUIRED)\n"
        'set(CMAKE_CXX_FLAGS "-DFLAG=1")\nadd_library(part STATIC a.cpp)\nadd_executable(app main.cpp)\n'
        "target_compile_definitions(part PRIVATE $<$<COMPILE_LANGUAGE:CXX>:ONLY_CXX=1>)\n"
        "target_link_libraries(part PRIVATE OpenMP::OpenMP_CXX)\n"
        "target_link_libraries(app OpenMP::OpenMP_CXX part)\n"
    )
    translate_paths(source, tmp_path / "out")
    configure_for_amd(tmp_path / "out", tmp_path / "build", f"-DROCM_OPENMP_LIBRARY={library}")
    execute("cmake", "--build", tmp_path / "build")
    needed = re.findall(r"lib(g?omp)\.so", execute("readelf", "-d", tmp_path / "build/app"))
    assert needed == ["omp", "gomp"]


OPENMP_KERNEL_BUILDS = {
    "nvcc links": ("Makefile", "app: a.cu\n\tnvcc -Xcompiler -fopenmp a.cu -lgomp -o app\n"),
    "g++ links": (
        "Makefile",
        "FLAGS = -O1 -fopenmp\napp: a.o\n\tg++ $(FLAGS) a.o -lcudart -o app\n"
        'a.o: a.cu\n\tnvcc --compiler-options "$(FLAGS)" -c a.cu\n',
    ),
    "cmake": (
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.21)\nproject(app CXX CUDA)\nadd_executable(app a.cu)\n"
        "target_compile_options(app PRIVATE -Xcompiler=-fopenmp)\ntarget_link_libraries(app gomp)\n",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", OPENMP_KERNEL_BUILDS)
def test_a_cuda_file_with_openmp_gets_clangs_runtime_first(tmp_path, kind):
    (name, text), source, tree = OPENMP_KERNEL_BUILDS[kind], tmp_path / "in", tmp_path / "out"
    source.mkdir()
    (source / name).write_text(text)
    (source / "a.cu").write_text(
        'extern "C" int omp_get_thread_num();\nint main() {\n#pragma omp parallel\nomp_get_thread_num();\n}\n'
    )
    runtime = "void __kmpc_fork_call(void) {}\nvoid omp_get_thread_num(void) {}"
    execute("cc", "-shared", "-x", "c", "-", "-o", library := tmp_path / "libomp.so", text=runtime)
    assert translate_paths(source, tree).findings == ()
    if kind == "cmake":
        configure_for_amd(tree, tree := tmp_path / "build", f"-DROCM_OPENMP_LIBRARY={library}")
        execute("cmake", "--build", tree)
    else:
        settings = [f"ROCM_PATH={amd.rocm_path()}", f"HIP_ARCHITECTURES={amd.TARGET}"]
        settings += [f"ROCM_OPENMP_LIBRARY={library}", f"HIP_CPPFLAGS+=-L{tmp_path}"]
        execute("make", *settings, cwd=tree)
    assert re.findall(r"lib(g?omp)\.so", execute("readelf", "-d", tree / "app"))[0] == "omp"


@pytest.mark.parametrize(
    ("command", "expected"),
    [("g++ -std=c++14 -xhip a.cpp", "hipcc -std=gnu++17 -xhip a.cpp"), ("g++ -std=c++14 a.cpp", None)],
)
def test_the_launcher_swaps_the_compiler_only_for_hip(command, expected):
    script = PROJECT / "hipify_dnn/bridge/rocm_as_hip.sh"
    assert execute("sh", script, "g++", "hipcc", "echo", *command.split()).strip() == (expected or command)


@pytest.mark.parametrize("library", ["roctx64", "rocprofiler-sdk-roctx"])
def test_nvtx_becomes_the_roctx_that_is_installed(tmp_path, library):
    rocm, source = tmp_path / "rocm", tmp_path / "in"
    header = rocm / "include" / library.replace("roctx64", "roctracer") / "roctx.h"
    for folder in (header.parent, rocm / "lib", source):
        folder.mkdir(parents=True)
    header.write_text("typedef unsigned long roctx_range_id_t;\nint roctxRangePop(void);\n")
    definition = "int roctxRangePop(void) { return 7; }"
    execute("cc", "-shared", "-x", "c", "-", "-o", rocm / f"lib/lib{library}.so", text=definition)
    (source / "app.c").write_text("#include <nvToolsExt.h>\nint main(void) { return nvtxRangePop() != 7; }\n")
    (source / "Makefile").write_text("LDLIBS = -lnvToolsExt\napp: app.c\n")
    translate_paths(source, tmp_path / "out")
    execute("make", f"ROCM_PATH={rocm}", cwd=tmp_path / "out")
    execute("env", f"LD_LIBRARY_PATH={rocm}/lib", tmp_path / "out/app")


BLAS_LT_BUILDS = {
    "Makefile": "LDLIBS = -lcublasLt\napp: app.c\n",
    "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(app C CXX)\nfind_package(CUDAToolkit)\n"
    "add_executable(app app.c)\ntarget_link_libraries(app CUDA::cublas)\n"
    "add_executable(second app.c)\ntarget_link_libraries(second CUDA::cublasLt)\n",
}


def with_blas_lt(tmp_path, statement):
    (tmp_path / "in").mkdir()
    for name, text in BLAS_LT_BUILDS.items():
        (tmp_path / "in" / name).write_text(text)
    (tmp_path / "in/app.c").write_text(f"#include <cublasLt.h>\nint main(void) {{ {statement}; }}\n")
    result = translate_paths(tmp_path / "in", tmp_path / "out")
    assert result.findings == ()
    shutil.rmtree(result.bridge / "src")
    (result.bridge / "src").mkdir()
    (result.bridge / "src/small.cpp").write_text(SMALL_BRIDGE.replace("DnnGetVersion", "DnnLtGetVersion"))
    return tmp_path / "out"


def test_make_links_the_bridge_for_cublaslt(tmp_path):
    tree = with_blas_lt(tmp_path, "return !cublasLtGetVersion()")
    execute(
        "make",
        f"ROCM_PATH={amd.rocm_path()}",
        f"HIP_ARCHITECTURES={amd.TARGET}",
        f"CC=gcc -std=c99 {amd.ALLOW_UNDEFINED}",
        cwd=tree,
    )
    assert "T hipifyDnnLtGetVersion" in execute("nm", tree / "app")


@pytest.mark.slow
@pytest.mark.parametrize("is_called", [True, False])
def test_cmake_builds_the_bridge_only_if_cublaslt_is_called(tmp_path, is_called):
    tree = with_blas_lt(tmp_path, "return !cublasLtGetVersion()" if is_called else "return 0")
    configure_for_amd(tree, tmp_path / "build")
    assert ("small.cpp" in build_and_list_compiled(tmp_path / "build")) == is_called


def test_a_goal_that_needs_no_gpu_is_made_without_rocm(tmp_path):
    (tmp_path / "Makefile").write_text("LIBS = -lcublasLt\ncpu:\n\t@echo made\n")
    translate_paths(tmp_path / "Makefile", tmp_path / "out")
    assert "made" in execute("make", f"HIPCC={tmp_path}/hipcc", "cpu", cwd=tmp_path / "out")


def build_and_list_compiled(build):
    return set(re.findall(r"Building \w+ object \S*/(\w+\.\w+)\.o", execute("cmake", "--build", build)))


@pytest.mark.slow
def test_one_source_builds_for_nvidia(tmp_path):
    source, build = copy_project("both", tmp_path / "project"), tmp_path / "build"
    # Only cuDNN's headers are fetched.
    library = tmp_path / "libcudnn.so"
    execute("cc", "-shared", "-x", "c", "-", "-o", library, text="long cudnnGetVersion(void) { return 1; }")
    flags = [f"-DCUDNN_INCLUDE_DIR={toolchain.cudnn_include()}", f"-DCUDNN_LIBRARY={library}"]
    execute("cmake", "-S", source, "-B", build, f"-DCMAKE_CUDA_COMPILER={toolchain.nvcc()}", *flags)
    assert build_and_list_compiled(build) == {"main.cpp", "scale.cu"}
    assert ".nv_fatbin" in execute("objdump", "--section-headers", build / "app")


@pytest.mark.parametrize("generator", ["Unix Makefiles", pytest.param("Ninja", marks=pytest.mark.slow)])
def test_one_source_builds_for_amd_and_translates_only_what_changed(tmp_path, generator):
    source = copy_project("both", tmp_path / "project")
    build, command = source / "build", tmp_path / "hipify-dnn"
    command.write_text(SMALL_TRANSLATOR)
    command.chmod(0o755)
    package = execute(command, "--cmake-dir").strip()
    flags = [
        "-G",
        generator,
        "-DUSE_ROCM=ON",
        f"-DHipifyDnn_DIR={package}",
        f"-DHIPIFY_DNN_COMMAND={command}",
    ]
    configure_for_amd(source, build, *flags)
    assert build_and_list_compiled(build) == {"main.cpp", "scale.cu", "small.cpp"}
    assert_is_for_amd(build / "app")
    assert "Translating" not in execute("cmake", "--build", build)

    main = source / "src/main.cpp"
    (source / "include/extra.h").write_text("cudnnHandle_t extra;\n")
    main.write_text(main.read_text() + '#include "extra.h"\n')
    assert build_and_list_compiled(build) == {"main.cpp"}
    (source / "include/extra.h").write_text("cudnnHandle_t other;\n")
    assert build_and_list_compiled(build) == {"main.cpp"}

    main.write_text(main.read_text() + "void f() { cudnnDestroyFusedOpsPlan(0); }\n")
    with pytest.raises(CommandError) as failure:
        execute("cmake", "--build", build, stderr=subprocess.STDOUT)
    assert f"{main}:{len(main.read_text().splitlines())}:12: " in str(failure.value)
