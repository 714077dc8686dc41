import pytest

from hipify_dnn import translate_paths
from hipify_dnn._cli.building import how_to_build
from tests.support import amd
from tests.support.commands import execute

OWN_SIDE = "ifeq ($(shell which nvcc),)\nCC = hipcc -DUSE_ROCM\nelse\nCC = nvcc\nendif\n"


@pytest.mark.parametrize(
    ("makefile", "switches"), [("CC = nvcc\n", "usual switches for CUDA"), (OWN_SIDE, "own switches for HIP")]
)
def test_the_summary_says_which_configuration_to_build(tmp_path, makefile, switches):
    (tmp_path / "Makefile").write_text(makefile)
    assert switches in how_to_build(translate_paths(tmp_path, in_place=True))[0]


@pytest.mark.slow
def test_the_printed_command_compiles_a_c_file_on_the_newer_rocm(tmp_path, newer_rocm):
    (tmp_path / "a.c").write_text("#include <cuda_runtime.h>\n#include <cudnn.h>\ncudnnHandle_t handle;\n")
    start = how_to_build(translate_paths(tmp_path, in_place=True))[-1].partition("YOUR_SOURCES")[0]
    rocm = amd.rocm_path()
    execute("sh", "-c", f'ROCM_PATH="{rocm}" PATH="{rocm}/bin:$PATH"; {start} -c a.c', cwd=tmp_path)
    assert (tmp_path / "a.o").exists()
